"""Exact odds, as counts of equally likely cases."""

from jteam import limits, parsing
from jteam.immutable_value import Value
from jteam.typing_compat import ON_MICROPYTHON, TYPE_CHECKING, Callable, Iterable

if TYPE_CHECKING or not ON_MICROPYTHON:
    from jteam.ratio import Fraction, Ratio
else:

    class Ratio:
        """A minimal fraction for MicroPython. To calculate with it, use `float(ratio)`."""

        def __new__(cls, numerator: int, denominator: int) -> "Ratio":
            # Euclid's algorithm finds the greatest common divisor.
            common = denominator
            rest = numerator
            while rest:
                common, rest = rest, common % rest
            ratio = object.__new__(cls)
            ratio.numerator = numerator // common
            ratio.denominator = denominator // common
            return ratio

        def __float__(self) -> float:
            return self.numerator / self.denominator

        def __bool__(self) -> bool:
            return self.numerator != 0

        def __eq__(self, other: object) -> bool:
            return isinstance(other, (int, float, Ratio)) and float(self) == float(other)

        def __hash__(self) -> int:
            return hash(float(self))

    Fraction = Ratio


class Chance(Ratio):
    """A probability of `cases` in `out_of` equally likely cases, kept in lowest terms.

    A chance is a number, which you can multiply, compare and format.

    Examples:
        >>> print(Chance(21, 36))
        7/12
        >>> float(Chance(9, 36))
        0.25
    """

    def __new__(cls, cases: int | Fraction, out_of: int = 1) -> Ratio:  # type: ignore[misc]
        if isinstance(cases, Fraction):
            # `statistics` builds its result by calling the class of its data with a fraction.
            return Ratio(cases, out_of)
        limits.whole_number("The number of cases", out_of)
        limits.within("The cases that count", cases, 0, out_of)
        if not out_of:
            raise ValueError("A chance needs at least one case.")
        return Ratio.__new__(cls, cases, out_of)

    def __init__(self, cases: int, out_of: int = 1) -> None:
        self.cases = self.numerator
        self.out_of = self.denominator

    def __str__(self) -> str:
        return f"{self.cases}/{self.out_of}"

    def __repr__(self) -> str:
        return f"Chance(cases={self.cases}, out_of={self.out_of})"


class Distribution(Value):
    """The odds of each outcome of a roll, where an outcome is a whole number.

    `counts` pairs each outcome with how many of the `out_of` equally likely cases give it.
    """

    def __init__(self, weighted: Iterable[tuple[int, int]]) -> None:
        counts: dict[int, int] = {}
        try:
            for outcome, cases in weighted:
                if type(outcome) is not int or type(cases) is not int:
                    raise TypeError
                counts[outcome] = counts.get(outcome, 0) + cases
        except TypeError:
            raise ValueError("A distribution is pairs of whole numbers: outcome, cases.") from None
        if not counts:
            raise ValueError("A distribution needs at least one outcome.")
        self.counts = tuple(sorted(counts.items()))
        self.out_of = sum(counts.values())

    def chance(self, happens: Callable[[int], bool]) -> Chance:
        """Return the chance of an outcome for which `happens(outcome)` is true."""
        parsing.function("The test", happens)
        return Chance(sum([n for outcome, n in self.counts if happens(outcome)]), self.out_of)

    def map(self, rule: Callable[[int], int]) -> "Distribution":
        """Return the distribution of `rule(outcome)`."""
        parsing.function("The rule", rule)
        return Distribution([(rule(outcome), cases) for outcome, cases in self.counts])

    @property
    def mean(self) -> float:
        """The average outcome."""
        return sum([outcome * cases for outcome, cases in self.counts]) / self.out_of
