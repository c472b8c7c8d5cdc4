"""Dice as players write them, such as `d20`, `2d6+1`, `4d6kh3`, `4dF` and `d66`."""

import re

from jteam import limits, parsing, words
from jteam.book.any_dice import combinatorics
from jteam.caching import cached
from jteam.dice import FACES, Die
from jteam.immutable_value import Value
from jteam.odds import Chance
from jteam.typing_compat import Sequence

MOST_DICE = 20
MOST_SIDES = 1000
MOST_KEPT_SIDES = 120
"""If only some dice are kept, the number kept times their sides may be at most this."""

_NOTATION = re.compile(r"^([0-9]*)d([0-9]+|f|%)(k[hl]?)?([0-9]*)([-+][0-9]+)?$")
_FUDGE_FACES = {"-": -1, "0": 0, "+": 1}
_NAMED_DICE = {"f": (-1, 0, 1), "%": tuple(range(1, 101))}
_D66_TOTALS = [10 * tens + units for tens in FACES for units in FACES]


def roll_one(die: Die, sides: int) -> int:
    """Roll a fair die with any number of `sides`, using only the six-sided `die`."""
    while True:
        value = 0
        span = 1
        # Roll until there are enough equally likely results. Ten sides need two rolls, giving 36.
        while span < sides:
            value = value * len(FACES) + die() - 1
            span *= len(FACES)
        # The faces must share the results equally. Ten faces share 30, and the other 6 start again.
        if value < span - span % sides:
            return value % sides + 1


def _is_fudge_signs(text: str) -> bool:
    """Whether text lists the faces of Fudge dice (plus, minus or blank), such as "+ + 0 -".

    "+0" on its own does not count, because it means a total of zero.
    """
    has_only_signs = not text.replace(" ", "").strip("+-0")
    return has_only_signs and ("+" in text or "-" in text) and text != "+0"


def read_numbers(text: str) -> tuple[int, ...]:
    """Read typed dice, such as "3,4", "3 and 4" or "7". Fudge dice may be typed as "+ + 0 -"."""
    clean = parsing.normalise("Dice", text)
    for separator in (",", ";", "&", "/", "and"):
        clean = clean.replace(separator, " ")
    if _is_fudge_signs(clean):
        return tuple([_FUDGE_FACES[sign] for sign in clean.replace(" ", "")])
    parts = clean.replace("+", " ").split()
    for part in parts:
        if not parsing.is_digits(part[1:] if part[0] == "-" else part):
            raise ValueError(
                f"Give dice as faces (3,4) or a total (7), not {parsing.quoted(text)}."
            )
    return tuple([int(part) for part in parts])


def _percentile(tens: int, units: int) -> int:
    """Add up the tens die and the units die of a d100 roll, so 70 and 5 give 75."""
    if tens not in range(0, 100, 10) or not 0 <= units <= 9:
        raise ValueError("Give a d100 as one number, such as 75, or as tens and units: 70,5.")
    return tens + units


class Throw(Value):
    """Dice that have been rolled.

    Attributes:
        faces: What each die shows. It is empty if the reader gave only a total.
        natural: The total of the kept dice, before any bonus.
        total: The same, with any fixed bonus.
    """

    def __init__(self, faces: Sequence[int], natural: int, total: int) -> None:
        self.faces = tuple(faces)
        self.natural = natural
        self.total = total


