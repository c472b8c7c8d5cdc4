"""Lets a search name the characters in a two-sided roll: "thrudd attacks pee-wee"."""

from jteam.book.question_patterns import Phrases, Question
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
    """Return the `Question`s that match a search such as "thrudd attacks pee-wee".

    Args:
        sides: The names of the two sides, such as ("attacker", "defender").
        fields: The search phrases that fill each calculator field. End a field's name with its
            side, as in "poles.attacker".
        is_a_fight: Whether to roll Physical and In Close when the search names no stats.

    The other arguments are passed to `Question`.
    """
    first, second = sides
    named = dict(fields)
    for side in sides:
        named |= search_phrases.of_character(side, "house_" + side)
    calls = ["poles." + side for side in sides]

    def question(fields: Mapping[str, Phrases], needed: str, assumes: dict[str, str]) -> Question:
        # The assumed stats are those of a knife fight, so they would be wrong for a shot.
        excluded = [unless, "shoot"] if assumes else [unless]
        return Question(
            restated,
            fields,
            needs=f"{first}|{needed}.{first} {second}|{needed}.{second}",
            asked_by=(asked_by, "@person"),
            also=also,
            unless=", ".join([phrases for phrases in excluded if phrases]),
            assumes=assumes,
            lists=calls + ["house_" + side for side in sides],
            sides=[[field for field in fields if field.endswith(side)] for side in sides],
            people=search_phrases.example_characters,
            examples=examples,
        )

    with_calls = question(named | dict.fromkeys(calls, search_phrases.CALL), "poles", {})
    if not is_a_fight:
        return [with_calls]
    # A search that names no stats rolls Physical and In Close, as in a knife fight.
    return [question(named, "who", dict.fromkeys(calls, search_phrases.USUAL_CALL)), with_calls]
