"""Handles a word that names both a character's skill and a *call*, which is a choice of stats.

Suppose that a table has a call named Drive, and that Ann has a skill named Drive. In "ann drive",
the word means both. It can mean the skill alone only if other words say which stats Ann rolls.
"""

from jteam.book.calculator import Calculator
from jteam.book.question_patterns import Question
from jteam.book.search_answers import phrase_matching
from jteam.book.search_answers.claims_and_readings import Claim, Claims
from jteam.book.search_answers.find_names_in_query import CALL, SKILL, Mention
from jteam.book.search_answers.phrase_matching import Matcher
from jteam.typing_compat import Sequence


def find(
    calculator: Calculator, question: Question, matcher: Matcher, mentions: Sequence[Mention]
) -> list[Mention]:
    """Return the skills in a query whose names the calculator could also read as a call.

    A call that `question` assumes anyway is left out, because reading it would change nothing.
    """
    skills = [each for each in mentions if each.named.kind == SKILL]
    if not skills:
        return []
    assumed = list(question.assumes.values())
    spans = [
        (start, end)
        for stats, start, end in _calls_in_query(calculator, matcher, mentions)
        if stats not in assumed
    ]
    return [skill for skill in skills if (skill.start, skill.end) in spans]


def _calls_in_query(
    calculator: Calculator, matcher: Matcher, mentions: Sequence[Mention]
) -> list[tuple[str, int, int]]:
    """Return (stats, start, end) for each phrase that any of the questions can read as a call."""
    named_calls = [each for each in mentions if each.named.kind == CALL]
    calls = []
    for question in calculator.questions:
        for field, stats, pattern in phrase_matching.field_patterns(calculator, question):
            if CALL in pattern[0]:
                calls += [(each.named.text, each.start, each.end) for each in named_calls]
            elif _takes_a_call(question, field):
                calls += [(stats, match.start, match.end) for match in matcher.find(pattern)]
    return calls


def loses_a_call(question: Question, claims: Claims, skills: Sequence[Mention]) -> bool:
    """Whether one of `skills` is read as a skill alone, although its owner is given no stats."""
    places = [skill.start for skill in skills]
    as_skills = [
        each for each in claims if each.place in places and each.field.startswith("skill.")
    ]
    sheets_with_stats = [_sheet_of(each) for each in claims if _takes_a_call(question, each.field)]
    return any(_sheet_of(claim) not in sheets_with_stats for claim in as_skills)


def with_skills(question: Question, claims: Claims, skills: Sequence[Mention]) -> Claims:
    """Return `claims`, with a claim added for each of `skills` that is read as its owner's call.

    A skill is not added if the query names another skill for that character.
    """
    for skill in skills:
        for claim in claims:
            if skill.start <= claim.place < skill.end and _takes_a_call(question, claim.field):
                sheet = _sheet_of(claim)
                field = "skill." + sheet
                texts = {each.field: each.text for each in claims}
                is_owner = texts.get("who." + sheet) == skill.named.owner
                if is_owner and field in question.fields and field not in texts:
                    claims += (Claim(field, skill.named.text, skill.start, skill.named),)
    return claims


def _takes_a_call(question: Question, field: str) -> bool:
    return CALL in phrase_matching.phrases_of(question, field)


def _sheet_of(claim: Claim) -> str:
    """Return the name of the `SavedSheet` that a claim is about, such as "a" for "poles.a"."""
    return claim.field.partition(".")[2] or "sheet"
