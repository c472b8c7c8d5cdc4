"""Named modifiers that a table has made up, such as "Darkness −2", and how they join a roll."""

from jteam import limits
from jteam.hints import Sequence, TypedDict
from jteam.working import Term, Working


class Bonus(TypedDict):
    """A modifier that the table has named. It counts for the kind of roll `to`, or for all."""

    name: str
    amount: int
    to: str


def house_terms(bonuses: Sequence[Bonus], *kinds: str) -> list[Term]:
    """Those that count for a roll of all these kinds, such as "attack" and "Ranged"."""
    counted = [each for each in bonuses if not each["to"] or each["to"] in kinds]
    return [Term(each["name"], each["amount"], kind="house") for each in counted]


def with_terms(modifier: Working, more: Sequence[Term]) -> Working:
    """A modifier with more terms, held within our limit."""
    if not more:
        return modifier
    total = modifier.total + sum([term.value for term in more])
    excess = total - max(-limits.MODIFIER, min(limits.MODIFIER, total))
    held = (Term("Past the limit", -excess),) * bool(excess)
    return Working(modifier.terms + tuple(more) + held, modifier.rulings)


def with_house_modifiers(modifier: int, bonuses: Sequence[Bonus], *kinds: str) -> Working:
    """A bare modifier, and those of the table's that count."""
    return with_terms(
        Working([Term("Modifier", modifier, kind="modifier")]), house_terms(bonuses, *kinds)
    )
