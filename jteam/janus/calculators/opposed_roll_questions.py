"""Builds search questions that name a character, for calculators in which two sides roll."""

from jteam.book.question import Phrases, Question
from jteam.janus.calculators import search_phrases
from jteam.typing_compat import Mapping, Sequence


def about_characters(
    restated: str,
    sides: tuple[str, str],
    fields: Mapping[str, Phrases],
    asked_by: str,
    also: str,
    examples: Sequence[str],
    unless: str = "",
    is_a_fight: bool = True,
) -> list[Question]:
    """Return a two-sided calculator's search questions for queries that name a character.

    Either side, or both, can be a named character. The query must say which stats that character
    rolls, such as "physical". If `is_a_fight`, it may leave the stats out, and those of a knife
    fight are used.

    `sides` names the two sides. `fields` has the search phrases for the calculator's own fields,
    and each field's name ends in the name of its side. The other arguments are passed to
    `Question`.
    """
    first, second = sides
    named = dict(fields)
    for side in sides:
        named |= search_phrases.of_character(side, "house_" + side)
    calls = ["poles." + side for side in sides]

    def question(fields: Mapping[str, Phrases], needed: str, assumes: dict[str, str]) -> Question:
        return Question(
            restated,
            fields,
            needs=f"{first}|{needed}.{first} {second}|{needed}.{second}",
            asked_by=(asked_by, "@person"),
            also=also,
            unless=unless,
            assumes=assumes,
            lists=calls + ["house_" + side for side in sides],
            sides=[[field for field in fields if field.endswith(side)] for side in sides],
            people=search_phrases.example_characters,
            examples=examples,
        )

    with_calls = question(named | dict.fromkeys(calls, search_phrases.CALL), "poles", {})
    if not is_a_fight:
        return [with_calls]
    return [question(named, "who", dict.fromkeys(calls, search_phrases.USUAL_CALL)), with_calls]
