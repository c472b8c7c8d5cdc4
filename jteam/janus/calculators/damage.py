"""From two totals to boxes of damage."""

from jteam import janus, limits, words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import Html, html
from jteam.fields import Number
from jteam.janus import wounds
from jteam.janus.controls.summaries import the_party
from jteam.play import party
from jteam.play.facts import Played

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


def _picture(margin: int) -> Html:
    """The margin poured into a pyramid: each full row is one box of damage."""
    full, rows, left = wounds.full_rows(margin), [], margin
    for width in range(1, max(full + 1, 4) + 1):
        filled, left = max(0, min(width, left)), left - width
        cells = [html('<i class="on"></i>')] * filled + [html("<i></i>")] * (width - filled)
        rows.append(html('<div class="{}">{}</div>', width <= full and "full", cells))
    label = f"A margin of {words.number(margin)} fills {words.count(full, 'row')}"
    markup = '<div class="margin {}" role="img" aria-label="{}">{}</div>'
    return html(markup, full > 7 and "tall", label, rows)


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
        shown = html('<div class="pictured">{}{}</div>', _picture(margin), told)
        spoken = f"{words.boxes(boxes)}. {reason}"
        return Answer([shown, mark_button(self, boxes)], spoken, result=boxes)
