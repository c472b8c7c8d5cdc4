"""The opposed rolls between one pair of fighters (a "pairing"), and the damage that they do."""

from jteam import dice, janus, parsing, words
from jteam.dice import Roll
from jteam.janus.checks import SIDES, Contest, Side
from jteam.janus.combat import OTHER, DiceOrTotal, Fight
from jteam.janus.modifier_and_wound_wording import wound_effect
from jteam.janus.rulings import INITIATIVE
from jteam.play import condition, display_names, fight, house_rule_lookup, party
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import Pairing
from jteam.play.records import Campaign, require
from jteam.typing_compat import Sequence
from jteam.working import Working

_REPORTS_KEPT = 3  # a round, and the initiative before it


def present(campaign: Campaign, key: str) -> Fight:
    """Return the current state of the duel between two fighters, as the rules' `Fight` object.

    `key` is the id of the pair in the campaign's "pairings". The result has both fighters'
    modifiers and wounds, who has the initiative, and the round number.
    """
    pairing = require(campaign["pairings"], key)
    a = fight.as_rules_fighter(campaign, pairing["a"])
    b = fight.as_rules_fighter(campaign, pairing["b"])
    holder = None if pairing["holder"] == "none" else pairing["holder"]
    return Fight(a, b, holder, pairing.get("opening"), pairing["round"])


def is_over(campaign: Campaign, key: str) -> bool:
    """Whether a duel has ended, because either fighter cannot act or has given up.

    `key` is the duel's id in `campaign["pairings"]`.
    """
    pairing = campaign["pairings"][key]
    return not all(condition.can_fight(campaign, pairing[side]) for side in SIDES)


def rolling_order(now: Fight) -> tuple[Side, Side]:
    """Return ("a", "b") or ("b", "a"), the order in which two fighters roll: attacker first."""
    return ("b", "a") if now.attacker == "b" else SIDES


def _describe_roll(name_of: dict[Side, str], before: Fight, rolled: Contest, after: Fight) -> Fact:
    """Describe an opposed roll for the log, such as "Ann attacks Guard, 9 v 7: 2 boxes"."""
    score = f"{words.number(rolled.a.total)} v {words.number(rolled.b.total)}"
    if before.attacker is None or not isinstance(rolled, janus.Attack):
        result = f"{name_of[after.holder]} goes first" if after.holder else "a tie, so roll again"
        results = {"outcome": str(rolled.outcome)}
        return Fact(f"Initiative, {score}: {result}", results=results, rule="initiative")

    attacker = name_of[before.attacker]
    defender = name_of[OTHER[before.attacker]]
    lines = []
    if rolled.boxes:
        hurt = after.b if before.attacker == "a" else after.a
        lines.append(f"{defender} now has {words.boxes(hurt.boxes)} ({wound_effect(hurt.boxes)}).")
        if hurt.out_at <= hurt.boxes < janus.wounds.INCAPACITATED:
            lines.append(f"{defender} gives up (table aid).")
    if before.opening is not None and not after.over:
        if after.holder != before.holder:
            lines.append(f"Initiative passes to {attacker}, who dealt damage and took none.")
        elif rolled.boxes:
            lines.append(f"{defender} keeps the initiative, as {attacker} took damage too.")

    verb = "attacks" if before.opening is None else "counters"
    dealt = words.boxes(rolled.boxes) if rolled.boxes else "no damage"
    title = f"{attacker} {verb} {defender}, {score}: {dealt}"
    return Fact(title, lines, results={"boxes": str(rolled.boxes)}, rule="attack")


def _pairing_after_roll(pairing: Pairing, fight_after_roll: Fight) -> Pairing:
    """Return `pairing` with its round number and initiative updated after a roll."""
    # A round ends with the counterattack, or with the attack if no counterattack is allowed.
    round_ends = (
        pairing["single"]
        or fight_after_roll.over
        or fight_after_roll.round_number > pairing["round"]
    )
    pairing = pairing | {"played": round_ends}
    pairing.pop("opening", None)
    if round_ends:
        pairing["round"] += 1
        pairing.pop("due", None)
    elif fight_after_roll.opening is not None:
        pairing["opening"] = fight_after_roll.opening
    if not pairing["single"]:
        pairing["holder"] = fight_after_roll.holder or "none"
    return pairing


