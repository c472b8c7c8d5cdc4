"""Itemised sums, such as "Dice 7, Stats +3, Wounds −2", which show how a total was reached."""

from jteam import parsing
from jteam.immutable_value import Value
from jteam.typing_compat import Literal, Sequence

Kind = Literal["dice", "base", "modifier", "added", "house"]

_KINDS: tuple[Kind, ...] = ("added", "dice", "modifier", "base", "house")


class Term(Value):
    """One labelled number in a sum, such as "Modifier +1".

    Args:
        label: The number's name, such as "Modifier".
        value: The number.
        parts: Any smaller terms that show how `value` was reached. The caller must still work
            out `value`, including any rounding.
        divisor: What the sum of the `parts` was divided by. If `value` is (3 + 1) ÷ 2, this is 2.
        kind: One of these:

            - "dice": the total of the dice.
            - "base": the starting number of a sum that has no dice.
            - "modifier": all of a roll's modifiers, combined into one number.
            - "house": a modifier from a house rule.
            - "added": anything else.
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
    """An itemised sum, such as "Dice 7, Modifier +1", whose labelled `terms` add up to `total`.

    `rulings` names the decisions about unclear rules that affected the sum.
    """

    def __init__(self, terms: Sequence[Term], rulings: Sequence[str] = ()) -> None:
        self.terms = parsing.each_of_kind("The terms", terms, Term)
        self.rulings = () if rulings == () else parsing.each_of_kind("The rulings", rulings, str)
        self.total = sum([term.value for term in terms])

    def spelt_out(self, modifier: "Working") -> "Working":
        """Return this sum with its single "Modifier" number replaced by that number's breakdown.

        For example, "Dice 7, Modifier +1" becomes "Dice 7, Stats +3, Wounds −2".
        """
        parsing.of_kind("The modifier", modifier, Working)
        terms: list[Term] = []
        for term in self.terms:
            terms += modifier.terms if term.kind == "modifier" else (term,)
        return Working(terms, modifier.rulings + self.rulings)
