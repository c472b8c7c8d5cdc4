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
    """Return the search questions that let a query name a character for one or both sides.

    Args:
        sides: The names of the calculator's two sides.
        fields: The search phrases for each of the calculator's own fields. A field's name must end
            in the name of its side.
        is_a_fight: Whether the query may leave out which stats a character rolls, such as
            "physical". The stats for a knife fight are then used.

    The other arguments are passed to `Question`.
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
