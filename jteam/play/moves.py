"""Following a move through: its roll, then its complications, then the Suffering rolls owed."""

from jteam import limits, parsing, spacecrew, words
from jteam.dice import Dice
from jteam.hints import Sequence, TypeAlias
from jteam.house_modifiers import Bonus, house_terms
from jteam.play import crew, house_lookup, left_for_mc, move_lookup, names, records, switches
from jteam.play.crew_records import OpenChoice, OwedRoll
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, in_order, require, without
from jteam.spacecrew import complications, moves
from jteam.spacecrew.rulings import RUNNING_TOTALS, SHIP_DAMAGE
from jteam.spacecrew.wording import describe_outcome, rule_of

# A complication's name, and each person's share of it by id.
Pick: TypeAlias = "tuple[str, dict[str, int]]"

_SHIP_IS_THE_MCS = "The MC marks the ship when you send your sheet."
ELSEWHERE = "elsewhere"
"""In a pick's shares, stands for the crew whose sheets are on another device."""


def title(campaign: Campaign, due: "OpenChoice | OwedRoll") -> str:
    move = due.get("title") or moves.MOVES[due["move"]].title
    return f"{names.crew(campaign)[due['member']]}’s {move} roll"


def outcome_text(campaign: Campaign, outcome: moves.Outcome) -> str:
    return describe_outcome(outcome, bool(house_lookup.table_answers(campaign, outcome.gap)))


def open_choice(campaign: Campaign) -> tuple[str, OpenChoice] | None:
    """The complications that must be picked before anyone rolls again, with their id."""
    return in_order(campaign["choices"])[0] if campaign["choices"] else None


def outcome_of(choice: OpenChoice) -> moves.Outcome:
    if "picks" in choice:
        return moves.Outcome(None, choice["picks"])
    return moves.MOVES[choice["move"]].outcomes[choice["band"]]


def _check_no_choice(campaign: Campaign) -> None:
    waiting = open_choice(campaign)
    if waiting:
        raise ValueError(f"First settle the complications of {title(campaign, waiting[1])}.")


def check_may_move(campaign: Campaign, key: str) -> None:
    crew.check_aboard(campaign, key)
    _check_no_choice(campaign)


def modifier(campaign: Campaign, key: str, name: str) -> int:
    """What a crew member adds to a move, before any named modifier."""
    adds = move_lookup.move(campaign, name).adds(switches.of(campaign))
    if adds == moves.CREW_SIZE:
        return min(moves.crew_size(len(crew.aboard(campaign))), limits.MODIFIER)
    return crew.sheet_of(campaign, key)["stats"].get(adds.lower(), 0)


def kinds_of(campaign: Campaign, name: str) -> tuple[str, str]:
    """What a named modifier may be for, and so count for this move."""
    move = move_lookup.move(campaign, name)
    return move.title.replace(words.HOUSE_RULE_MARK, ""), move.adds(switches.of(campaign))


def reported(campaign: Campaign, key: str, fact: Fact, when: str, follows: bool = False) -> Played:
    """Keep a fact about someone's move on show, after whatever it `follows` from."""
    ship = campaign["ship"]
    roll = [each for each in ship["latest"][:2] if follows and each.get("who") == key]
    latest = roll + [fact.report(when) | {"who": key}]
    return Played(campaign | {"ship": ship | {"latest": latest}}, fact)


def _paying(campaign: Campaign, key: str, pays: bool) -> Campaign:
    """Add a job that `key` led to those that wait to be paid, if it `pays`."""
    if not pays:
        return campaign
    ship = campaign["ship"]
    return campaign | {"ship": ship | {"unpaid": ship.get("unpaid", []) + [key]}}


def _harming_ship(campaign: Campaign, key: str, wrecks: bool, away_from_mc: bool) -> Played:
    """Damage or wreck the ship, or leave that for the MC."""
    if away_from_mc and wrecks:
        return Played(left_for_mc.leave(campaign, key, "wrecks"), Fact(_SHIP_IS_THE_MCS))
    if away_from_mc:
        return Played(left_for_mc.leave_ship(campaign, key, damaged=True), Fact(_SHIP_IS_THE_MCS))
    ship = campaign["ship"]
    if wrecks or ship["state"] == "sound":
        ship = ship | {"state": "wrecked" if wrecks else "damaged"}
    return Played(campaign | {"ship": ship})


