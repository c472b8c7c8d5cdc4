"""Exact odds, as counts of equally likely cases."""

from jteam import limits, parsing
from jteam.hints import Callable, Iterable
from jteam.value import Value


class Chance(Value):
    """Something that happens in `cases` of `out_of` equally likely cases, in lowest terms.

    Examples:
        >>> print(Chance(21, 36))
        7/12
        >>> float(Chance(9, 36))
        0.25
    """

    def __init__(self, cases: int, out_of: int) -> None:
        common = limits.whole("The number of cases", out_of)
        rest = limits.within("The cases that count", cases, 0, out_of)
        if not out_of:
            raise ValueError("A chance needs at least one case.")
        while rest:
            common, rest = rest, common % rest
        self.cases = cases // common
        self.out_of = out_of // common

    def __float__(self) -> float:
        return self.cases / self.out_of

    def __str__(self) -> str:
        return f"{self.cases}/{self.out_of}"


class Distribution(Value):
    """How many of `out_of` equally likely cases give each whole number, as `counts`."""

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
        """The chance of an outcome for which `happens` is true."""
        parsing.function("The test", happens)
        return Chance(sum([n for outcome, n in self.counts if happens(outcome)]), self.out_of)

    def map(self, rule: Callable[[int], int]) -> "Distribution":
        """The distribution of `rule(outcome)`."""
        parsing.function("The rule", rule)
        return Distribution([(rule(outcome), cases) for outcome, cases in self.counts])

    @property
    def mean(self) -> float:
        """The average outcome."""
        return sum([outcome * cases for outcome, cases in self.counts]) / self.out_of
