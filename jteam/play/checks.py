"""Checks by J Team characters. The campaign stores each character's latest check."""

from jteam import dice, janus, parsing, words
from jteam.caching import cached
from jteam.dice import Dice, Roll
from jteam.house_rule_modifiers import Bonus, house_terms, with_terms
from jteam.immutable_value import Value
from jteam.janus.boxcars import PICKS_WITHOUT_A_DIE, boxcars_lines, dice_that_count
from jteam.janus.input_fields import BOXCARS, CALL, DIFFICULTY, HEAD_TO_HEAD, OUTCOME, UNDECIDED
from jteam.janus.rulings import HIGHER_WINS
from jteam.play import condition, display_names, house_rule_lookup, party
from jteam.play.facts import Fact, Played, Rolled, as_answers
from jteam.play.janus_data_types import BoxcarsOutcome, LastCheck
from jteam.play.janus_input_fields import SITUATION
from jteam.play.records import Campaign
from jteam.typing_compat import Callable, Sequence
from jteam.working import Term, Working

chance_of = cached(janus.check_chance)


class Call(Value):
    """A check that the referee asks a character to roll.

    Attributes:
        poles: The stats to roll on, such as ("Physical", "In Close").
        difficulty: How hard the check is, such as "medium".
        skill: The name of the skill to use, or "" for none.
        boxcars: What a double six does. It adds a third die ("extra_die"), always succeeds
            ("automatic"), or gives a special success ("unusual").
        situation: A bonus or penalty for the circumstances.
        named: Any modifiers from the group's house rules, such as "Cover +1".
        gear: Whether the character's own gear counts.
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
        self.skill = display_names.folded(parsing.as_text("The skill", skill))
        self.boxcars = BOXCARS.parse(boxcars)
        self.situation = SITUATION.check(situation)
        self.named = list(parsing.each_of_kind("The modifiers", named, dict))
        self.gear = parsing.of_kind("gear", gear, bool)

    def with_boxcars(self, boxcars: str) -> "Call":
        """Return a copy of this check with `boxcars`, the effect of a double six, changed."""
        return Call(
            poles=self.poles,
            difficulty=self.difficulty,
            skill=self.skill,
            boxcars=boxcars,
            situation=self.situation,
            named=self.named,
            gear=self.gear,
        )


def modifier(campaign: Campaign, key: str, call: Call) -> Working:
    """Return what the character `key` adds to their dice in a check, as an itemised sum.

    The sum covers their stats, skill, wounds, fatigue and gear, and any bonus or penalty in `call`.
    """
    sheet = party.sheet_of(campaign, key)
    xp = 0
    for skill in sheet["skills"].values():
        if call.skill and display_names.folded(skill["name"]) == call.skill:
            xp = max(xp, skill["xp"])
    working = party.modifier(campaign, key, call.poles, xp)
    if not (call.situation or call.named or "gear" in sheet):
        return working

    terms = []
    if call.situation:
        terms.append(Term("Bonus" if call.situation > 0 else "Penalty", call.situation))
    gear = house_rule_lookup.gear_in_use(sheet) if call.gear else []
    terms += house_terms(gear + call.named, "checks", *call.poles)
    return with_terms(working, terms)


@cached
def _cached_check(
    added: int, against: str, natural: int, extra: int | None, boxcars: str
) -> janus.Check:
    return janus.check(added, against, Roll(natural, extra), boxcars)


def record_check(
    campaign: Campaign,
    call: Call,
    *,
    who: Sequence[str],
    against: str,
    rolls: "Sequence[Rolled]",
    outcome: str,
    when: str,
) -> Played:
    """Store a rolled check as the character's latest, and describe it for the log.

    Args:
        who: The id of the character who rolled. If their opponent has a sheet, that id comes next.
        against: What the character had to beat, such as "Guard’s 9".
        rolls: The character's roll, followed by their opponent's roll if there is one.
    """
    key = who[0]
    _, rolled, working = rolls[0]
    poles = CALL.show(call.poles)
    lines = [f"{poles}, against {against}"]
    if outcome not in HEAD_TO_HEAD:
        lines += boxcars_lines(rolled, call.boxcars)
    answers = []
    if campaign["house"]:
        answers = house_rule_lookup.table_answers(campaign, *_topics_of(outcome, rolls))
    fact = Fact(
        f"{display_names.janus(campaign)[key]}: {OUTCOME.title(outcome)},"
        f" {words.number(working.total)}",
        lines,
        who=who,
        rolls=rolls,
        results={"total": str(working.total), "outcome": outcome},
        rule=rule_of(outcome),
        says=answers,
    )

    latest: LastCheck = {
        "call": poles,
        "against": against,
        "dice": str(rolled),
        "total": working.total,
        "outcome": outcome,
        "working": ". ".join(fact.written(parts=False)[1:]),
        "when": parsing.as_text("The time", when),
    }
    if answers:
        latest["says"] = answers
    return Played(campaign | {"checks": campaign["checks"] | {key: latest}}, fact)


def _topics_of(outcome: str, rolls: "Sequence[Rolled]") -> list[str]:
    """Return the names of the rules questions that a check raised, such as "tie".

    These are points where the rules are unclear or silent, so the group may have its own answer.
    """
    topics = [name for _, _, working in rolls for name in working.rulings]
    if outcome in HEAD_TO_HEAD:
        topics.append(HIGHER_WINS)
    if outcome == "tie":
        topics.append("tie")
    return topics


def rule_of(outcome: str) -> str:
    """Return the name of the rule that a check's log entry links to.

    The name is "contest" for a head-to-head roll, and "check" for any other.
    """
    return "contest" if outcome in HEAD_TO_HEAD else "check"


def make(campaign: Campaign, key: str, call: Call, rolled: Dice, when: str = "") -> Played:
    """Resolve a check by the character `key`, and store it as their latest check.

    `call` is what the referee asked them to roll, and `rolled` is their dice. If they rolled a
    double six, `call.boxcars` says what it does.
    """
    thrown = dice.as_roll(rolled)
    parsing.of_kind("The call", call, Call)
    made = _resolve(campaign, key, call, thrown, when)
    if not thrown.boxcars:
        return made
    # Store the outcomes of the other choices too, so that the referee can change their mind.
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
    """Record a check that rolled boxcars on real dice, and log its result as undecided.

    The referee has yet to choose between a third die, an automatic success and an unusual success.
    Every possible outcome is stored with the check.
    """
    call = parsing.of_kind("The call", call, Call).with_boxcars("extra_die")
    rolled = Roll(dice.BOXCARS)
    by_extra_die = [
        _boxcars_outcome(_resolve(campaign, key, call, rolled.with_extra(face), when), key)
        for face in dice.FACES
    ]
    added = modifier(campaign, key, call)
    so_far = _cached_check(added.total, call.difficulty, rolled.natural, None, "automatic")
    made = record_check(
        campaign,
        call,
        who=[key],
        against=DIFFICULTY.title(call.difficulty),
        rolls=[("", rolled, so_far.spelt_out(added))],
        outcome=UNDECIDED,
        when=when,
    )
    picks = {"extra_die": _boxcars_outcome(made, key)}
    for pick in PICKS_WITHOUT_A_DIE:
        other = _resolve(campaign, key, call.with_boxcars(pick), rolled, when)
        picks[pick] = _boxcars_outcome(other, key)
    latest = made.campaign["checks"][key] | {"picks": picks, "by_extra_die": by_extra_die}
    return Played(replace_latest(campaign, key, latest).campaign, *made.facts)


def _boxcars_outcome(check_result: Played, character_id: str) -> BoxcarsOutcome:
    """Return a character's check and its log text, for one way of settling a double six."""
    fact = check_result.facts[0]
    lines = fact.written() + as_answers(fact.says)
    return {
        "check": check_result.campaign["checks"][character_id],
        "title": fact.title,
        "lines": lines,
    }


