"""Checks by J Team characters. Each one's latest stays in the campaign, as it was rolled."""

from jteam import dice, janus, parsing, words
from jteam.caching import cached
from jteam.dice import Dice, Roll
from jteam.hints import Callable, Sequence
from jteam.house_modifiers import Bonus, house_terms, with_terms
from jteam.janus.boxcars import PICKS_WITHOUT_A_DIE, boxcars_lines, dice_that_count
from jteam.janus.fields import BOXCARS, CALL, DIFFICULTY, HEAD_TO_HEAD, OUTCOME, UNDECIDED
from jteam.janus.rulings import HIGHER_WINS
from jteam.play import condition, house_lookup, names, party
from jteam.play.facts import Fact, Played, Rolled, as_answers
from jteam.play.janus_fields import SITUATION
from jteam.play.janus_records import BoxcarsOutcome, LastCheck
from jteam.play.records import Campaign
from jteam.value import Value
from jteam.working import Term, Working

chance_of = cached(janus.check_chance)


class Call(Value):
    """What the SG calls for: `poles`, a `difficulty`, a `skill` by name, and what `boxcars` do.

    `situation` is a plus or minus for the circumstances, which is a table aid. `named` are
    the table's modifiers that it is given, beside each character's own gear unless `gear` is False.
    """

    def __init__(
        self,
        poles: str | Sequence[str],
        difficulty: str = "medium",
        skill: str = "",
        boxcars: str = "extra_die",
        situation: int = 0,
        named: Sequence[Bonus] = (),
        gear: bool = True,
    ) -> None:
        self.poles = janus.parse_call(poles)
        self.difficulty = DIFFICULTY.parse(difficulty)
        self.skill = names.folded(parsing.as_text("The skill", skill))
        self.boxcars = BOXCARS.parse(boxcars)
        self.situation = SITUATION.check(situation)
        self.named = list(parsing.each_of_kind("The modifiers", named, dict))
        self.gear = parsing.of_kind("gear", gear, bool)

    def with_boxcars(self, boxcars: str) -> "Call":
        """Return the same call with another pick for boxcars."""
        return Call(
            self.poles, self.difficulty, self.skill, boxcars, self.situation, self.named, self.gear
        )


def modifier(campaign: Campaign, key: str, call: Call) -> Working:
    """A character's modifier for a call."""
    xp, sheet = 0, party.sheet_of(campaign, key)
    for skill in sheet["skills"].values():
        if call.skill and names.folded(skill["name"]) == call.skill:
            xp = max(xp, skill["xp"])
    working = party.modifier(campaign, key, call.poles, xp)
    if not (call.situation or call.named or "gear" in sheet):
        return working
    named = house_terms(
        house_lookup.gear_in_use(sheet) * call.gear + call.named, "checks", *call.poles
    )
    label = "Bonus" if call.situation > 0 else "Penalty"
    return with_terms(working, [Term(label, call.situation)] * bool(call.situation) + named)


@cached
def _check(added: int, against: str, natural: int, extra: int | None, boxcars: str) -> janus.Check:
    return janus.check(added, against, Roll(natural, extra), boxcars)


def told(
    campaign: Campaign,
    who: Sequence[str],
    call: Call,
    against: str,
    sums: "Sequence[Rolled]",
    outcome: str,
    when: str,
) -> Played:
    """A check that the first of `who` has made, as a fact and as their latest."""
    poles, total = CALL.show(call.poles), sums[0][2].total
    title = f"{names.janus(campaign)[who[0]]}: {OUTCOME.title(outcome)}, {words.number(total)}"
    results, lines = {"total": str(total), "outcome": outcome}, [f"{poles}, against {against}"]
    if outcome not in HEAD_TO_HEAD:
        lines += boxcars_lines(sums[0][1], call.boxcars)
    says = (
        house_lookup.table_answers(campaign, *topics_of(outcome, sums)) if campaign["house"] else []
    )
    fact = Fact(title, lines, who, sums, results, rule=rule_of(outcome), says=says)
    last: LastCheck = {"call": poles, "against": against, "dice": str(sums[0][1]), "total": total,
        "outcome": outcome, "working": ". ".join(fact.written(parts=False)[1:]),
        "when": parsing.as_text("The time", when)}  # fmt: skip
    if says:
        last["says"] = says
    return Played(campaign | {"checks": campaign["checks"] | {who[0]: last}}, fact)


def topics_of(outcome: str, sums: "Sequence[Rolled]") -> list[str]:
    """The gaps and rulings that bear on a check."""
    used = [name for _, _, working in sums for name in working.rulings]
    return used + [HIGHER_WINS] * (outcome in HEAD_TO_HEAD) + ["tie"] * (outcome == "tie")


def rule_of(outcome: str) -> str:
    return "contest" if outcome in HEAD_TO_HEAD else "check"


