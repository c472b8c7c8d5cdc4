"""The search questions that a page's `roll` block (dice and a table of outcomes) can answer.

`jteam.book.question_patterns` explains the notation of their phrases.
"""

from jteam import line_tokenizer
from jteam.book.any_dice.notation import DiceExpression
from jteam.book.question_patterns import Phrases, Question, as_plain_text
from jteam.typing_compat import Mapping

_MOST_FACES_IN_A_QUERY = 6
_ROLLED = "rolled|threw|natural|nat|showing"
_ANY_ROLL = "move|check|test|modifier|bonus|dice|outcome|table|random|throw"
_WORDS_THAT_ASK_FOR_A_ROLL = "roll|throw|chance"
_ROLL_BUTTON = ("Roll", "dice/roll")


def _phrases_for_input(field: str, label: str) -> Phrases:
    """Return the phrases with which a search query can set a roll's modifier or number of dice.

    `field` is "modifier", or "pool" for the number of dice. `label` is what the page calls that
    field: with the label "Luck", the query "luck 2" sets it to 2.
    """
    name = " ".join([token.text for token in line_tokenizer.split(label) if token.kind == "word"])
    if field == "pool":
        return "# dice, pool #, " + (name or "pool")
    named = "modifier|bonus"
    phrases = f"+#, {named} #|+#, #|+# {named}"
    if name:
        phrases += f", {name} #|+#, #|+# {name}"
    return {"#": phrases, "0": f"no|without {named}, unmodified"}


def _phrases_for_rolled_dice(dice: DiceExpression, inputs: Mapping[str, str]) -> Phrases:
    """Return the ways that a search query can say what the dice showed.

    A query can give the total, as in "rolled 7". For a small, fixed number of dice, it can also
    give each face, as in "rolled 3 and 4".
    """
    number = "#|+#" if dice.die_kind == "f" else "#"
    phrases = {"#": f"{_ROLLED} {number}, got #, came up #, # on"}
    if not inputs:
        phrases["#"] += ", #"  # A number can mean nothing else.
    if 1 < dice.thrown <= _MOST_FACES_IN_A_QUERY and "pool" not in inputs:
        # Three faces may be typed as "3 and 4 and 5", "3 4 5" or "3 4 and 5".
        faces = [number] * dice.thrown
        lists = [" and ".join(faces), " ".join(faces), " ".join(faces[1:]) + " and " + number]
        phrases[",".join(["#"] * dice.thrown)] = ", ".join(
            [f"{_ROLLED}|got {each}" for each in lists]
        )
    return phrases


def questions_about(
    title: str, asked_by: str, dice: DiceExpression, inputs: Mapping[str, str]
) -> list[Question]:
    """Return the questions that search can answer about a roll: its outcome, and its odds.

    Args:
        asked_by: The names that a query can use for the roll, such as "sneak, sneak past".
        inputs: The labels of the roll's input fields, such as {"modifier": "Luck"}. The possible
            keys are "modifier" and "pool" (the number of dice).
    """
    shown = as_plain_text(title)
    asked = {field: _phrases_for_input(field, label) for field, label in inputs.items()}
    with_pool = ", with {pool} dice" if "pool" in inputs else ""
    at_modifier = "[, at {modifier}]" if "modifier" in inputs else ""
    also = f"{_ANY_ROLL}, chance, {asked_by.replace(' ', ',')}"
    spoken_name = asked_by.partition(",")[0]

    outcome = Question(
        f"{shown}, with {{dice}} on the dice{at_modifier}",
        asked | {"dice": _phrases_for_rolled_dice(dice, inputs)},
        needs="dice",
        asked_by=asked_by,
        also=f"{also}, rolled",
        examples=[f"{spoken_name}: I rolled {dice.naturals[len(dice.naturals) // 2]}"],
    )
    plain_roll = Question(
        shown + with_pool,
        {},
        asked_by=[asked_by, _WORDS_THAT_ASK_FOR_A_ROLL],
        also=also,
        examples=["roll " + spoken_name],
        button=_ROLL_BUTTON,
    )
    if not inputs:
        return [outcome, plain_roll]
    example = f"{spoken_name} at +1" if "modifier" in inputs else f"{spoken_name} {dice.count} dice"
    odds = Question(
        shown + with_pool + at_modifier,
        asked,
        needs="|".join(sorted(inputs)),
        asked_by=asked_by,
        also=also,
        suggestion=example,
        examples=[example],
        button=_ROLL_BUTTON,
    )
    return [outcome, odds, plain_roll]
