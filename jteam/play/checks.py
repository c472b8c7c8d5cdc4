"""Checks by J Team characters. Each one's latest stays in the campaign, as it was rolled."""

from jteam import dice, janus, parsing, words
from jteam.dice import Dice, Roll
from jteam.hints import Sequence
from jteam.memo import remembered
from jteam.play import condition, names, party
from jteam.play.facts import Fact, Played
from jteam.play.records import CALL, DIFFICULTY, OUTCOME, Campaign, LastCheck
from jteam.value import Value
from jteam.working import Working


class Call(Value):
    """What the SG calls for: `poles`, a `difficulty`, a `skill` by name, and what `boxcars` do."""

    def __init__(
        self,
        poles: str | Sequence[str],
        difficulty: str = "medium",
        skill: str = "",
        boxcars: str = "extra_die",
    ) -> None:
        self.poles = janus.parse_call(poles)
        self.difficulty = DIFFICULTY.parse(difficulty)
        self.skill = names.folded(parsing.as_text("The skill", skill))
        self.boxcars = parsing.choice("Boxcars", boxcars, janus.checks.BOXCARS_OPTIONS)


def modifier(campaign: Campaign, key: str, call: Call) -> Working:
    """A character's modifier for a call."""
    xp = 0
    for skill in party.sheet_of(campaign, key)["skills"].values():
        if call.skill and names.folded(skill["name"]) == call.skill:
            xp = max(xp, skill["xp"])
    return party.modifier(campaign, key, call.poles, xp)


@remembered
def _check(added: int, against: str, natural: int, extra: int | None, boxcars: str) -> janus.Check:
    return janus.check(added, against, Roll(natural, extra), boxcars)


def _made(campaign: Campaign, rolls: Sequence[tuple[str, Roll]], call: Call, when: str) -> Played:
    poles, called = CALL.show(call.poles), names.janus(campaign)
    parsing.as_text("The time", when)
    against = [f"{poles}, against {DIFFICULTY.title(call.difficulty)}"]
    facts: list[Fact] = []
    kept: dict[str, LastCheck] = {}
    for key, rolled in rolls:
        added = modifier(campaign, key, call)
        check = _check(added.total, call.difficulty, rolled.natural, rolled.extra, call.boxcars)
        working, outcome, total = check.spelt_out(added), check.outcome, check.total
        title = f"{called[key]}: {OUTCOME.title(outcome)}, {words.number(total)}"
        results = {"total": str(total), "outcome": outcome}
        facts.append(Fact(title, against, (key,), (("", rolled, working),), results))
        kept[key] = {"call": poles, "difficulty": call.difficulty, "dice": str(rolled),
            "total": total, "outcome": outcome, "when": when}  # fmt: skip
    return Played(campaign | {"checks": campaign["checks"] | kept}, *facts)


def make(campaign: Campaign, key: str, call: Call, rolled: Dice, when: str = "") -> Played:
    """One character makes a check with these dice."""
    party.sheet_of(campaign, key)
    condition.check_may_roll(campaign, key)
    parsing.of_kind("The call", call, Call)
    return _made(campaign, [(key, dice.as_roll(rolled))], call, when)


def roll_for_all(
    campaign: Campaign, keys: Sequence[str], call: Call, die: dice.Die, when: str = ""
) -> Played:
    """Each of these characters who can act makes a check."""
    parsing.of_kind("The call", call, Call)
    roll = janus.roll if call.boxcars == "extra_die" else dice.roll
    keys = parsing.each_of_kind("The characters", keys, str)
    rolls = [(key, roll(die)) for key in keys if not condition.out_of_action(campaign, key)]
    if not rolls:
        raise ValueError("Nobody can act.")
    return Played(campaign, label="Roll for all").then(_made(campaign, rolls, call, when))
