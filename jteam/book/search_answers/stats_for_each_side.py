"""Works out who rolls which stats, in a query about a roll against an opponent.

A *call* is a choice of stats to roll, and may take several words, as in "luck wits". Those words
stay together. In "ann vs bo, luck wits", both Ann and Bo roll luck and wits.
"""

from jteam.book.question_patterns import Question
from jteam.book.search_answers import english_vocabulary, phrase_matching
from jteam.book.search_answers.claims_and_readings import (
    Claim,
    Claims,
    call_claims,
    name_claims,
    sheet_of,
)
from jteam.book.search_answers.query_terms import Term
from jteam.typing_compat import Sequence

_PRONOUNS = english_vocabulary.ASKER | english_vocabulary.OTHER


def splits_a_call(question: Question, claims: Claims, terms: Sequence[Term]) -> bool:
    """Whether two neighbouring stats go to different sides, with no name or "vs" between them."""
    stats = call_claims(question, claims)
    name_places = [name.place for name in name_claims(claims)]
    for first, second in zip(stats, stats[1:]):
        between = range(first.span.stop, second.span.start)
        side_changes = any(place in name_places or "vs" in terms[place].forms for place in between)
        if first.field != second.field and not side_changes:
            return True
    return False


def has_skill_without_stats(question: Question, claims: Claims) -> bool:
    """Whether a character uses a skill but rolls no stats, so that the skill would not count."""
    given = [claim.field for claim in claims]
    return any(
        "skill." + sheet_of(field) in given and field not in given
        for field in phrase_matching.call_fields(question)
    )


def with_call_shared(question: Question, claims: Claims, terms: Sequence[Term]) -> Claims:
    """If the query gives one call for two named characters, copy it to the other character.

    The call is not copied to a character whose whole modifier the query gives as a number.
    """
    stats = call_claims(question, claims)
    if not _is_for_both(stats, name_claims(claims), terms):
        return claims
    # The field for a side's modifier has the same name as that side's sheet.
    given_outright = [claim.field for claim in claims if not claim.is_a_bonus]
    for field in phrase_matching.call_fields(question):
        if field != stats[0].field and sheet_of(field) not in given_outright:
            for stat in stats:
                claims += (Claim(field, stat.text, stat.place, stat.named, is_implied=True),)
    return claims


def _is_for_both(stats: Sequence[Claim], names: Sequence[Claim], terms: Sequence[Term]) -> bool:
    """Whether a query names two characters and gives one call, without saying whose it is."""
    if len(names) != 2 or not stats:
        return False
    start = stats[0].span.start
    is_between_names = names[0].place < start < names[1].place  # "ann luck attacks bo"
    follows_a_pronoun = start > 0 and terms[start - 1].text in _PRONOUNS  # "his luck"
    if is_between_names or follows_a_pronoun:
        return False
    # Only filler words, such as "and", may separate the stats of one call.
    for first, second in zip(stats, stats[1:]):
        for term in terms[first.span.stop : second.span.start]:
            if term.text in _PRONOUNS or not term.is_filler:
                return False
    return True
