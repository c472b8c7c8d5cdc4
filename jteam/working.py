"""How a number came about: labelled terms that add up to it."""

from jteam import parsing
from jteam.hints import Literal, Sequence
from jteam.value import Value

Kind = Literal["dice", "base", "modifier", "added", "house"]

_KINDS: tuple[Kind, ...] = ("added", "dice", "modifier", "base", "house")


class Term(Value):
    """One line of a sum. If it has `parts`, its value is their sum over `divisor`, rounded.

    Its `kind` is "dice", "base" (where a sum without dice starts), "modifier" (one given as a
    single number), "house" (one that the table has named) or "added".
    """

    def __init__(
        self,
        label: str,
        value: int,
        parts: "Sequence[Term]" = (),
        divisor: int = 1,
        kind: Kind = "added",
    ) -> None:
        if not isinstance(label, str) or type(value) is not int or type(divisor) is not int:
            raise ValueError("A term is a label, and whole numbers for its value and divisor.")
        self.label = label
        self.value = value
        self.parts = () if parts == () else parsing.each_of_kind("A term’s parts", parts, Term)
        self.divisor = divisor
        self.kind = kind if kind in _KINDS else parsing.choice("The kind", kind, _KINDS)


class Working(Value):
    """A `total`, the `terms` that make it, and the names of the `rulings` that bore on it."""

    def __init__(self, terms: Sequence[Term], rulings: Sequence[str] = ()) -> None:
        self.terms = parsing.each_of_kind("The terms", terms, Term)
        self.rulings = () if rulings == () else parsing.each_of_kind("The rulings", rulings, str)
        self.total = sum([term.value for term in terms])

    def spelt_out(self, modifier: "Working") -> "Working":
        """This sum, with the terms of `modifier` in place of the single number for it."""
        parsing.of_kind("The modifier", modifier, Working)
        terms: list[Term] = []
        for term in self.terms:
            terms += modifier.terms if term.kind == "modifier" else (term,)
        return Working(terms, modifier.rulings + self.rulings)
