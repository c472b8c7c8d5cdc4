"""From two totals to boxes of damage."""

from jteam import janus, limits, words
from jteam.fields import Number
from jteam.play import party
from jteam.play.facts import Played
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator, Values
from jteam.widgets.html import html
from jteam.widgets.janus import tracks
from jteam.widgets.janus.cast import the_party

_ATTACK = Number("Attack total", -limits.TOTAL, limits.TOTAL, signed=False)
_DEFENCE = Number("Defence total", -limits.TOTAL, limits.TOTAL, signed=False)


def story(attack: int, defence: int) -> str:
    margin, totals = attack - defence, f"{words.number(attack)} against {words.number(defence)}"
    if margin <= 0:
        return f"{totals}: the attack is not above the defence."
    return f"{totals}: a margin of {margin} fills {words.count(janus.damage(margin), 'row')}."


def mark_button(calculator: Calculator, boxes: int) -> object:
    name = boxes > 0 and calculator.name_of("defender")
    return name and calculator.apply_button(f"Mark {words.boxes(boxes)} on {name}")


class Damage(Calculator):
    title = "Pyramid damage"
    fields = {"attack": _ATTACK, "defence": _DEFENCE}
    defaults = {"attack": "12", "defence": "8"}
    cast, seats = the_party, (("defender", "Saved defender", ()),)

    def controls(self) -> object:
        return controls.steppers(self, "attack", "defence")

    def command(self) -> Played:
        margin = self.required("attack", _ATTACK) - self.required("defence", _DEFENCE)
        return party.mark_damage(self.campaign, self.seated("defender"), janus.damage(margin))

    def answer(self, values: Values) -> Answer:
        attack, defence = values[_ATTACK], values[_DEFENCE]
        margin, reason = attack - defence, story(attack, defence)
        boxes = janus.damage(margin)
        figure = answers.figure("of damage", answers.result("boxes", boxes, words.boxes(boxes)))
        told = html("<div>{}{}</div>", figure, answers.sentence(reason))
        shown = html('<div class="pictured">{}{}</div>', tracks.margin_picture(margin), told)
        spoken = f"{words.boxes(boxes)}. {reason}"
        return Answer([shown, mark_button(self, boxes)], spoken, result=boxes)
