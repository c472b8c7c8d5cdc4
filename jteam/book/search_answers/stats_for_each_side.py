"""Works out who rolls which stats, in a query about a roll against an opponent.

A *call* is a choice of stats to roll, and may take several words, as in "luck wits". Those words
stay together. In "ann vs bo, luck wits", both Ann and Bo roll luck and wits.
"""

from jteam.book.question_patterns import Question
from jteam.book.search_answers import english_vocabulary, phrase_matching
from jteam.book.search_answers.claims_and_readings import Claim, Claims, call_claims, name_claims
from jteam.book.search_answers.query_terms import Term
from jteam.typing_compat import Sequence

_PRONOUNS = english_vocabulary.ASKER | english_vocabulary.OTHER


def splits_a_call(question: Question, claims: Claims, terms: Sequence[Term]) -> bool:
    """Whether `claims` gives two stats to different sides, with no sign that the side changes.

    Such a sign is a character's name or "vs" between the two stats.
    """
    stats = call_claims(question, claims)
    name_places = [name.place for name in name_claims(claims)]
    for first, second in zip(stats, stats[1:]):
        between = range(first.span.stop, second.span.start)
        side_changes = any(place in name_places or "vs" in terms[place].forms for place in between)
        if first.field != second.field and not side_changes:
            return True
    return False


def with_call_shared(question: Question, claims: Claims, terms: Sequence[Term]) -> Claims:
    """Return `claims`, with a call that is meant for two named characters given to them both.

    The call is not copied to a character whose whole modifier the query gives as a number.
    """
    stats = call_claims(question, claims)
    if not _is_for_both(stats, name_claims(claims), terms):
        return claims
    for field in phrase_matching.call_fields(question):
        # The field for a side's modifier is named after the side: "b" goes with "poles.b".
        modifier_field = field.partition(".")[2]
        has_a_modifier = any(
            each.field == modifier_field and not each.is_a_bonus for each in claims
        )
        if field != stats[0].field and not has_a_modifier:
            claims += tuple([_copied_to(field, claim) for claim in stats])
    return claims


def _copied_to(field: str, claim: Claim) -> Claim:
    copy = Claim(field, claim.text, claim.place, claim.named)
    copy.is_implied = True
    return copy


def _is_for_both(stats: Sequence[Claim], names: Sequence[Claim], terms: Sequence[Term]) -> bool:
    """Whether a query gives just one call, and puts it before or after two characters' names.

    A call between the names, as in "ann luck attacks bo", is only the first character's.
    """
    if len(names) != 2 or not stats or names[0].place < stats[0].place < names[1].place:
        return False
    for first, second in zip(stats, stats[1:]):
        for term in terms[first.span.stop : second.span.start]:
            if term.text in _PRONOUNS or not term.is_filler:
                return False
    return True
