"""Handles a word that names both a character's skill and a *call*, which is a choice of stats.

Suppose that a table has a call named Drive, and that Ann has a skill named Drive. In "ann drive",
the word means both. It can mean the skill alone only if other words say which stats Ann rolls.
"""

from jteam.book.calculator import Calculator
from jteam.book.question_patterns import Question
from jteam.book.search_answers import phrase_matching
from jteam.book.search_answers.claims_and_readings import (
    Claim,
    Claims,
    call_claims,
    name_claims,
    sheet_of,
)
from jteam.book.search_answers.find_names_in_query import NAMED_CALL, SKILL, Mention
from jteam.book.search_answers.phrase_matching import Matcher
from jteam.typing_compat import Sequence


def find(
    calculator: Calculator, question: Question, matcher: Matcher, mentions: Sequence[Mention]
) -> list[Mention]:
    """Return the skills in a query whose names the calculator could also read as a call.

    Suppose that `question` rolls Luck unless told otherwise. A skill named Luck is then left out,
    because the roll is the same whether or not the word is also read as a call.
    """
    skills = [each for each in mentions if each.named.kind == SKILL]
    if not skills:
        return []
    defaults = list(question.assumes.values())
    spans = [
        (start, end)
        for stats, start, end in _calls_in_query(calculator, matcher, mentions)
        if stats not in defaults
    ]
    return [skill for skill in skills if (skill.start, skill.end) in spans]


def _calls_in_query(
    calculator: Calculator, matcher: Matcher, mentions: Sequence[Mention]
) -> list[tuple[str, int, int]]:
    """Return (stats, start, end) for each phrase that any of the questions can read as a call."""
    named_calls = [each for each in mentions if each.named.kind == NAMED_CALL]
    calls = []
    for question in calculator.questions:
        call_fields = phrase_matching.call_fields(question)
        if call_fields:
            calls += [(each.named.text, each.start, each.end) for each in named_calls]
        for field, stats, pattern in phrase_matching.field_patterns(calculator, question):
            if field in call_fields:
                calls += [(stats, match.start, match.end) for match in matcher.find(pattern)]
    return calls


def overlooks_a_call(question: Question, claims: Claims, skills: Sequence[Mention]) -> bool:
    """Whether one of `skills` is read only as a skill, when its owner needs it as a call too."""
    places = [skill.start for skill in skills]
    return any(
        claim.place in places
        and claim.field.startswith("skill.")
        and not _has_stats_beside(question, claims, claim)
        for claim in claims
    )


def _has_stats_beside(question: Question, claims: Claims, skill: Claim) -> bool:
    """Whether the skill's owner has stats, with no name between those stats and the skill."""
    for stat in call_claims(question, claims):
        start, end = sorted([stat.place, skill.place])
        has_name_between = any(start < name.place < end for name in name_claims(claims))
        if sheet_of(stat.field) == sheet_of(skill.field) and not has_name_between:
            return True
    return False


def with_skills(question: Question, claims: Claims, skills: Sequence[Mention]) -> Claims:
    """Where a word was read as a character's call, also count their skill of the same name."""
    for call in call_claims(question, claims):
        field = "skill." + sheet_of(call.field)
        text_by_field = {each.field: each.text for each in claims}
        has_another_skill = field in text_by_field
        if has_another_skill or field not in question.fields:
            continue
        for skill in skills:
            is_theirs = skill.named.owner == text_by_field.get("who." + sheet_of(call.field))
            if is_theirs and skill.start <= call.place < skill.end:
                claims += (
                    Claim(field, skill.named.text, skill.start, skill.named, is_implied=True),
                )
    return claims