def make(campaign: Campaign, key: str, call: Call, rolled: Dice, when: str = "") -> Played:
    """One character makes a check with these dice.

    Boxcars count as the call says. The latest check also keeps what each other pick would give.
    """
    thrown = dice.as_roll(rolled)
    made = _resolve(campaign, key, parsing.of_kind("The call", call, Call), thrown, when)
    if not thrown.boxcars:
        return made
    picks = {call.boxcars: _boxcars_outcome(made, key)}
    for pick, _ in BOXCARS.options:
        if pick not in picks and (thrown.extra or pick != "extra_die"):
            other = _resolve(
                campaign, key, call.with_boxcars(pick), dice_that_count(thrown, pick), when
            )
            picks[pick] = _boxcars_outcome(other, key)
    latest = made.campaign["checks"][key] | {"picks": picks}
    return Played(replace_latest(campaign, key, latest).campaign, *made.facts)


def make_undecided(campaign: Campaign, key: str, call: Call, when: str = "") -> Played:
    """One character has rolled boxcars with real dice, and the SG has yet to say what they do.

    The roll is logged as undecided. The latest check keeps what each pick and extra die would give.
    """
    call = parsing.of_kind("The call", call, Call).with_boxcars("extra_die")
    rolled = Roll(dice.BOXCARS)
    by_extra_die = [
        _boxcars_outcome(_resolve(campaign, key, call, rolled.with_extra(face), when), key)
        for face in dice.FACES
    ]
    added = modifier(campaign, key, call)
    so_far = _check(added.total, call.difficulty, rolled.natural, None, "automatic")
    sums, against = (("", rolled, so_far.spelt_out(added)),), DIFFICULTY.title(call.difficulty)
    made = told(campaign, (key,), call, against, sums, UNDECIDED, when)
    picks = {"extra_die": _boxcars_outcome(made, key)}
    for pick in PICKS_WITHOUT_A_DIE:
        other = _resolve(campaign, key, call.with_boxcars(pick), rolled, when)
        picks[pick] = _boxcars_outcome(other, key)
    latest = made.campaign["checks"][key] | {"picks": picks, "by_extra_die": by_extra_die}
    return Played(replace_latest(campaign, key, latest).campaign, *made.facts)


def _boxcars_outcome(made: Played, key: str) -> BoxcarsOutcome:
    fact = made.facts[0]
    lines = fact.written() + as_answers(fact.says)
    return {"check": made.campaign["checks"][key], "title": fact.title, "lines": lines}


def check_with_pick(latest: LastCheck, pick: str) -> LastCheck:
    """Return a check that came up boxcars, with the outcome that this pick gives it."""
    picks = latest["picks"]
    check = picks[pick]["check"] | {"picks": picks}
    if "by_extra_die" in latest:
        check["by_extra_die"] = latest["by_extra_die"]
    return check


def awaits_extra_die(latest: LastCheck) -> bool:
    """Whether this check is boxcars that have neither their extra die nor another pick."""
    return current_pick(latest) == "extra_die" and "by_extra_die" in latest


def check_with_extra_die(latest: LastCheck, face: int) -> LastCheck:
    """Return a check that awaits its extra die, with the outcome that this face gives it."""
    outcome = latest["by_extra_die"][dice.FACES.index(face)]
    return outcome["check"] | {"picks": latest["picks"] | {"extra_die": outcome}}


def current_pick(latest: LastCheck) -> str:
    """Return the SG's pick for this check, or "" if there is none to make."""
    for pick in sorted(latest.get("picks", {})):
        if check_with_pick(latest, pick) == latest:
            return pick
    return ""


def _resolve(campaign: Campaign, key: str, call: Call, thrown: Roll, when: str) -> Played:
    added = modifier(campaign, key, call)
    condition.check_may_roll(campaign, key)
    check = _check(added.total, call.difficulty, thrown.natural, thrown.extra, call.boxcars)
    sums, against = (("", thrown, check.spelt_out(added)),), DIFFICULTY.title(call.difficulty)
    return told(campaign, (key,), call, against, sums, check.outcome, when)


def replace_latest(campaign: Campaign, key: str, check: LastCheck) -> Played:
    """Replace a character's latest check with the same roll under another pick for boxcars."""
    party.sheet_of(campaign, key)
    parsing.of_kind("The check", check, dict)
    return Played(campaign | {"checks": campaign["checks"] | {key: check}})


def for_all(
    campaign: Campaign, keys: Sequence[str], make_one: Callable[[Campaign, str], Played]
) -> Played:
    facts: list[Fact] = []
    for key in parsing.each_of_kind("The characters", keys, str):
        if not condition.out_of_action(campaign, key):
            made = make_one(campaign, key)
            campaign = made.campaign
            facts += made.facts
    if not facts:
        raise ValueError("Nobody here is able to roll.")
    return Played(campaign, *facts, label="Roll for all")


def roll_for_all(
    campaign: Campaign, keys: Sequence[str], call: Call, die: dice.Die, when: str = ""
) -> Played:
    """Each of these characters who can act makes a check."""
    parsing.of_kind("The call", call, Call)
    roll = janus.roll if call.boxcars == "extra_die" else dice.roll
    return for_all(campaign, keys, lambda now, key: make(now, key, call, roll(die), when))