def _followed(
    campaign: Campaign, key: str, move: moves.Move, result: moves.MoveResult, away_from_mc: bool
) -> Played:
    """Let a move's outcome take effect."""
    outcome, member, played = result.outcome, campaign["crew"][key], Played(campaign)
    if outcome.erases and member[outcome.erases]:
        left = max(0, member[outcome.erases] - moves.ERASED)
        played = crew.counted(campaign, key, outcome.erases, left)
    after, ship, facts = played.campaign, campaign["ship"], played.facts
    if outcome.loses == "ship":
        wrecked = _harming_ship(after, key, True, away_from_mc)
        after, facts = wrecked.campaign, facts + wrecked.facts
    elif move.answers_damage and away_from_mc:
        after = left_for_mc.leave_ship(after, key, damaged=False)
    elif move.answers_damage and ship["state"] == "damaged":
        after = after | {"ship": ship | {"state": "sound"}}
        facts += (Fact("That was the roll that the ship’s damage called for."),)
    if outcome.loses == "life":
        after = crew.set_gone(after, key, True).campaign
    elif outcome.picks:
        choice: OpenChoice = {"order": 1, "member": key, "move": move.name, "band": result.band}
        if move.name not in moves.MOVES:
            choice |= {"title": move.title, "picks": outcome.picks}
        after = after | {"choices": {records.id_from(key + move.name): choice}}
    else:
        after = _paying(after, key, outcome.pays)
    return Played(after, *facts)


def make(
    campaign: Campaign,
    key: str,
    name: str,
    rolled: Dice,
    added: int | None = None,
    when: str = "",
    named: Sequence[Bonus] | None = None,
    away_from_mc: bool = False,
) -> Played:
    """A crew member makes a move, adding their stat or `added`. It settles one such roll owed.

    The `named` modifiers that are for this move count too. Unless given, they are their gear.
    A move that is made `away_from_mc`, on a player's own page, leaves the ship for the MC to mark.
    """
    check_may_move(campaign, key)
    move, thrown = move_lookup.move(campaign, name), moves.two_dice(rolled)
    named = house_lookup.gear_in_use(campaign["crew"][key]) if named is None else named
    more = house_terms(
        parsing.each_of_kind("The modifiers", named, dict), *kinds_of(campaign, name)
    )
    added = modifier(campaign, key, name) if added is None else added
    result = spacecrew.move(move, added, thrown, switches.of(campaign), more)
    owed = in_order(campaign["owed"])
    settled = [k for k, due in owed if (due["member"], due["move"]) == (key, move.name)][:1]
    campaign = campaign | {"owed": without(campaign["owed"], *settled)}
    after = _followed(
        campaign, key, move, result, parsing.of_kind("away_from_mc", away_from_mc, bool)
    )
    title = f"{names.crew(campaign)[key]}, {move.title}: {moves.BAND_TITLES[result.band]}"
    lines, results = (
        [outcome_text(campaign, result.outcome)] + after.titles(),
        {"total": str(result.total)},
    )
    results["band"] = result.band
    says, sums = (
        house_lookup.table_answers(campaign, result.outcome.gap, *result.rulings),
        [("", thrown, result)],
    )
    fact = Fact(title, lines, [key], sums, results, rule=rule_of(move.name), says=says)
    return reported(after.campaign, key, fact, when)


def waive(campaign: Campaign, owed_key: str) -> Played:
    """Let someone off a roll that they owe."""
    fact = Fact("Waive " + title(campaign, require(campaign["owed"], owed_key)))
    return Played(campaign | {"owed": without(campaign["owed"], owed_key)}, fact)


def topics_of(picked: complications.Complication) -> list[str]:
    """The gaps and rulings that bear on a complication."""
    return (
        [picked.gap] + [SHIP_DAMAGE] * picked.damages_ship + [RUNNING_TOTALS] * bool(picked.track)
    )


