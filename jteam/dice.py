"""Rolls of 2d6, and the dice that make them.

A die is any function that returns a face from 1 to 6. The rules never roll by themselves: you pass
them a die or a finished roll.
"""

import hashlib

from jteam import limits, parsing
from jteam.caching import cached
from jteam.immutable_value import Value
from jteam.odds import Distribution
from jteam.typing_compat import Callable, Sequence, TypeAlias

Die = Callable[[], int]

FACES = (1, 2, 3, 4, 5, 6)
BOXCARS = 12
TWO_DICE = Distribution([(first + second, 1) for first in FACES for second in FACES])


class Roll(Value):
    """A roll of two six-sided dice.

    `natural` is the sum of the two dice. `faces` is what each die shows, or is empty if that is not
    known. `extra` is a third die, which can be rolled only after a double six.

    Examples:
        >>> Roll.parse("3,4").total
        7
        >>> roll = Roll.parse("12,2")
        >>> roll.boxcars, roll.extra, roll.total
        (True, 2, 14)
    """

    def __init__(self, natural: int, extra: int | None = None, faces: Sequence[int] = ()) -> None:
        if faces != ():
            _checked_faces(faces)
        limits.within("The total of two dice", natural, 2, BOXCARS)
        if faces and (len(faces) != 2 or sum(faces) != natural):
            raise ValueError(f"Those are not two faces that add up to {natural}.")
        if extra is not None:
            _checked_face(extra)
            if natural != BOXCARS:
                raise ValueError("An extra die is rolled only on boxcars (a double six).")
        self.natural = natural
        self.extra = extra
        self.faces = (6, 6) if natural == BOXCARS else tuple(faces)

    @staticmethod
    def parse(text: str) -> "Roll":
        """Return the `Roll` for text that gives two dice ("3,4") or their total ("7").

        A roll of two sixes can have an extra die, which is written last. If that die shows 2, write
        "6,6,2" or "12,2".
        """
        clean = parsing.normalise("The roll", text)
        for separator in (",", ";", "+", "&", "/", "and"):
            clean = clean.replace(separator, " ")
        words = clean.split()
        if not 1 <= len(words) <= 3 or not all(parsing.is_digits(word) for word in words):
            given = parsing.quoted(text)
            raise ValueError(f"Give dice as faces (3,4) or a total (7), not {given}.")
        numbers = [int(word) for word in words]
        if len(numbers) == 1:
            return Roll(numbers[0])
        if len(numbers) == 2 and numbers[0] == BOXCARS:
            return Roll(BOXCARS, numbers[1])
        if len(numbers) == 2 and 6 < numbers[0] < BOXCARS:
            raise ValueError(
                f"A die has faces 1 to 6, not {numbers[0]}. If {numbers[0]} is the total, give it"
                " alone: an extra die is rolled only on boxcars."
            )
        extra = numbers[2] if len(numbers) == 3 else None
        return Roll(numbers[0] + numbers[1], extra, numbers[:2])

    @property
    def boxcars(self) -> bool:
        """Whether both dice show a six, for a total of 12 before anything is added."""
        return self.natural == BOXCARS

    @property
    def total(self) -> int:
        """The sum of the two dice and any extra die."""
        return self.natural + (self.extra or 0)

    def with_extra(self, face: int) -> "Roll":
        """Return a copy of this double six ("boxcars"), with a third die that shows `face`."""
        return Roll(self.natural, _checked_face(face))

    def __str__(self) -> str:
        numbers = self.faces or (self.natural,)
        if self.extra:
            numbers += (self.extra,)
        return ",".join([str(number) for number in numbers])


Dice: TypeAlias = "Roll | str | int"
"""Dice as a `Roll`, a total such as 7, or text such as "6,6,2"."""


def _checked_face(face: int) -> int:
    if type(face) is not int or face not in FACES:
        raise ValueError(f"A die has faces 1 to 6, not {face}.")
    return face


def _checked_faces(faces: Sequence[int]) -> list[int]:
    return [_checked_face(face) for face in parsing.each_of_kind("The faces", faces, int)]


@cached
def _roll_of(first: int, second: int) -> Roll:
    return Roll(first + second, None, (first, second))


def as_roll(roll: Dice) -> Roll:
    if isinstance(roll, Roll):
        return roll
    return Roll.parse(roll) if isinstance(roll, str) else Roll(roll)


def roll(die: Die) -> Roll:
    """Roll 2d6 with `die`.

    Examples:
        >>> print(roll(given([3, 4])))
        3,4
    """
    parsing.function("A die", die)
    return _roll_of(_checked_face(die()), _checked_face(die()))


def given(faces: Sequence[int]) -> Die:
    """Return a die that shows these faces in turn, to replay a game or to test a rule."""
    remaining = _checked_faces(faces)

    def die() -> int:
        if not remaining:
            raise ValueError("The given dice have run out.")
        return remaining.pop(0)

    return die


def seeded(seed: str) -> Die:
    """Return a fair die that gives the same faces for the same seed, on every interpreter.

    For dice that nobody can foresee, seed it with `secrets.token_hex()`.
    """
    parsing.of_kind("The seed", seed, str)
    unused: list[int] = []
    blocks = 0

    def die() -> int:
        nonlocal blocks
        while not unused:
            blocks += 1
            digest = hashlib.sha256(f"{blocks}:{seed}".encode()).digest()
            # 252 is the largest multiple of six in a byte; the rest would favour low faces.
            unused.extend([byte % 6 + 1 for byte in digest if byte < 252])
        return unused.pop()

    return die
