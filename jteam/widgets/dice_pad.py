"""Dice on the screen or on the table: the faces, a Roll button, and a pad of totals to tap."""

from jteam import dice, janus
from jteam.dice import Roll
from jteam.fields import Line
from jteam.janus.checks import needs_extra_die
from jteam.memo import remembered
from jteam.widgets import controls
from jteam.widgets.html import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.widgets.widget import Widget

DICE = Line("Dice", remembered(Roll.parse), optional=True)

_PIPS = (
    "",
    "M6 6h0",
    "M3.2 3.2h0M8.8 8.8h0",
    "M3.2 3.2h0M6 6h0M8.8 8.8h0",
    "M3.2 3.2h0M8.8 3.2h0M3.2 8.8h0M8.8 8.8h0",
    "M3.2 3.2h0M8.8 3.2h0M6 6h0M3.2 8.8h0M8.8 8.8h0",
    "M3.2 3h0M8.8 3h0M3.2 6h0M8.8 6h0M3.2 9h0M8.8 9h0",
)
_FACES = [
    html(
        '<svg class="die" viewBox="0 0 12 12" role="img" aria-label="{}"><path d="{}"/></svg>',
        face,
        pips,
    )
    for face, pips in enumerate(_PIPS)
]
_UNROLLED = html('<span class="dice"><i class="die blank"></i><i class="die blank"></i></span>')


def faces(rolled: Roll | None) -> Html:
    if rolled is None:
        return _UNROLLED
    shown = [_FACES[face] for face in rolled.faces] or html(
        '<b class="die called">{}</b>', rolled.natural
    )
    return html(
        '<span class="dice">{}{}</span>', shown, rolled.extra and ["+", _FACES[rolled.extra]]
    )


class DicePad:
    """The dice of one roll. `sides` is (field, whose dice), in the order they are entered."""

    def __init__(
        self, widget: "Widget", sides: "Sequence[tuple[str, str]]", extra_die: bool, key: str = ""
    ) -> None:
        self.widget = widget
        self.sides = sides
        self.extra_die = extra_die
        self.suffix = f"|{key}" if key else ""

    def rolls(self) -> list[Roll] | None:
        """Every side's dice, once they are all there."""
        return None if self._waiting() else [self.widget.need(field) for field, _ in self.sides]

    def _waiting(self) -> "list[tuple[str, str, Roll | None]]":
        found = [(field, whose, self.widget.peek(field)) for field, whose in self.sides]
        return [s for s in found if s[2] is None or (self.extra_die and needs_extra_die(s[2]))]

    def clear(self) -> None:
        for field, _ in self.sides:
            self.widget.state.pop(field, None)

    def _start(self) -> "list[tuple[str, str, Roll | None]]":
        if not self._waiting():
            self.clear()
        return self._waiting()

    def roll(self) -> None:
        """Roll whatever is missing, or everything afresh if nothing is."""
        context = self.widget.context
        for field, _, boxcars in self._start():
            if boxcars:
                rolled = boxcars.with_extra(context.die())
            else:
                rolled = janus.roll(context.die) if self.extra_die else dice.roll(context.die)
            self.widget.state[field] = str(rolled)
        context.effects["rolled"] = True

    def enter(self, number: str) -> None:
        field, _, boxcars = self._start()[0]
        rolled = boxcars.with_extra(int(number)) if boxcars else Roll(int(number))
        self.widget.state[field] = str(rolled)
        if self._waiting():
            self.widget.context.say(self.prompt())

    def prompt(self) -> str:
        _, whose, boxcars = (self._waiting() or [self.sides[0] + (None,)])[0]
        if boxcars:
            return f"Boxcars! Now {whose + '’s' if whose else 'the'} extra die:"
        return f"Or tap {whose}’s real dice:" if whose else "Or tap the total of real dice:"

    def view(self, roll_label: str = "Roll") -> Html:
        boxcars, prompt = any(rolled for _, _, rolled in self._waiting()[:1]), self.prompt()
        roll = controls.button(
            "Roll the extra die" if boxcars else roll_label, "roll" + self.suffix, "primary"
        )
        return html(
            '<div class="dice-pad sides-{}">{}{}{}<div class="pad" role="group" aria-label="{}">'
            '<p class="hint {}" aria-hidden="true">{}</p>{}</div></div>',
            len(self.sides),
            [self._side(field, whose) for field, whose in self.sides],
            roll,
            [controls.error(self.widget, field) for field, _ in self.sides],
            prompt,
            "asking" if boxcars else "",
            prompt,
            _keys(boxcars, self.suffix),
        )

    def _side(self, field: str, whose: str) -> Html:
        shown = faces(self.widget.value(field))
        return html(
            '<div class="side"><label for="{}">{}</label>{}'
            '<input type="text" {} value="{}" placeholder="type" autocomplete="off"></div>',
            self.widget.element_id(field),
            f"{whose}’s dice" if whose else "Dice",
            shown,
            controls.bound(self.widget, field),
            self.widget.text(field),
        )


@remembered
def _keys(boxcars: bool, suffix: str) -> Html:
    numbers = dice.FACES if boxcars else range(2, dice.BOXCARS + 1)
    keys = [
        html(
            '<button type="button" data-do="dice|{}{}">{}</button>',
            number,
            suffix,
            _FACES[number] if boxcars else number,
        )
        for number in numbers
    ]
    return html(
        '<div class="totals">{}<button type="button" class="clear" data-do="clear{}">Clear'
        '<span class="unseen"> the dice</span></button></div>',
        keys,
        suffix,
    )
