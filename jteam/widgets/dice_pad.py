"""Dice on the screen or on the table: the faces, a Roll button, and a pad of totals to tap."""

from jteam import dice
from jteam.dice import Roll
from jteam.fields import Field, Line
from jteam.hints import Callable, Sequence
from jteam.memo import remembered
from jteam.widgets import answers, controls
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Component, Widget


def dice_field(read: Callable[[str], Roll]) -> Line[Roll | None]:
    parse = remembered(lambda text: read(text) if text.strip() else None)
    return Line("Dice", parse, lambda rolled: str(rolled or ""))


DICE = dice_field(Roll.parse)


class DicePad(Component):
    """The dice of one roll. `sides` is (field, whose dice), in the order that they are entered.

    Once all are there they go to `finish`. A calculator keeps them on show. With a `purpose`, they
    are used up, and dice in hand end as soon as the purpose is another.
    """

    repeats = True
    """Whether a roll of one side's dice may be made twice at speed."""

    def __init__(
        self,
        owner: Widget,
        sides: Sequence[tuple[str, str]],
        finish: Callable[[list[Roll]], None],
        extra_die: bool = True,
        purpose: str | None = None,
        kind: Line[Roll | None] = DICE,
    ) -> None:
        super().__init__(owner, "dice")
        self.sides, self._finish, self._extra_die, self._kind = sides, finish, extra_die, kind
        self._fields, self._used_up = [field for field, _ in sides], purpose is not None
        if purpose is not None:
            self.keep_for(purpose, *sorted(self._fields))

    def kind(self, field: str) -> Field[object]:
        return self._kind

    def _waiting(self) -> list[tuple[str, str, Roll | None]]:
        """Each side that has no dice yet, or has boxcars and no extra die."""
        found = [(field, whose, self.if_valid(field, self._kind)) for field, whose in self.sides]
        return [side for side in found if not side[2] or self._lacks_extra(side[2])]

    def _lacks_extra(self, rolled: Roll) -> bool:
        return self._extra_die and rolled.boxcars and not rolled.extra

    def rolls(self) -> list[Roll]:
        """Every side's dice once they are all there, and until then none."""
        found = [self.if_valid(field, self._kind) for field in self._fields]
        whole = [rolled for rolled in found if rolled and not self._lacks_extra(rolled)]
        return whole if len(whole) == len(found) else []

    def filled(self) -> list[Roll]:
        """Every side's dice, having rolled whatever was missing."""
        die = self.context.die
        for field, _, _ in self._waiting():
            rolled = self.required(field, self._kind) or dice.roll(die)
            extra = self._lacks_extra(rolled)
            self.state[field] = str(rolled.with_extra(die()) if extra else rolled)
            self.context.reply["rolled"] = True
        return self.rolls()

    def empty(self) -> None:
        self.forget(*self._fields)

    def _hand_over(self, label: str = "") -> None:
        rolls = self.rolls()
        if rolls and self._used_up:
            self.empty()
        if rolls:
            self._finish(rolls)
        elif label:
            self.context.say(self.prompt())
        if label and self.context.offers_undo():
            self.context.turn.input_step = label

    def do_roll(self) -> None:
        typed_wrongly = [f for f, _, r in self._waiting() if not r and self.text(f).strip()]
        if not self._used_up:
            self.forget(*typed_wrongly if self._waiting() else self._fields)
        self.filled()
        self._hand_over("Roll")

    def do_total(self, number: str) -> None:
        if not self._waiting():
            self.empty()
        field, whose, _ = self._waiting()[0]
        self.state[field] = str(Roll(int(number)))
        self._hand_over(f"{whose or 'Dice'}: {number}")

    def do_extra(self, face: str) -> None:
        for field, _, boxcars in self._waiting()[:1]:
            if boxcars:
                self.state[field] = str(boxcars.with_extra(int(face)))
                self._hand_over(f"Extra die: {face}")

    def do_clear(self) -> None:
        if [field for field in self._fields if self.text(field)]:
            self.empty()
            self._hand_over("Clear the dice")

    def do_commit(self, field: str, text: str) -> None:
        """Leaving a field is no reason to change a sheet, so used-up dice wait for Enter."""
        if not self._used_up:
            self._hand_over()

    def do_use(self) -> None:
        self._hand_over("Typed dice")

    def prompt(self) -> str:
        _, whose, boxcars = (self._waiting() or [self.sides[0] + (None,)])[0]
        if boxcars:
            return f"Boxcars! Now {whose + '’s' if whose else 'the'} extra die:"
        return f"Or tap {whose}’s real dice:" if whose else "Or tap the total of real dice:"

    def view(self, roll_label: str = "Roll") -> Html:
        waiting, prompt = self._waiting(), self.prompt()
        boxcars = bool(waiting and waiting[0][2])
        if boxcars or (self._used_up and not waiting):
            roll_label = "Roll the extra die" if boxcars else "Use these dice"
        sides = [self._side(field, whose) for field, whose in self.sides]
        roll = controls.button(roll_label, self.route + "roll", "primary")
        errors = [controls.error(self, field) for field in self._fields]
        # Both sides may roll the same total, but the last key must not also start the next roll.
        repeats = len(waiting) != 1 if len(sides) > 1 else self.repeats
        keys, style = _keys(boxcars, self.route, repeats), boxcars and "asking"
        markup = '<div class="dice-pad sides-{0}">{1}<div class="pad" role="group"'
        markup += ' aria-label="{2}"><p class="hint {3}" aria-hidden="true">{2}</p>{4}</div></div>'
        return html(markup, len(sides), [sides, roll, errors], prompt, style, keys)

    def _side(self, field: str, whose: str) -> Html:
        shown = answers.faces(self.if_valid(field, self._kind, True))
        label, enter = f"{whose}’s dice" if whose else "Dice", self._used_up and self.route + "use"
        tie, text = controls.bound(self, field), self.text(field)
        markup = '<div class="side"><label for="{}">{}</label>{}<input type="text" {} value="{}"'
        markup += ' data-enter="{}" placeholder="type" autocomplete="off"></div>'
        return html(markup, self.element_id(field), label, shown, tie, text, enter)


@remembered
def _keys(boxcars: bool, route: str, repeats: bool) -> Html:
    if boxcars:
        keys = [("extra", face, answers.FACES[face]) for face in dice.FACES]
    else:
        keys = [("total", total, html("{}", total)) for total in range(2, dice.BOXCARS + 1)]
    markup = '<button type="button" data-do="{1}{2}|{3}"{0}>{4}</button>'
    buttons = [html(markup, repeats and html(" data-repeat"), route, *key) for key in keys]
    markup = '<div class="totals">{}<button type="button" class="clear"'
    markup += ' data-do="{}clear">Clear<span class="unseen"> the dice</span></button></div>'
    return html(markup, buttons, route)
