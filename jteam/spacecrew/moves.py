"""The six moves, as data, and the roll that they share."""

from jteam import dice, limits, typed
from jteam.dice import Roll
from jteam.odds import Chance
from jteam.rulings import DEFAULTS, Rulings
from jteam.value import Value
from jteam.working import Term, Working

STATS = ("Cool", "Space", "Tough", "Empathy", "Connection")
CREW_SIZE = "crew size"
BANDS = ("10+", "7-9", "6-")
_RULINGS = {"job": ("crew_size",), "docking": ("docking_stat",)}


class Outcome(Value):
    """What one band of a move means.

    `text` is None where the original is silent. `picks` is how many complications follow, and
    `optional` whether they can be declined. `erases` names a track that loses 1, and `loses`
    is "ship" or "life".
    """

    def __init__(
        self,
        text: str | None,
        picks: int = 0,
        optional: bool = False,
        erases: str = "",
        loses: str = "",
    ) -> None:
        self.text = text
        self.picks = picks
        self.optional = optional
        self.erases = erases
        self.loses = loses


class Move(Value):
    """A move's `name`, its `title`, `when` it is made, and its `outcomes` by band."""

    def __init__(
        self, name: str, title: str, when: str, stat: str, outcomes: tuple[Outcome, ...]
    ) -> None:
        self.name = name
        self.title = title
        self.when = when
        self._stat = stat
        self.outcomes = dict(zip(BANDS, outcomes))
        self.rulings: tuple[str, ...] = _RULINGS.get(name, ())

    def adds(self, rulings: Rulings = DEFAULTS) -> str:
        """The stat that is added to the dice, or "crew size"."""
        if self.name == "docking" and rulings["docking_stat"] == "cool":
            return "Cool"
        return self._stat


_DONE = Outcome("You do it.")
_WORST = Outcome("Expect the worst.")
_SILENT = Outcome(None)

ALL_MOVES = (
    Move(
        "risky",
        "Take a risk",
        "you take a risk",
        "Cool",
        (_DONE, Outcome("Pick one complication.", picks=1), _WORST),
    ),
    Move(
        "job",
        "Lead a job",
        "you head a crew on a job",
        CREW_SIZE,
        (
            _DONE,
            Outcome(
                "Pick: everyone gets away unpaid, or you are paid and take a consequence.",
                picks=1,
                optional=True,
            ),
            _WORST,
        ),
    ),
    Move(
        "docking",
        "Docking Issues",
        "you bring a ship in when conditions are bad",
        "Space",
        (
            _DONE,
            Outcome("Pick two complications.", picks=2),
            Outcome("The ship is wrecked, and the MC goes on from there.", loses="ship"),
        ),
    ),
    Move(
        "dying",
        "Dying",
        "harm reaches 5: you are dying",
        "Tough",
        (
            Outcome("You are barely conscious."),
            Outcome("You glimpse what is beyond death. The MC narrates when you come round."),
            Outcome("You are gone, to “a great perhaps”.", loses="life"),
        ),
    ),
    Move(
        "stress",
        "Stressed out",
        "stress reaches 4: life is miserable",
        "Empathy",
        (
            Outcome("You cope. Erase 1 stress.", erases="stress"),
            Outcome("Suffer a complication.", picks=1),
            _SILENT,
        ),
    ),
    Move(
        "jaded",
        "Jaded",
        "jaded reaches 3: your moral compass goes",
        "Connection",
        (
            Outcome("You hold steady. Erase 1 jaded.", erases="jaded"),
            Outcome("Tell the MC whom you hurt, and how."),
            _SILENT,
        ),
    ),
)
MOVES = {each.name: each for each in ALL_MOVES}
"""The moves by name: risky, job, docking, dying, stress and jaded."""

NAMES = tuple([each.name for each in ALL_MOVES])


def band(total: int) -> str:
    """Read a total as "10+", "7-9" or "6-"."""
    if total >= 10:
        return "10+"
    return "7-9" if total >= 7 else "6-"


def two_dice(rolled: Roll | str | int) -> Roll:
    rolled = dice.as_roll(rolled)
    if rolled.extra:
        raise ValueError("Space Crew has no extra die: boxcars are just a 12.")
    return rolled


def crew_size(aboard: int) -> int:
    """What a job adds when `aboard` people take part, the leader among them."""
    return max(0, aboard - 1)


class MoveResult(Working):
    """A move's `total`, its `band`, and the `outcome` reached."""

    def __init__(self, made: Move, terms: list[Term]) -> None:
        super().__init__(terms, made.rulings)
        self.band = band(self.total)
        self.outcome = made.outcomes[self.band]
        if self.outcome.picks:
            self.rulings += ("consequence" if self.outcome.optional else "one_list",)
        if terms[0].value == dice.BOXCARS:
            self.rulings += ("two_dice",)


def move(
    name: str, modifier: int, rolled: Roll | str | int, rulings: Rulings = DEFAULTS
) -> MoveResult:
    """Resolve a move.

    Examples:
        >>> result = move("docking", 1, "3,4")
        >>> result.band, result.outcome.text
        ('7-9', 'Pick two complications.')
    """
    made = MOVES[typed.choice("The move", name, NAMES)]
    rolled = two_dice(rolled)
    adds = made.adds(rulings)
    added = Term(adds[0].upper() + adds[1:], limits.modifier(modifier))
    return MoveResult(made, [Term("Dice", rolled.natural), added])


def move_odds(modifier: int) -> dict[str, Chance]:
    """The chance of each band.

    Examples:
        >>> print(move_odds(0)["7-9"])
        5/12
    """
    limits.modifier(modifier)
    reached = dice.TWO_DICE.map(lambda natural: BANDS.index(band(natural + modifier)))
    cases = dict(reached.counts)
    return {name: Chance(cases.get(index, 0), reached.out_of) for index, name in enumerate(BANDS)}
