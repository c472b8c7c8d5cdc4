"""Adds a group's own named modifiers, such as "Darkness −2", to a roll."""

from jteam import limits
from jteam.typing_compat import Sequence, TypedDict
from jteam.working import Term, Working


class Bonus(TypedDict):
    """A named modifier, such as "Rifle, +1 to attack".

    `to` is the kind of roll that the `amount` is added to, such as "attack", or "" for every roll.
    """

    name: str
    amount: int
    to: str


def house_terms(bonuses: Sequence[Bonus], *kinds: str) -> list[Term]:
    """Return the bonuses that apply to a roll, each as a `Term` (a labelled number in a sum).

    `kinds` says what the roll is, such as "attack". A bonus applies if it is for one of those
    kinds, or for every roll. So "Rifle, +1 to attack" gives the number 1, labelled "Rifle".
    """
    counted = [each for each in bonuses if not each["to"] or each["to"] in kinds]
    return [Term(each["name"], each["amount"], kind="house") for each in counted]


def with_terms(modifier: Working, more: Sequence[Term]) -> Working:
    """Return a roll's itemised `modifier` with `more` terms added, such as "Rifle +1".

    The new total is capped at plus or minus `limits.MODIFIER`.
    """
    if not more:
        return modifier
    terms = modifier.terms + tuple(more)
    total = sum([term.value for term in terms])
    excess = total - max(-limits.MODIFIER, min(limits.MODIFIER, total))
    if excess:
        # Show the cap as a term of its own, so that the terms still add up to the total.
        terms += (Term("Past the limit", -excess),)
    return Working(terms, modifier.rulings)


def with_house_modifiers(modifier: int, bonuses: Sequence[Bonus], *kinds: str) -> Working:
    """Add the `bonuses` that apply to a roll to `modifier`, and return the itemised sum.

    `kinds` says what the roll is, such as "attack". A bonus applies if it is for one of those
    kinds, or for every roll.
    """
    plain = Working([Term("Modifier", modifier, kind="modifier")])
    return with_terms(plain, house_terms(bonuses, *kinds))