def _complicated(campaign: Campaign, key: str, pick: Pick, away_from_mc: bool) -> Played:
    """Apply one complication whole, and queue the rolls that it causes."""
    name, shares = pick
    picked = move_lookup.complication(campaign, name)
    for other, share in parsing.of_kind("The shares", shares, dict).items():
        if share and other != ELSEWHERE:
            crew.check_aboard(campaign, other)
    people = [key] + [other for other in crew.aboard(campaign) if other != key]
    gains = spacecrew.gains(picked, [shares.get(person, 0) for person in people + [ELSEWHERE]])
    played, track = Played(campaign, Fact(picked.text)), picked.track
    if picked.damages_ship or picked.wrecks_ship:
        played = played.then(_harming_ship(campaign, key, picked.wrecks_ship, away_from_mc))
    if picked.credit:
        had = campaign["crew"][key]["credit"]
        short = [Fact(f"That is {picked.credit - had:,} credit short")] * (had < picked.credit)
        paid = crew.counted(played.campaign, key, "credit", max(0, had - picked.credit))
        played = played.then(Played(paid.campaign, *list(paid.facts) + short))
    for person, gain in zip(people, gains):
        if track and gain:
            played = played.then(crew.gain(played.campaign, person, track, gain))
    if track and gains[-1]:
        left = left_for_mc.leave(played.campaign, key, track, gains[-1])
        fact = Fact(f"The rest of the crew: {gains[-1]} {track}, for the MC to mark")
        played = played.then(Played(left, fact))
    is_shared_out = picked.shared and any(gains)
    if away_from_mc and picked.mc_says_who and not is_shared_out:
        played = played.then(Played(left_for_mc.leave(played.campaign, key, "victims")))
    return played


def suffer(
    campaign: Campaign,
    key: str,
    picks: "Sequence[Pick]",
    when: str = "",
    away_from_mc: bool = False,
) -> Played:
    """Someone takes complications, each as (name, shares by id).

    They settle that person's open choice. With none open, they are the MC's own doing.
    If they are taken `away_from_mc`, on a player's own page, the ship is left for the MC to mark.
    """
    crew.check_aboard(campaign, key)
    picks = parsing.each_of_kind("The picks", picks, tuple)
    picked = [move_lookup.complication(campaign, name) for name, _ in picks]
    complications.check_repeats([each.name for each in picked], switches.of(campaign))
    says = house_lookup.table_answers(
        campaign, *[topic for each in picked for topic in topics_of(each)]
    )
    waiting, heading = open_choice(campaign), names.crew(campaign)[key]
    paid = follows = False
    if waiting and waiting[1]["member"] == key:
        wanted, paid = outcome_of(waiting[1]).picks, outcome_of(waiting[1]).optional
        if len(picks) != wanted:
            raise ValueError(f"Pick {wanted}, not {len(picks)}.")
        heading, follows = title(campaign, waiting[1]), True
        campaign = _paying(campaign, key, outcome_of(waiting[1]).pays)
        campaign = campaign | {"choices": without(campaign["choices"], waiting[0])}
    else:
        _check_no_choice(campaign)
        limits.within("The number of complications", len(picks), 1, limits.PICKS)
    played, away = Played(campaign), parsing.of_kind("away_from_mc", away_from_mc, bool)
    for pick in picks:
        played = played.then(_complicated(played.campaign, key, pick, away))
    what = "paid, with a consequence" if paid else "complications"
    fact = Fact(f"{heading}: {what}", played.titles(), [key], rule="complication", says=says)
    return reported(played.campaign, key, fact, when, follows)


def decline(campaign: Campaign, choice_key: str, paid: bool = False, when: str = "") -> Played:
    """Settle an open choice with no complication. An optional one may be `paid` all the same."""
    choice, paid = require(campaign["choices"], choice_key), parsing.of_kind("paid", paid, bool)
    if not outcome_of(choice).optional:
        what, paid = "the MC sets the complications aside", False
    elif paid:
        what = "paid, with a consequence that the MC names"
    else:
        what = "everyone gets away unpaid"
    key, outcome = choice["member"], outcome_of(choice)
    fact = Fact(f"{title(campaign, choice)}: {what}", who=[key], rule=rule_of(choice["move"]))
    after = _paying(campaign, key, outcome.pays and (paid or not outcome.optional))
    after = after | {"choices": without(campaign["choices"], choice_key)}
    return reported(after, key, fact, when, follows=True)
