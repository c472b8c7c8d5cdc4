"""Checks against a difficulty, and head-to-head rolls between two sides."""

from jteam import dice, limits, parsing
from jteam.dice import Dice, Roll
from jteam.immutable_value import Value
from jteam.janus.rulings import EXTRA_DIE, EXTRA_ONCE, NO_FUMBLE
from jteam.odds import Chance, Distribution
from jteam.typing_compat import Literal
from jteam.working import Term, Working

Side = Literal["a", "b"]

SIDES: tuple[Side, Side] = ("a", "b")
DIFFICULTIES = ("easy", "medium", "hard")
TARGETS = {"easy": 6, "medium": 8, "hard": 10}
BOXCARS_OPTIONS = ("extra_die", "automatic", "unusual")


def roll(die: dice.Die) -> Roll:
    """Roll two six-sided dice, and add a third die if they show a double six ("boxcars")."""
    rolled = dice.roll(die)
    return rolled.with_extra(die()) if rolled.boxcars else rolled


def every_roll() -> list[tuple[Roll, int]]:
    """Return a (roll, count) pair for each total that the dice can make.

    The count is how many of 216 equally likely throws give that total. The totals run from 2 to 18,
    because a double six adds a third die.
    """
    rolls = [(Roll(natural), cases * 6) for natural, cases in dice.TWO_DICE.counts[:-1]]
    return rolls + [(Roll(dice.BOXCARS, face), 1) for face in dice.FACES]


def _margins(rolls: list[tuple[Roll, int]]) -> Distribution:
    """Return the odds of each difference between two sides' dice, before any modifiers.

    `rolls` has a (roll, number of ways to throw it) pair for each roll that one side can make.
    """
    totals = Distribution([(rolled.total, cases) for rolled, cases in rolls]).counts
    return Distribution([(a - b, m * n) for a, m in totals for b, n in totals])


_ROLLS = every_roll()
MARGINS = _margins(_ROLLS)
"""By how much one side's dice beat the other's, before modifiers."""


def total(rolled: Roll, modifier: int, *more: Term, extra_die: bool = True) -> Working:
    """Return a roll's total as an itemised sum: the dice, the modifier and any `more` numbers.

    A double six also adds its third die, unless `extra_die` is False.
    """
    terms = [Term("Dice", rolled.natural, kind="dice")]
    rulings_used = []
    if rolled.boxcars and extra_die:
        if rolled.extra is None:
            raise ValueError("Boxcars need their extra die.")
        terms.append(Term("Extra die", rolled.extra))
        rulings_used = [EXTRA_DIE, EXTRA_ONCE] if rolled.extra == 6 else [EXTRA_DIE]
    return Working(terms + [Term("Modifier", modifier, kind="modifier")] + list(more), rulings_used)


class Check(Working):
    """The result of a roll against a difficulty: its `total`, its `target` and its `outcome`.

    The `outcome` is "success", "failure" or "unusual" (a special success for a double six).
    """

    def __init__(self, working: Working, target: int, outcome: str) -> None:
        succeeds_on_a_two = working.terms[0].value == 2 and outcome == "success"
        super().__init__(
            working.terms, working.rulings + ((NO_FUMBLE,) if succeeds_on_a_two else ())
        )
        self.target = target
        self.outcome = outcome


def _outcome(rolled: Roll, modifier: int, target: int, boxcars: str) -> str:
    if rolled.boxcars and boxcars != "extra_die":
        return "unusual" if boxcars == "unusual" else "success"
    return "success" if rolled.total + modifier >= target else "failure"


def _target_and_boxcars(modifier: int, difficulty: str, boxcars: str) -> tuple[int, str]:
    """Validate a check's arguments, and return (the total needed to succeed, `boxcars`).

    `boxcars` is what a double six does: "extra_die", "automatic" or "unusual".
    """
    limits.modifier(modifier)
    target = TARGETS[parsing.choice("The difficulty", difficulty, DIFFICULTIES)]
    return target, parsing.choice("Boxcars", boxcars, BOXCARS_OPTIONS)


def check(modifier: int, difficulty: str, rolled: Dice, boxcars: str = "extra_die") -> Check:
    """Return the result of a check, in which the dice plus `modifier` must reach a difficulty.

    `boxcars` is what a double six does. It adds a third die ("extra_die"), succeeds whatever the
    total ("automatic"), or gives a special success ("unusual").

    Examples:
        >>> result = check(-2, "hard", "6,6,1")
        >>> result.total, result.outcome
        (11, 'success')
    """
    target, boxcars = _target_and_boxcars(modifier, difficulty, boxcars)
    rolled = dice.as_roll(rolled)
    working = total(rolled, modifier, extra_die=boxcars == "extra_die")
    return Check(working, target, _outcome(rolled, modifier, target, boxcars))


def check_chance(modifier: int, difficulty: str, boxcars: str = "extra_die") -> Chance:
    """Return the chance that a check succeeds.

    `boxcars` is what a double six does, as in `check`. If it gives a special success ("unusual"),
    that counts as succeeding.

    Examples:
        >>> print(check_chance(3, "hard"))
        7/12
    """
    target, boxcars = _target_and_boxcars(modifier, difficulty, boxcars)
    good = [n for rolled, n in _ROLLS if _outcome(rolled, modifier, target, boxcars) != "failure"]
    return Chance(sum(good), 216)


def winner(margin: int) -> Side | Literal["tie"]:
    """Return who wins an opposed roll in which side a leads by `margin`: "a", "b" or "tie"."""
    if margin == 0:
        return "tie"
    return "a" if margin > 0 else "b"


class Contest(Value):
    """The result of an opposed roll, in which sides `a` and `b` each roll a total.

    `margin` is a's total minus b's. The `outcome` names the winner: "a", "b" or "tie".
    """

    def __init__(self, a: Working, b: Working) -> None:
        self.a = a
        self.b = b
        self.margin = a.total - b.total
        self.outcome = winner(self.margin)
        self.rulings = a.rulings + b.rulings


def contest(a: int, b: int, rolled_a: Dice, rolled_b: Dice) -> Contest:
    """Resolve an opposed roll between modifiers `a` and `b`.

    Examples:
        >>> contest(3, -1, 6, 7).outcome
        'a'
    """
    first = total(dice.as_roll(rolled_a), limits.modifier(a))
    return Contest(first, total(dice.as_roll(rolled_b), limits.modifier(b)))


def lead_chance(lead: int, outcome: str) -> Chance:
    """Return the chance that an opposed roll ends in `outcome`: a win for "a" or "b", or a "tie".

    `lead` is side a's modifier minus side b's.
    """
    return MARGINS.chance(lambda margin: winner(margin + lead) == outcome)


def contest_odds(a: int, b: int) -> dict[str, Chance]:
    """Return the chance of each outcome of an opposed roll: "a", "tie" and "b"."""
    lead = limits.modifier(a) - limits.modifier(b)
    return {outcome: lead_chance(lead, outcome) for outcome in ("a", "tie", "b")}
