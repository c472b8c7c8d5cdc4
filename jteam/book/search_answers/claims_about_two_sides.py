"""Works out which side of an opposed roll each value in a query belongs to."""

from jteam.book.question_patterns import Question
from jteam.book.search_answers.claims_and_readings import (
    Claim,
    Claims,
    is_optional,
    name_claims,
    sheet_of,
)
from jteam.book.search_answers.find_names_in_query import MODIFIER, SKILL
from jteam.book.search_answers.query_terms import Term
from jteam.typing_compat import Sequence


def places_and_sides(question: Question, claims: Claims) -> list[tuple[int, int]]:
    """Return (position, side) for each value in a search query about a contest.

    The position counts the query's words and numbers from 0. The side is 0 if the value belongs to
    the person asking, or 1 if it belongs to their opponent.
    """
    return [
        (claim.place, side)
        for claim in claims
        if not claim.is_implied
        for side, fields in enumerate(question.sides)
        if claim.field in fields and not _could_affect_either_side(question, claims, claim)
    ]


def contradicts_the_names(question: Question, claims: Claims, terms: Sequence[Term]) -> bool:
    """Whether `claims` gives a name, a skill or a value to the wrong character."""
    if _gives_skill_to_wrong_side(claims):
        return True
    names = name_claims(claims)
    if len(names) == 1:
        return _puts_the_opponent_first(question, claims, terms)
    if not names:
        return False
    # The first name is on side 0. So is what follows it, up to "vs" or the second name.
    start = names[0].place
    versus_places = [place for place in range(start, names[1].place) if "vs" in terms[place].forms]
    end = min(versus_places + [names[1].place])
    return any(
        start <= claim.place < end and claim.field in question.sides[1]
        for claim in claims
        if not (claim.is_implied or claim.names_a_modifier())
    )


def _puts_the_opponent_first(question: Question, claims: Claims, terms: Sequence[Term]) -> bool:
    """Whether the first value is taken as the opponent's, although no "vs" comes before it.

    In "guard +2 hits ann", the +2 is on side 0, because the guard is the one who acts.
    """
    given = places_and_sides(question, claims)
    if not given:
        return False
    place, side = given[0]
    return side == 1 and not any("vs" in term.forms for term in terms[:place])


def _gives_skill_to_wrong_side(claims: Claims) -> bool:
    """Whether `claims` gives one character's skill to the other side."""
    owners = {sheet_of(name.field): name.text for name in name_claims(claims)}
    return any(
        claim.named
        and claim.named.kind == SKILL
        and claim.named.owner != owners.get(sheet_of(claim.field))
        for claim in claims
    )


def _could_affect_either_side(question: Question, claims: Claims, claim: Claim) -> bool:
    """Whether `claim` is a named modifier or a bonus that could belong to either side.

    The fog in "ann vs bo in fog" and the +1 in "ann vs bo, bonus +1" could be Ann's or Bo's.
    """
    if claim.names_a_modifier():
        return True
    names_something_saved = any(each.named for each in claims)
    return claim.is_a_bonus and names_something_saved and is_optional(question, claims, claim)


def with_modifiers_for_both_sides(question: Question, claims: Claims) -> Claims:
    """Return `claims`, changed so that each house-rule modifier applies to both sides."""
    fields = [field for field in question.lists if question.fields.get(field) == MODIFIER]
    changed = []
    shared = []
    for claim in claims:
        is_gear = claim.named and claim.named.owner  # which stays with its owner
        if is_gear or not claim.names_a_modifier():
            changed.append(claim)
        elif claim.text not in shared:
            shared.append(claim.text)
            changed += [Claim(field, claim.text, claim.place, claim.named) for field in fields]
    return tuple(changed)
