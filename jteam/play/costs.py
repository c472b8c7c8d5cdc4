"""Commands that earn and spend the crew's credit: a job's pay, lifestyle and healing."""

from jteam import limits, parsing, spacecrew, words
from jteam.play import crew, display_names, house_rule_lookup, moves
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, in_order
from jteam.spacecrew.describe_results import describe_downtime
from jteam.spacecrew.rulings import NPC_COST
from jteam.spacecrew.suffering import TRACKS
from jteam.typing_compat import Sequence

LIFESTYLE_TOPICS = ("lifestyle_levels", NPC_COST)


def _pay(campaign: Campaign, key: str, price: int) -> Played:
    """Take credit from a crew member, or refuse if they have too little."""
    credit = campaign["crew"][key]["credit"]
    if price > credit:
        raise ValueError(
            f"{display_names.crew(campaign)[key]} has {credit:,} credit and needs {price}."
        )
    return crew.set_credit(campaign, key, credit - price)


def pay_out(
    campaign: Campaign, keys: Sequence[str], each: int, when: str = "", leader: str = ""
) -> Played:
    """Pay the crew for their oldest unpaid job.

    Every crew member whose id is in `keys` gets `each` credit, the game's money. If `keys` is
    empty, the job is closed without pay.

    To choose the oldest unpaid job that a particular crew member led, pass their id as `leader`.
    """
    ship = campaign["ship"].copy()
    keys = parsing.each_of_kind("The crew", keys, str)
    unpaid = list(ship.pop("unpaid", []))
    if not unpaid or (leader != "" and leader not in unpaid):
        raise ValueError("No job is waiting to be paid.")
    leader = leader or unpaid[0]
    unpaid.remove(leader)
    if unpaid:
        ship["unpaid"] = unpaid

    played = Played(campaign | {"ship": ship})
    limits.within("The pay", each, 1 if keys else 0, limits.CREDIT)
    for key in keys:
        crew.check_aboard(campaign, key)
        credit = played.campaign["crew"][key]["credit"] + each
        played = played.then(crew.set_credit(played.campaign, key, credit))
    title = f"The job pays {each * len(keys):,} credit" if keys else "The job’s pay is set aside"
    fact = Fact(title, played.titles(), who=keys)
    return moves.with_report(played.campaign, leader, fact, when, follows_roll=True)


def pay_lifestyle(campaign: Campaign, key: str, level: int, npcs: bool | None = None) -> Played:
    """Charge the crew member `key` their living costs, at the lifestyle `level` that they chose.

    `npcs` says whether to add the upkeep of the crew's non-player characters (NPCs). By default,
    only the crew's leader pays that upkeep, and only while NPCs are aboard.
    """
    crew.check_aboard(campaign, key)
    if npcs is None:
        npcs = crew.answers_for_npcs(campaign, key)
    cost = spacecrew.lifestyle(level, npcs)
    paid = _pay(campaign, key, cost.total)
    fact = Fact(
        f"{display_names.crew(campaign)[key]} pays lifestyle",
        [words.working(cost), paid.label],
        who=[key],
        results={"cost": str(cost.total)},
        rule="lifestyle",
        says=house_rule_lookup.table_answers(campaign, *LIFESTYLE_TOPICS),
    )
    return Played(paid.campaign, fact)


def start_session(campaign: Campaign, levels: dict[str, int]) -> Played:
    """Start a new game session, and charge the crew their living costs for it.

    `levels` maps a crew member's id to the level of lifestyle that they chose. Anyone who is not in
    `levels` pays nothing.
    """
    for key in parsing.of_kind("The levels", levels, dict):
        crew.check_aboard(campaign, key)
    lines = []
    players = crew.players(campaign)
    for key in crew.aboard(campaign):
        if key in levels:
            cost = spacecrew.lifestyle(levels[key], crew.answers_for_npcs(campaign, key))
            paid = _pay(campaign, key, cost.total)
            campaign = paid.campaign
            lines.append(paid.label)
        elif key in players:
            lines.append(f"{display_names.crew(campaign)[key]} pays nothing")
    ship = campaign["ship"] | {"sessions": campaign["ship"]["sessions"] + 1}
    fact = Fact(
        f"Start game session {ship['sessions']}",
        lines,
        who=sorted(levels),
        rule="lifestyle",
        says=house_rule_lookup.table_answers(campaign, *LIFESTYLE_TOPICS),
    )
    return Played(campaign | {"ship": ship}, fact)


def _erase_points(campaign: Campaign, key: str, harm: int, stress: int, jaded: int) -> Played:
    """Subtract these amounts from a crew member's harm, stress and jadedness.

    Raise `ValueError` if they cannot heal now, if an amount is more than they have, or if every
    amount is 0.
    """
    crew.check_aboard(campaign, key)
    for _, due in in_order(campaign["owed"]):
        if due["member"] == key:
            roll = moves.title(campaign, due)
            raise ValueError(f"Downtime waits until {roll} is made or waived.")
    played = Played(campaign)
    for track, points in zip(TRACKS, (harm, stress, jaded)):
        marked = campaign["crew"][key][track]
        if limits.within(words.capital(track), points, 0, limits.TOTAL) > marked:
            name = display_names.crew(campaign)[key]
            raise ValueError(f"{name} has only {marked} {track} to heal.")
        if points:
            played = played.then(crew.set_count(played.campaign, key, track, marked - points))
    if not played.facts:
        raise ValueError("Choose something to heal.")
    return played


def heal(
    campaign: Campaign, key: str, harm: int = 0, stress: int = 0, jaded: int = 0, payer: str = ""
) -> Played:
    """Heal these amounts of a crew member's harm, stress and jadedness, for a price.

    The crew member pays the price in the rules, unless `payer` is the id of someone else aboard.

    Raise `ValueError` if the payer has too little credit. Healing is also refused while the crew
    member has a compulsory roll still to make, such as the roll for taking too much harm.
    """
    healed = _erase_points(campaign, key, harm, stress, jaded)
    if payer == "":
        payer = key
    crew.check_aboard(campaign, payer)
    downtime = spacecrew.healing(harm, stress, jaded)
    paid = Played(healed.campaign)
    name_of = display_names.crew(campaign)
    title = f"{name_of[key]} takes downtime"
    who = [key]
    if downtime.credit:
        paid = _pay(healed.campaign, payer, downtime.credit)
        if payer != key:
            title += f", and {name_of[payer]} pays"
            who.append(payer)
    fact = Fact(
        title,
        [describe_downtime(downtime)] + paid.titles() + healed.titles(),
        who=who,
        results={"credit": str(downtime.credit)},
        rule="healing",
        says=house_rule_lookup.table_answers(campaign, "with_care", *downtime.rulings),
    )
    return Played(paid.campaign, fact)


def recover_under_care(
    campaign: Campaign, key: str, harm: int = 0, stress: int = 0, jaded: int = 0
) -> Played:
    """Reduce a crew member's harm, stress and jadedness by these amounts, free of charge.

    This is for recovering with a doctor, friends or a priest. The rules give no price or time for
    such care, so the referee chooses the amounts.
    """
    healed = _erase_points(campaign, key, harm, stress, jaded)
    fact = Fact(
        f"{display_names.crew(campaign)[key]} recovers under care",
        healed.titles(),
        who=[key],
        rule="healing",
        says=house_rule_lookup.table_answers(campaign, "with_care"),
    )
    return Played(healed.campaign, fact)
