"""Commands for a Space Crew move: its roll, its complications, and the rolls that they cause."""

from jteam import limits, parsing, spacecrew, words
from jteam.dice import Dice
from jteam.house_rule_modifiers import Bonus, house_terms
from jteam.play import (
    complication_effects,
    crew,
    display_names,
    effects_awaiting_referee,
    house_rule_lookup,
    move_lookup,
    records,
    switches,
)
from jteam.play.complication_effects import Pick
from jteam.play.crew_data_types import OpenChoice, OwedRoll
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, in_order, require, without
from jteam.spacecrew import complications, moves
from jteam.spacecrew.describe_results import describe_outcome, rule_of
from jteam.typing_compat import Sequence


def title(campaign: Campaign, due: "OpenChoice | OwedRoll") -> str:
    """Return the name of a roll that is owed or unfinished, such as "Mara’s Dying roll"."""
    move = due.get("title") or moves.MOVES[due["move"]].title
    return f"{display_names.crew(campaign)[due['member']]}’s {move} roll"


def outcome_text(campaign: Campaign, outcome: moves.Outcome) -> str:
    """Return the text that tells a player what a move's outcome means.

    For an outcome that the game leaves blank, the text says that the rules give no result. It adds
    "it is up to the MC", unless a house rule covers the outcome.
    """
    return describe_outcome(outcome, bool(house_rule_lookup.table_answers(campaign, outcome.gap)))


def open_choice(campaign: Campaign) -> tuple[str, OpenChoice] | None:
    """Return (id, record) for a rolled move whose complications have yet to be picked.

    Return None if no move is waiting. Nobody can make another move until the complications are
    picked.
    """
    return in_order(campaign["choices"])[0] if campaign["choices"] else None


def outcome_of(choice: OpenChoice) -> moves.Outcome:
    """Return the outcome that was rolled for a move whose complications are still to be picked."""
    if "picks" in choice:
        return moves.Outcome(None, choice["picks"])
    return moves.MOVES[choice["move"]].outcomes[choice["band"]]


def _check_no_choice(campaign: Campaign) -> None:
    waiting = open_choice(campaign)
    if waiting:
        raise ValueError(f"First settle the complications of {title(campaign, waiting[1])}.")


def check_may_move(campaign: Campaign, key: str) -> None:
    """Raise `ValueError` if the crew member `key` cannot make a move now.

    Nobody can move while complications are waiting to be picked. Nor can a crew member who is
    marked as gone, for example because they died.
    """
    crew.check_aboard(campaign, key)
    _check_no_choice(campaign)


def modifier(campaign: Campaign, key: str, name: str) -> int:
    """Return what the crew member `key` adds to their roll for the move `name`.

    This is usually one of their stats. Gear and house-rule modifiers are not included.
    """
    adds = move_lookup.move(campaign, name).adds(switches.of(campaign))
    # A move such as "Lead a job" adds the number of other crew members aboard.
    if adds == moves.CREW_SIZE:
        return min(crew.others_aboard(campaign, key), limits.MODIFIER)
    return crew.sheet_of(campaign, key)["stats"].get(adds.lower(), 0)


def kinds_of(campaign: Campaign, name: str) -> tuple[str, str]:
    """Return a move's title and the name of its stat, such as "Cool".

    A modifier applies to the move if it names either. So "+1 to Cool" applies to every move that
    uses Cool.
    """
    move = move_lookup.move(campaign, name)
    return move.title.replace(words.HOUSE_RULE_MARK, ""), move.adds(switches.of(campaign))


def with_report(
    campaign: Campaign, key: str, fact: Fact, when: str, follows_roll: bool = False
) -> Played:
    """Log `fact` about the crew member `key`, and show it on the Crew screen.

    It replaces the results that were shown there. With `follows_roll=True`, it appears beneath that
    crew member's roll instead, as a job's pay does.
    """
    ship = campaign["ship"]
    reports = []
    if follows_roll:
        # Keep the roll, and at most one result that has already followed it.
        reports = [report for report in ship["latest"][:2] if report.get("who") == key]
    reports.append(fact.report(when) | {"who": key})
    return Played(campaign | {"ship": ship | {"latest": reports}}, fact)


