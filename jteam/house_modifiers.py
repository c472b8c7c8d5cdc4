"""Named modifiers that a table has made up, such as "Darkness −2", and adding them to a roll."""

from jteam import limits
from jteam.hints import Sequence, TypedDict
from jteam.working import Term, Working


class Bonus(TypedDict):
    """A named modifier. `to` is the kind of roll that it counts for, or "" for every roll."""

    name: str
    amount: int
    to: str


def house_terms(bonuses: Sequence[Bonus], *kinds: str) -> list[Term]:
    """Return a term for each bonus that counts for a roll of these kinds, such as "attack"."""
    counted = [each for each in bonuses if not each["to"] or each["to"] in kinds]
    return [Term(each["name"], each["amount"], kind="house") for each in counted]


def with_terms(modifier: Working, more: Sequence[Term]) -> Working:
    """Return a modifier with more terms added.

    If the total would pass `limits.MODIFIER`, a last term brings it back to the limit.
    """
    if not more:
        return modifier
    terms = modifier.terms + tuple(more)
    total = sum([term.value for term in terms])
    excess = total - max(-limits.MODIFIER, min(limits.MODIFIER, total))
    if excess:
        terms += (Term("Past the limit", -excess),)
    return Working(terms, modifier.rulings)


def with_house_modifiers(modifier: int, bonuses: Sequence[Bonus], *kinds: str) -> Working:
    """Return the sum of a plain modifier and the bonuses that count for these kinds of roll."""
    plain = Working([Term("Modifier", modifier, kind="modifier")])
    return with_terms(plain, house_terms(bonuses, *kinds))
