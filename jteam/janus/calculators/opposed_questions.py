"""The questions about named characters that every calculator with two sides can be asked."""

from jteam.book.question import Phrases, Question
from jteam.hints import Mapping, Sequence
from jteam.janus.calculators import phrases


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
    """Return the questions in which one side, or both, is a character with a name.

    Each such side needs its call, except that a fight with no call is taken for a knife fight.
    `fields` are the phrases for the calculator's own fields, whose names end in their side's name.
    """
    first, second = sides
    named = dict(fields)
    for side in sides:
        named |= phrases.of_character(side, "house_" + side)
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
            people=phrases.example_characters,
            examples=examples,
        )

    with_calls = question(named | dict.fromkeys(calls, phrases.CALL), "poles", {})
    if not is_a_fight:
        return [with_calls]
    return [question(named, "who", dict.fromkeys(calls, phrases.USUAL_CALL)), with_calls]
