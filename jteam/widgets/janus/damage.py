"""From two totals to boxes of damage."""

from jteam import janus, limits, words
from jteam.fields import Number
from jteam.widgets import answers, controls, tracks
from jteam.widgets.calculator import Answer
from jteam.widgets.janus.sheets import RollCalculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Total(Number):
    def show(self, value: int) -> str:
        return words.number(value)


def story(attack: int, defence: int) -> str:
    margin = attack - defence
    totals = f"{words.number(attack)} against {words.number(defence)}"
    if margin <= 0:
        return f"{totals}: the attack is not above the defence."
    return f"{totals}: a margin of {margin} fills {words.count(janus.damage(margin), 'row')}."


class Damage(RollCalculator):
    title = "Pyramid damage"
    fields = {
        "attack": Total("Attack total", -limits.TOTAL, limits.TOTAL),
        "defence": Total("Defence total", -limits.TOTAL, limits.TOTAL),
    }
    defaults = {"attack": "12", "defence": "8"}
    seats = (("defender", "Saved defender", ()),)

    def controls(self) -> object:
        return controls.row(controls.stepper(self, "attack"), controls.stepper(self, "defence"))

    def answer(self, values: "dict[str, Any]") -> Answer:
        margin = values["attack"] - values["defence"]
        boxes = janus.damage(margin)
        return Answer(
            [
                answers.figure("of damage", answers.result("boxes", boxes, words.boxes(boxes))),
                tracks.margin_picture(margin),
                controls.hint(story(values["attack"], values["defence"])),
                self.mark_button("defender", boxes),
            ],
            f"{words.boxes(boxes)}. {story(values['attack'], values['defence'])}",
        )
