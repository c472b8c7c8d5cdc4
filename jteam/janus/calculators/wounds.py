"""The calculator that marks a character's wound boxes and shows the effect of those wounds."""

from jteam import words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.html import Html
from jteam.book.question_patterns import Question
from jteam.janus import wounds
from jteam.janus.calculators import search_phrases
from jteam.janus.controls import remembered_stats, wound_and_fatigue_boxes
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


_EFFECTS = (
    "penalty|minus|dead|die|dying|alive|kill|killed|fatal|lethal|incapacitated|incapped"
    "|unconscious|conscious|knocked|ko|down|state|status|condition|hurt|wounded|injured|standing"
)
_TOPICS = (
    f"{_EFFECTS}, {search_phrases.WOUNDS}, mark|marked|fill|filled|ticked|checked|crossed|off|total"
)
_TOPICS += ", modifier|pyramid|track|badly|act|fight|up|or|check|dice|suffer|serious|full|gone"
_TOPICS += ", taken|took damage, damage penalty|track"
_BOXES = (
    search_phrases.WOUNDS + ", box damage, # damage box, wound penalty #, wound penalty for|with #"
)
_QUESTIONS = [
    Question(
        "[{who.sheet}: ]Wounds, with {boxes} box(es) marked",
        {"boxes": _BOXES, "who.sheet": "@person"},
        needs="boxes",
        people=search_phrases.example_characters,
        also=_TOPICS,
        examples=["am I dead at 16 boxes?", "3 wounds"],
        suggestion="penalty at 7 boxes",
    ),
    Question(
        "Wounds, with {boxes} box(es) marked",
        {"boxes": "damage, pyramid, marked"},
        asked_by=_EFFECTS,
        also=_TOPICS,
        examples=["penalty after 5 damage"],
        needs_its_game=True,
    ),
    Question(
        "{who.sheet}’s wounds, with {boxes} box(es) marked",
        {"who.sheet": "@person"},
        asked_by=f"{_EFFECTS}, {search_phrases.WOUNDS}",
        also=_TOPICS + ", how_many",
        unless=search_phrases.GAINS_ONE,
    ),
]


@Calculator(
    "wounds",
    "The wound pyramid",
    [Input("boxes", WOUNDS, "4", folded=True)],
    sheets=[SavedSheet("Saved character", {"boxes": "wounds"})],
    remembers=remembered_stats.IF_SAVED,
    controls=lambda form: wound_and_fatigue_boxes.pyramid(form, "boxes"),
    folded_controls=lambda form: controls.stepper(form, "boxes"),
    fold_label="Type the number of boxes",
    questions=_QUESTIONS,
)
def wound_pyramid(boxes: int) -> Answer:
    return Answer(
        [_figure(boxes), answers.sentence(_explanation(boxes))],
        f"{words.boxes(boxes)}: {wound_effect(boxes)}.",
        result=wounds.penalty(boxes),
        rulings=[FULL_ROW] if boxes else [],
    )