def check_with_pick(latest: LastCheck, pick: str) -> LastCheck:
    """Return the check `latest`, updated with the referee's choice for its double six.

    `pick` is that choice: "extra_die" (roll a third die), "automatic" (an automatic success) or
    "unusual" (an unusual success).
    """
    picks = latest["picks"]
    check = picks[pick]["check"] | {"picks": picks}
    if "by_extra_die" in latest:
        check["by_extra_die"] = latest["by_extra_die"]
    return check


def awaits_extra_die(latest: LastCheck) -> bool:
    """Whether a check rolled a double six that is still unsettled.

    It is settled once a third die is rolled, or the referee chooses an outcome that needs no die.
    """
    return current_pick(latest) == "extra_die" and "by_extra_die" in latest


def check_with_extra_die(latest: LastCheck, face: int) -> LastCheck:
    """Return the result of a double-six check once its third die has been rolled.

    `latest` is the check, and `face` is the number on the third die.
    """
    outcome = latest["by_extra_die"][dice.FACES.index(face)]
    return outcome["check"] | {"picks": latest["picks"] | {"extra_die": outcome}}


def current_pick(latest: LastCheck) -> str:
    """Return the referee's choice of what the double six in this check does.

    The choice is "extra_die", "automatic" (success) or "unusual" (success). Return "" if the check
    offered no choice.
    """
    for pick in sorted(latest.get("picks", {})):
        if check_with_pick(latest, pick) == latest:
            return pick
    return ""


def _resolve(campaign: Campaign, key: str, call: Call, thrown: Roll, when: str) -> Played:
    """Work out the result of one character's check, and store it.

    If the dice show a double six, `call.boxcars` says what happens.
    """
    added = modifier(campaign, key, call)
    condition.check_may_roll(campaign, key)
    check = _cached_check(added.total, call.difficulty, thrown.natural, thrown.extra, call.boxcars)
    return record_check(
        campaign,
        call,
        who=[key],
        against=DIFFICULTY.title(call.difficulty),
        rolls=[("", thrown, check.spelt_out(added))],
        outcome=check.outcome,
        when=when,
    )


def replace_latest(campaign: Campaign, key: str, check: LastCheck) -> Played:
    """Store `check` as the latest check of the character `key`, without logging anything.

    This is used when the referee changes their mind about what a double six does.
    """
    party.sheet_of(campaign, key)
    parsing.of_kind("The check", check, dict)
    return Played(campaign | {"checks": campaign["checks"] | {key: check}})


def for_all(
    campaign: Campaign, keys: Sequence[str], make_one: Callable[[Campaign, str], Played]
) -> Played:
    """Roll for several characters in turn, and return one result that is undone in one step.

    `make_one(campaign, key)` makes the roll for each character id in `keys`. Characters who cannot
    act are skipped. Raise `ValueError` if that leaves nobody.
    """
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
    """Roll a check for each of these characters who can act."""
    parsing.of_kind("The call", call, Call)
    roll = janus.roll if call.boxcars == "extra_die" else dice.roll
    return for_all(campaign, keys, lambda now, key: make(now, key, call, roll(die), when))