def _with_rolls_to_show(played: Played, pair_id: str, when: str, round_number: int) -> Played:
    """Return `played` with its rolls stored in the campaign, for the Fight screen to show.

    `played` is the result of a command in which the pair of fighters `pair_id` rolled. That pair's
    rolls from other rounds are dropped.
    """
    pairing = played.campaign["pairings"][pair_id]
    reports = [report for report in pairing["latest"] if report.get("round") == round_number]
    for fact in played.facts[-_REPORTS_KEPT:]:
        reports.append(fact.report(when) | {"round": round_number})
    pairing = pairing | {"latest": reports[-_REPORTS_KEPT:]}
    return played.then(Played(fight.with_pairing(played.campaign, pair_id, pairing)))


def _play_roll(campaign: Campaign, key: str, rolls: Sequence[DiceOrTotal]) -> Played:
    """Resolve the next opposed roll between the pair of fighters `key`, and mark any wounds."""
    pairing = require(campaign["pairings"], key)
    before = present(campaign, key)
    condition.check_may_fight(campaign, pairing["a"], pairing["b"])
    order = rolling_order(before)
    dice_of = dict(zip(order, rolls))
    after, rolled = before.play(dice_of["a"], dice_of["b"])

    name_of = {side: display_names.janus(campaign)[pairing[side]] for side in SIDES}
    sums = []
    given_totals = []
    for side, total in zip(order, (rolled.a, rolled.b)):
        thrown = dice_of[side]
        if isinstance(thrown, Working):
            given_totals.append(f"{name_of[side]} gave a total of {words.number(thrown.total)}.")
        else:
            defends = before.attacker == OTHER[side]
            modifier = fight.stance(campaign, pairing[side], "defence" if defends else "attack")
            sums.append((name_of[side], dice.as_roll(thrown), total.spelt_out(modifier)))
    description = _describe_roll(name_of, before, rolled, after)

    for side, was, now in zip(SIDES, (before.a, before.b), (after.a, after.b)):
        if now.boxes != was.boxes:
            campaign = party.with_wounds(campaign, pairing[side], now.boxes)

    topics = list(rolled.rulings)
    if before.attacker is None:
        topics.append(INITIATIVE)
    if max(after.a.boxes, after.b.boxes) >= janus.wounds.INCAPACITATED:
        topics += ["attacks_on_fallen", "healing"]
    fact = Fact(
        description.title,
        description.lines + given_totals,
        who=[pairing[side] for side in order],
        rolls=sums,
        results=description.results,
        rule=description.rule,
        says=house_rule_lookup.table_answers(campaign, *topics),
    )
    return Played(fight.with_pairing(campaign, key, _pairing_after_roll(pairing, after)), fact)


def exchange(
    campaign: Campaign, key: str, first: DiceOrTotal, second: DiceOrTotal, when: str = ""
) -> Played:
    """Resolve the next roll between two fighters: initiative, an attack or a counterattack.

    `key` is the pair's id. `first` and `second` are each a fighter's dice or total. `first` is the
    attacker's, or for initiative, that of the fighter listed first in the pair.
    """
    round_number = require(campaign["pairings"], key)["round"]
    return _with_rolls_to_show(_play_roll(campaign, key, (first, second)), key, when, round_number)


def finish_round(
    campaign: Campaign,
    key: str,
    die: dice.Die,
    thrown: "Sequence[Roll | Working]" = (),
    when: str = "",
) -> Played:
    """Play the rest of this round for the pair of fighters whose id is `key`.

    `thrown` lists any dice that the players have already rolled, in order. When those run out,
    `die` makes the remaining rolls.
    """
    pairing = require(campaign["pairings"], key)
    unused_dice = list(parsing.each_of_kind("The dice", thrown, object))
    for each in unused_dice:
        if not isinstance(each, Working):
            parsing.of_kind("Each of the dice", each, Roll)
    label = fight.title(campaign, pairing)
    if not pairing["single"]:
        label += f", round {pairing['round']}"
    played = Played(campaign, label=label)
    while True:
        rolls = [unused_dice.pop(0) if unused_dice else janus.roll(die) for _ in SIDES]
        played = played.then(_play_roll(played.campaign, key, rolls))
        if played.campaign["pairings"][key]["played"]:
            return _with_rolls_to_show(played, key, when, pairing["round"])
