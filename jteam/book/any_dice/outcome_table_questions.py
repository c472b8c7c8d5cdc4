"""How readers ask about a `roll` block. `jteam.book.question` explains the notation."""

from jteam.book.any_dice.notation import DiceExpression
from jteam.book.question import Phrases, Question, as_plain_text
from jteam.hints import Sequence

_MOST_FACES_IN_A_QUERY = 6
_ROLLED = "rolled|threw|natural|nat|showing"
_ANY_ROLL = "move|check|test|modifier|bonus|dice|outcome|table|random|throw"
_SIGNS_OF_A_ROLL = "roll|throw|chance|random|table"
_ROLL_BUTTON = ("Roll", "dice/roll")

_FIELD_PHRASES: dict[str, Phrases] = {
    "modifier": {
        "#": "+#, modifier|bonus #|+#, #|+# modifier|bonus",
        "0": "no|without modifier|bonus, unmodified",
    },
    "pool": "# dice, pool #",
}


def _rolled(dice: DiceExpression, is_a_pool: bool) -> Phrases:
    """Return the phrases for what the dice showed: their total, or each of their faces."""
    number = "#|+#" if dice.die == "f" else "#"
    phrases = {"#": f"{_ROLLED} {number}, got #, came up #, # on"}
    if 1 < dice.thrown <= _MOST_FACES_IN_A_QUERY and not is_a_pool:
        faces = [number] * dice.thrown
        lists = [" and ".join(faces), " ".join(faces), " ".join(faces[1:]) + " and " + number]
        phrases[",".join(["#"] * dice.thrown)] = ", ".join(
            [f"{_ROLLED}|got {each}" for each in lists]
        )
    return phrases


def questions_about(
    title: str, asked_by: str, dice: DiceExpression, inputs: Sequence[str]
) -> list[Question]:
    """Return the questions about a roll: what some dice come to, and its odds.

    `inputs` lists whichever of "modifier" and "pool" the roll has.
    """
    shown = as_plain_text(title)
    asked = {name: _FIELD_PHRASES[name] for name in inputs}
    with_pool = ", with {pool} dice" if "pool" in inputs else ""
    at_modifier = "[, at {modifier}]" if "modifier" in inputs else ""
    also = f"{_ANY_ROLL}, chance, {asked_by.replace(' ', ',')}"
    spoken_name = asked_by.partition(",")[0]

    outcome = Question(
        f"{shown}, with {{dice}} on the dice{at_modifier}",
        asked | {"dice": _rolled(dice, "pool" in inputs)},
        needs="dice",
        asked_by=asked_by,
        also=f"{also}, rolled",
        examples=[f"{spoken_name}: I rolled {dice.naturals[len(dice.naturals) // 2]}"],
    )
    plain_roll = Question(
        shown + with_pool,
        {},
        asked_by=[asked_by, _SIGNS_OF_A_ROLL],
        also=also,
        examples=["roll " + spoken_name],
        button=_ROLL_BUTTON,
    )
    if not inputs:
        plain_roll.suggestion = plain_roll.examples[0]
        return [outcome, plain_roll]
    example = f"{spoken_name} at +1" if "modifier" in inputs else f"{spoken_name} {dice.count} dice"
    odds = Question(
        shown + with_pool + at_modifier,
        asked,
        needs="|".join(inputs),
        asked_by=asked_by,
        also=also,
        suggestion=example,
        examples=[example],
        button=_ROLL_BUTTON,
    )
    return [outcome, odds, plain_roll]