def _with_unpaid_job(campaign: Campaign, leader: str) -> Campaign:
    """Return the campaign with a job added to the ship's list of unpaid jobs.

    `leader` is the id of the crew member who led the job.
    """
    ship = campaign["ship"]
    return campaign | {"ship": ship | {"unpaid": ship.get("unpaid", []) + [leader]}}


def _apply_outcome(
    campaign: Campaign, key: str, move: moves.Move, result: moves.MoveResult, away_from_mc: bool
) -> Played:
    """Apply a move's outcome to the person who rolled, to the ship and to the job's pay."""
    outcome = result.outcome
    member = campaign["crew"][key]
    played = Played(campaign)
    if outcome.erases and member[outcome.erases]:
        remaining = max(0, member[outcome.erases] - moves.ERASED)
        played = crew.set_count(campaign, key, outcome.erases, remaining)
    after = played.campaign
    facts = played.facts

    ship = campaign["ship"]
    if outcome.loses == "ship":
        wrecked = complication_effects.harm_ship(after, key, wrecks=True, away_from_mc=away_from_mc)
        after = wrecked.campaign
        facts += wrecked.facts
    elif move.answers_damage and away_from_mc:
        after = effects_awaiting_referee.note_ship_effect(after, key, damaged=False)
    elif move.answers_damage and ship["state"] == "damaged":
        after = after | {"ship": ship | {"state": "sound"}}
        facts += (Fact("That roll settles the ship’s damage, so the ship is sound again."),)

    if outcome.loses == "life":
        after = crew.set_gone(after, key, gone=True).campaign
    elif outcome.picks:
        choice: OpenChoice = {"order": 1, "member": key, "move": move.name, "band": result.band}
        if move.name not in moves.MOVES:
            choice |= {"title": move.title, "picks": outcome.picks}
        after = after | {"choices": {records.id_from(key + move.name): choice}}
    elif outcome.pays:
        after = _with_unpaid_job(after, key)
    return Played(after, *facts)


def _without_owed_roll(campaign: Campaign, member_id: str, move: moves.Move) -> Campaign:
    """Return the campaign with one of a crew member's pending rolls crossed off.

    If they have no pending roll for `move`, the campaign is unchanged.
    """
    for owed_key, owed in in_order(campaign["owed"]):
        if owed["member"] == member_id and owed["move"] == move.name:
            return campaign | {"owed": without(campaign["owed"], owed_key)}
    return campaign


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
    """Work out the outcome of a crew member's move, and apply it to the campaign.

    If they were due to roll this move, as when a track is full, this counts as that roll.

    Args:
        campaign: The campaign before the roll.
        key: The crew member's id.
        name: The move's name.
        rolled: The two dice.
        added: The number to add to the dice. The default is what the move adds, usually a stat.
        when: The time of the roll, as text.
        named: Further modifiers, such as "Rifle +1". They default to the gear in use. Any that do
            not apply to this move are ignored.
        away_from_mc: True on a player's own phone. Any effect on the ship is then noted for the MC
            to apply later.
    """
    check_may_move(campaign, key)
    move = move_lookup.move(campaign, name)
    thrown = moves.two_dice(rolled)
    if named is None:
        named = house_rule_lookup.gear_in_use(campaign["crew"][key])
    named = parsing.each_of_kind("The modifiers", named, dict)
    named_terms = house_terms(named, *kinds_of(campaign, name))
    if added is None:
        added = modifier(campaign, key, name)
    result = spacecrew.move(move, added, thrown, rulings=switches.of(campaign), more=named_terms)

    parsing.of_kind("away_from_mc", away_from_mc, bool)
    campaign = _without_owed_roll(campaign, key, move)
    effects = _apply_outcome(campaign, key, move, result, away_from_mc)
    fact = Fact(
        f"{display_names.crew(campaign)[key]}, {move.title}: {moves.BAND_TITLES[result.band]}",
        [outcome_text(campaign, result.outcome)] + effects.titles(),
        who=[key],
        rolls=[("", thrown, result)],
        results={"total": str(result.total), "band": result.band},
        rule=rule_of(move.name),
        says=house_rule_lookup.table_answers(campaign, result.outcome.gap, *result.rulings),
    )
    return with_report(effects.campaign, key, fact, when)


