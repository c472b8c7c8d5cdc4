"""The calculator that turns an attack total and a defence total into boxes of damage."""

from jteam import janus, limits, words
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.fields import Number
from jteam.janus.controls.xp_and_damage_pictures import margin_pyramid
from jteam.janus.modifier_and_wound_wording import describe_damage

_ATTACK = Number("Attack total", -limits.TOTAL, limits.TOTAL, signed=False)
_DEFENCE = Number("Defence total", -limits.TOTAL, limits.TOTAL, signed=False)


@Calculator(
    "damage",
    "Pyramid damage",
    [Input("attack", _ATTACK, "12"), Input("defence", _DEFENCE, "8")],
    sheets=[SavedSheet("Saved defender", {}, "defender")],
)
def damage(attack: int, defence: int) -> Answer:
    margin = attack - defence
    boxes = janus.damage(margin)
    reason = describe_damage(attack, defence)
    figure = answers.figure("of damage", answers.result("boxes", boxes, words.boxes(boxes)))
    shown = answers.pictured(margin_pyramid(margin), figure, answers.sentence(reason))
    return Answer(shown, f"{words.boxes(boxes)}. {reason}", result=boxes)
