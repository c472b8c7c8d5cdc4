"""The rolls of a fight, and the damage that they do."""

from jteam import dice, janus, parsing, words
from jteam.dice import Dice, Roll
from jteam.hints import Sequence
from jteam.janus.checks import SIDES, Contest, Side
from jteam.janus.combat import OTHER, Fight
from jteam.janus.rulings import INITIATIVE
from jteam.janus.wording import wound_effect
from jteam.play import condition, fight, house_lookup, names, party
from jteam.play.facts import Fact, Played
from jteam.play.janus_records import Pairing
from jteam.play.records import Campaign, require

_REPORTS_KEPT = 3  # a round, and the initiative before it


def _fighter(campaign: Campaign, key: str) -> janus.Fighter:
    boxes, levels = condition.wounds_and_fatigue(campaign, key)
    attack, defence = [fight.stance(campaign, key, role).total for role in fight.ROLES]
    return janus.Fighter(attack, defence, boxes, janus.fatigue.unconscious(levels))


def present(campaign: Campaign, key: str) -> Fight:
    """A pairing as it stands, to pass to the rules."""
    pairing = require(campaign["pairings"], key)
    a, b = _fighter(campaign, pairing["a"]), _fighter(campaign, pairing["b"])
    holder = None if pairing["holder"] == "none" else pairing["holder"]
    return Fight(a, b, holder, pairing.get("opening"), pairing["round"])


def is_over(campaign: Campaign, key: str) -> bool:
    pairing = campaign["pairings"][key]
    return any(condition.out_of_action(campaign, pairing[side]) for side in SIDES)


def rolling_order(now: Fight) -> tuple[Side, Side]:
    """The sides in the order that their dice are given: the attacker first."""
    return ("b", "a") if now.attacker == "b" else SIDES


def _story(called: dict[Side, str], before: Fight, rolled: Contest, after: Fight) -> Fact:
    score = f"{words.number(rolled.a.total)} v {words.number(rolled.b.total)}"
    if before.attacker is None or not isinstance(rolled, janus.Attack):
        taken = f"{called[after.holder]} goes first" if after.holder else "a tie, so roll again"
        results = {"outcome": str(rolled.outcome)}
        return Fact(f"Initiative, {score}: {taken}", results=results, rule="initiative")
    attacker, defender = called[before.attacker], called[OTHER[before.attacker]]
    lines = []
    if rolled.boxes:
        boxes = (after.b if before.attacker == "a" else after.a).boxes
        lines.append(f"{defender} now has {words.boxes(boxes)} ({wound_effect(boxes)}).")
    if before.opening is not None and not after.over:
        if after.holder != before.holder:
            lines.append(f"Initiative passes to {attacker}, who dealt damage and took none.")
        elif rolled.boxes:
            lines.append(f"{defender} keeps the initiative, as {attacker} took damage too.")
    verb = "attacks" if before.opening is None else "counters"
    dealt = words.boxes(rolled.boxes) if rolled.boxes else "no damage"
    title = f"{attacker} {verb} {defender}, {score}: {dealt}"
    return Fact(title, lines, results={"boxes": str(rolled.boxes)}, rule="attack")


def _moved_on(pairing: Pairing, after: Fight) -> Pairing:
    """Its round ends with the counterattack, or with a blow that leaves none."""
    ends = pairing["single"] or after.over or after.round_number > pairing["round"]
    pairing = pairing | {"round": pairing["round"] + ends, "played": ends}
    pairing.pop("opening", None)
    if ends:
        pairing.pop("due", None)
    if not pairing["single"]:
        pairing["holder"] = after.holder or "none"
    return pairing if ends or after.opening is None else pairing | {"opening": after.opening}


def _reported(played: Played, key: str, when: str, round_number: int) -> Played:
    """Keep these rolls on show, after the pairing's earlier rolls of the same round."""
    pairing = played.campaign["pairings"][key]
    reports = [report for report in pairing["latest"] if report.get("round") == round_number]
    for fact in played.facts[-_REPORTS_KEPT:]:
        reports.append(fact.report(when) | {"round": round_number})
    pairing = pairing | {"latest": reports[-_REPORTS_KEPT:]}
    return played.then(Played(fight.with_pairing(played.campaign, key, pairing)))


def _exchange(campaign: Campaign, key: str, rolls: Sequence[Dice]) -> Played:
    pairing, before = require(campaign["pairings"], key), present(campaign, key)
    condition.check_may_roll(campaign, pairing["a"], pairing["b"])
    order = rolling_order(before)
    thrown = dict(zip(order, map(dice.as_roll, rolls)))
    after, rolled = before.play(thrown["a"], thrown["b"])

    called = {side: names.janus(campaign)[pairing[side]] for side in SIDES}
    sums = []
    for side, total in zip(order, (rolled.a, rolled.b)):
        defends = before.attacker == OTHER[side]
        added = fight.stance(campaign, pairing[side], "defence" if defends else "attack")
        sums.append((called[side], thrown[side], total.spelt_out(added)))
    story = _story(called, before, rolled, after)

    for side, was, now in zip(SIDES, (before.a, before.b), (after.a, after.b)):
        if now.boxes != was.boxes:
            campaign = party.wounded(campaign, pairing[side], now.boxes)
    who = [pairing[side] for side in order]
    topics = rolled.rulings + (INITIATIVE,) * (before.attacker is None)
    topics += ("attacks_on_fallen", "healing") * after.over
    says = house_lookup.table_answers(campaign, *topics)
    fact = Fact(story.title, story.lines, who, sums, story.results, rule=story.rule, says=says)
    return Played(fight.with_pairing(campaign, key, _moved_on(pairing, after)), fact)


def exchange(campaign: Campaign, key: str, first: Dice, second: Dice, when: str = "") -> Played:
    """Make a pairing's next opposed roll. The `first` dice are the attacker's, or else a's."""
    round_number = require(campaign["pairings"], key)["round"]
    return _reported(_exchange(campaign, key, (first, second)), key, when, round_number)


def finish_round(
    campaign: Campaign, key: str, die: dice.Die, thrown: Sequence[Roll] = (), when: str = ""
) -> Played:
    """Roll to the end of a pairing's round. Any dice already `thrown` are used first."""
    pairing = require(campaign["pairings"], key)
    left = list(parsing.each_of_kind("The dice", thrown, Roll))
    label = fight.title(campaign, pairing) + f", round {pairing['round']}" * (not pairing["single"])
    played = Played(campaign, label=label)
    while True:
        rolls = [left.pop(0) if left else janus.roll(die) for _ in SIDES]
        played = played.then(_exchange(played.campaign, key, rolls))
        if played.campaign["pairings"][key]["played"]:
            return _reported(played, key, when, pairing["round"])
