"""The calculator that marks a character's wound boxes and shows the effect of those wounds."""

from jteam import words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.html import Html
from jteam.janus import wounds
from jteam.janus.controls import wound_and_fatigue_boxes
from jteam.janus.input_fields import WOUNDS
from jteam.janus.modifier_and_wound_wording import wound_effect
from jteam.janus.rulings import FULL_ROW


def _figure(boxes: int) -> Html:
    state = wounds.state(boxes)
    penalty = wounds.penalty(boxes)
    named = answers.result("state", state, words.capital(state))
    if boxes >= wounds.INCAPACITATED:
        shown = [named, answers.result("penalty", penalty, "")]
        return answers.figure("and makes no roll", shown, "bad")
    if penalty:
        shown = [named, answers.result("penalty", penalty, f": {words.signed(penalty)}")]
        return answers.figure("on every roll", shown)
    return answers.figure("with no penalty", [named, answers.result("penalty", penalty, "")])


def _explanation(boxes: int) -> str:
    rows = wounds.full_rows(boxes)
    told = "No box is marked."
    if boxes:
        told = f"With {words.boxes(boxes)} marked, {words.count(rows, 'row is', 'rows are')} full."
    if boxes < wounds.DEAD:
        next_row = wounds.PYRAMID[rows]
        told += f" It takes {next_row - boxes} more to reach {wound_effect(next_row)}."
    return told


@Calculator(
    "wounds",
    "The wound pyramid",
    [Input("boxes", WOUNDS, "4", folded=True)],
    sheets=[SavedSheet("Saved character", {"boxes": "wounds"})],
    controls=lambda form: wound_and_fatigue_boxes.pyramid(form, "boxes"),
    folded_controls=lambda form: controls.stepper(form, "boxes"),
    fold_label="Type the number of boxes",
)
def wound_pyramid(boxes: int) -> Answer:
    return Answer(
        [_figure(boxes), answers.sentence(_explanation(boxes))],
        f"{words.boxes(boxes)}: {wound_effect(boxes)}.",
        result=wounds.penalty(boxes),
        rulings=[FULL_ROW] if boxes else [],
    )