class DiceExpression(Value):
    """A parsed dice formula, such as "4d6kh3+1": the dice to roll, which to keep, and a bonus.

    Make one with `parse`.

    Examples:
        >>> advantage = DiceExpression.parse("2d20kh1")
        >>> print(advantage.chance(low=11))
        3/4
        >>> advantage.read([3, 17]).total
        17
    """

    def __init__(self, count: int, die: str, keep: str = "", kept: int = 0, bonus: int = 0) -> None:
        self.count = limits.within("The number of dice", count, 1, MOST_DICE)
        self.die_kind = die
        """What follows the "d": a number of sides, "f" for Fudge dice, or "%"."""
        self.keep_rule = keep
        """"kh" to keep the highest dice, "kl" to keep the lowest, or "" to keep them all."""
        self.kept = limits.within("The number of dice to keep", kept, 1, count) if keep else count
        self.bonus = limits.within("The bonus", bonus, -MOST_SIDES, MOST_SIDES)
        self.is_d66 = die == "66"
        if self.is_d66 and (count > 1 or keep):
            raise ValueError("A d66 is two six-sided dice, read as tens and units. Roll only one.")
        if die not in _NAMED_DICE:
            limits.within("The number of sides", int(die), 2, MOST_SIDES)
        if self.kept < count and self.kept * len(self.faces) > MOST_KEPT_SIDES:
            raise ValueError(
                f"The number of dice kept, times their sides, may be at most {MOST_KEPT_SIDES}."
                f" Here it is {self.kept * len(self.faces)}."
            )

    @staticmethod
    def parse(text: str) -> "DiceExpression":
        """Read dice such as "d20", "3d6", "2d20kh1", "4d6kl3", "4dF", "d100", "d66" or "2d6+1"."""
        return _parse(text)

    def with_count(self, count: int) -> "DiceExpression":
        """Return the same expression for another number of dice."""
        return DiceExpression(
            count, self.die_kind, self.keep_rule, min(self.kept, count), self.bonus
        )

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        keep = f"{self.keep_rule}{self.kept}" if self.keep_rule else ""
        bonus = words.signed(self.bonus) if self.bonus else ""
        return f"{count}d{self.die_kind.upper()}{keep}{bonus}"

    def in_words(self) -> str:
        """Return the dice as a reader would say them, such as "4d6, keeping the highest 3"."""
        if self.kept == self.count:
            return str(DiceExpression(self.count, self.die_kind, bonus=self.bonus))
        end = "highest" if self.keep_rule == "kh" else "lowest"
        how_many = f" {self.kept}" if self.kept > 1 else ""
        bonus = f", {words.signed(self.bonus)}" if self.bonus else ""
        return f"{self.count}d{self.die_kind.upper()}, keeping the {end}{how_many}{bonus}"

    @property
    def faces(self) -> Sequence[int]:
        """The numbers on one die, from the lowest up."""
        if self.die_kind in _NAMED_DICE:
            return _NAMED_DICE[self.die_kind]
        return FACES if self.is_d66 else range(1, int(self.die_kind) + 1)

    @property
    def thrown(self) -> int:
        """How many physical dice are thrown. A d66 takes two."""
        return 2 if self.is_d66 else self.count

    @property
    def naturals(self) -> Sequence[int]:
        """Every total that the dice can come to before the bonus, from the lowest up."""
        if self.is_d66:
            return _D66_TOTALS
        return range(self.kept * self.faces[0], self.kept * self.faces[-1] + 1)

    def kept_faces(self, faces: Sequence[int]) -> list[int]:
        """Return the rolled faces that count in the total, such as the highest 3 for 4d6kh3."""
        if not self.keep_rule:
            return list(faces)
        return sorted(faces, reverse=self.keep_rule == "kh")[: self.kept]

    def roll(self, die: Die) -> Throw:
        """Roll these dice, and return their faces and total.

        `die` is a function that returns a random number from 1 to 6. It is used to simulate dice
        with any number of sides.
        """
        sides = len(self.faces)
        return self.read([self.faces[roll_one(die, sides) - 1] for _ in range(self.thrown)])

    def read(self, numbers: Sequence[int]) -> Throw:
        """Make a `Throw` from the numbers that a reader entered: each die's face, or their total.

        For 2d6, both [3, 4] and [7] will do. Raise a `ValueError` if these dice cannot give the
        numbers.
        """
        if len(numbers) == 2 and self.thrown == 1 and self.faces[-1] == 100:
            numbers = [_percentile(numbers[0], numbers[1])]
        if len(numbers) == self.thrown:
            faces = [self._checked_face(number) for number in numbers]
            natural = 10 * faces[0] + faces[1] if self.is_d66 else sum(self.kept_faces(faces))
            return Throw(faces, natural, natural + self.bonus)
        if len(numbers) != 1:
            wanted = "one number" if self.thrown == 1 else f"{self.thrown} faces or one total"
            raise ValueError(f"For {self}, give {wanted}, not {len(numbers)} numbers.")
        if numbers[0] not in self.naturals:
            raise ValueError(f"The dice of {self} cannot come to {words.number(numbers[0])}.")
        return Throw((), numbers[0], numbers[0] + self.bonus)

    def _checked_face(self, face: int) -> int:
        lowest = self.faces[0]
        highest = self.faces[-1]
        if face == 0 and highest in (10, 100):
            return highest  # Real dice show 0 for ten, and 00 for a hundred.
        if not lowest <= face <= highest:
            span = f"{words.number(lowest)} to {highest}"
            raise ValueError(f"These dice have faces from {span}, not {words.number(face)}.")
        return face

    def chance(self, low: int | None = None, high: int | None = None) -> Chance:
        """Return the exact chance of a total from `low` to `high`. Either end can be left open."""
        return self.chance_within([(low, high)])

    def chance_within(self, spans: Sequence[tuple[int | None, int | None]]) -> Chance:
        """Return the exact chance that the total falls in any of these ranges.

        Each range is (lowest, highest), inclusive, with None for an open end. The ranges must not
        overlap.
        """
        every_throw = len(self.faces) ** self.thrown
        throws = 0
        for low, high in spans:
            up_to_high = every_throw if high is None else self._throws_up_to(high)
            throws += max(0, up_to_high - (0 if low is None else self._throws_up_to(low - 1)))
        return Chance(throws, every_throw)

    def _throws_up_to(self, total: int) -> int:
        natural = total - self.bonus
        if self.is_d66:
            return len([each for each in _D66_TOTALS if each <= natural])
        # The counting is for dice that are numbered from 1, which Fudge dice are not.
        from_one = natural + self.kept * (1 - self.faces[0])
        return _count_throws_up_to(self.count, len(self.faces), self.keep_rule, self.kept, from_one)


@cached
def _count_throws_up_to(count: int, sides: int, keep: str, kept: int, total: int) -> int:
    if kept == count:
        return combinatorics.sums_up_to(count, sides, total)
    if keep == "kh":
        return combinatorics.highest_up_to(count, sides, kept, total)
    return combinatorics.lowest_up_to(count, sides, kept, total)


@cached
def _parse(text: str) -> DiceExpression:
    clean = parsing.normalise("Dice", text)
    for sign in "+-":
        clean = sign.join([part.strip() for part in clean.split(sign)])
    found = _NOTATION.match(clean)
    if not found or (found.group(4) and not found.group(3)):
        raise ValueError(
            f"Write dice like d20, 2d6+1, 2d20kh1, 4d6kl3, 4dF or d66, not {parsing.quoted(text)}."
        )
    count, die, keep, kept, bonus = [found.group(group) or "" for group in range(1, 6)]
    keep = "kh" if keep == "k" else keep
    return DiceExpression(int(count or "1"), die, keep, int(kept or "1"), int(bonus or "0"))
