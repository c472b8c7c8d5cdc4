"""The calculator that turns an attack total and a defence total into boxes of damage."""

from jteam import input_limits, janus, words
from jteam.book import calculator_answers
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.calculator_answers import Answer
from jteam.fields import Number
from jteam.janus.controls.xp_and_damage_pictures import margin_pyramid
from jteam.janus.modifier_and_wound_wording import describe_damage

_ATTACK = Number("Attack total", -input_limits.TOTAL, input_limits.TOTAL, signed=False)
_DEFENCE = Number("Defence total", -input_limits.TOTAL, input_limits.TOTAL, signed=False)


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
    figure = calculator_answers.figure(
        "of damage", calculator_answers.result("boxes", boxes, words.boxes(boxes))
    )
    shown = calculator_answers.pictured(
        margin_pyramid(margin), figure, calculator_answers.sentence(reason)
    )
    return Answer(shown, f"{words.boxes(boxes)}. {reason}", result=boxes)
