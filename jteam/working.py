"""How a number came about: labelled terms that add up to it."""

from jteam.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Term(Value):
    """One line of a sum. If it has `parts`, its value is their sum over `divisor`, rounded."""

    def __init__(
        self, label: str, value: int, parts: "Sequence[Term]" = (), divisor: int = 1
    ) -> None:
        self.label = label
        self.value = value
        self.parts = tuple(parts)
        self.divisor = divisor


class Working(Value):
    """A `total`, the `terms` that make it, and the names of the `rulings` that bore on it."""

    def __init__(self, terms: "Sequence[Term]", rulings: "Sequence[str]" = ()) -> None:
        self.terms = tuple(terms)
        self.rulings = tuple(rulings)
        self.total = sum([term.value for term in terms])