def waive(campaign: Campaign, owed_key: str) -> Played:
    """Cancel a Suffering roll that a crew member still has to make.

    `owed_key` is the roll's id in `campaign["owed"]`.
    """
    fact = Fact("Waive " + title(campaign, require(campaign["owed"], owed_key)))
    return Played(campaign | {"owed": without(campaign["owed"], owed_key)}, fact)


def suffer(
    campaign: Campaign,
    key: str,
    picks: "Sequence[Pick]",
    when: str = "",
    away_from_mc: bool = False,
) -> Played:
    """Apply the chosen complications (a move's bad side effects) to the crew member `key`.

    Each item in `picks` is a pair: a complication's name, and a dict of how its points are shared.
    For example, `("harm", {ann_id: 1, bo_id: 3})` gives Ann 1 harm and Bo 3. Pass `{}` for a
    complication that is not shared.

    If this crew member has rolled a move and has yet to pick its complications, this call finishes
    the move. Otherwise the complications count as imposed by the MC (the referee).

    Pass `away_from_mc=True` on a player's own phone. Any effect on the ship is then noted for the
    MC to apply later.
    """
    crew.check_aboard(campaign, key)
    picks = parsing.each_of_kind("The picks", picks, tuple)
    picked = [move_lookup.complication(campaign, name) for name, _ in picks]
    complications.check_repeats([each.name for each in picked], switches.of(campaign))
    topics = [topic for each in picked for topic in complication_effects.topics_of(each)]

    waiting = open_choice(campaign)
    if waiting and waiting[1]["member"] == key:
        choice_key, choice = waiting
        outcome = outcome_of(choice)
        if len(picks) != outcome.picks:
            raise ValueError(f"Pick {outcome.picks}, not {len(picks)}.")
        what = "paid, with a consequence" if outcome.optional else "complications"
        heading = f"{title(campaign, choice)}: {what}"
        if outcome.pays:
            campaign = _with_unpaid_job(campaign, key)
        campaign = campaign | {"choices": without(campaign["choices"], choice_key)}
    else:
        _check_no_choice(campaign)
        limits.within("The number of complications", len(picks), 1, limits.PICKS)
        heading = f"{display_names.crew(campaign)[key]}: complications"

    parsing.of_kind("away_from_mc", away_from_mc, bool)
    played = Played(campaign)
    for pick in picks:
        played = played.then(complication_effects.apply(played.campaign, key, pick, away_from_mc))
    fact = Fact(
        heading,
        played.titles(),
        who=[key],
        rule="complication",
        says=house_rule_lookup.table_answers(campaign, *topics),
    )
    return with_report(played.campaign, key, fact, when, follows_roll=waiting is not None)


def decline(campaign: Campaign, choice_key: str, paid: bool = False, when: str = "") -> Played:
    """Finish a rolled move without picking the complications (setbacks) that it calls for.

    `choice_key` is the unfinished move's id, from `open_choice`.

    On some results, a crew that declines the complication goes unpaid. Set `paid` if the MC pays
    them anyway and invents a different setback.
    """
    choice = require(campaign["choices"], choice_key)
    parsing.of_kind("paid", paid, bool)
    outcome = outcome_of(choice)
    if not outcome.optional:
        what = "the MC sets the complications aside"
    elif paid:
        what = "paid, with a consequence that the MC names"
    else:
        what = "everyone gets away unpaid"

    key = choice["member"]
    fact = Fact(f"{title(campaign, choice)}: {what}", who=[key], rule=rule_of(choice["move"]))
    after = campaign | {"choices": without(campaign["choices"], choice_key)}
    if outcome.pays and (paid or not outcome.optional):
        after = _with_unpaid_job(after, key)
    return with_report(after, key, fact, when, follows_roll=True)
