"""Dice on the screen or on the table: the faces, a Roll button, and a pad of totals to tap."""

from jteam import dice
from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.book.widget import Component, Widget
from jteam.dice import Roll
from jteam.fields import Field, Line
from jteam.hints import Callable, Sequence
from jteam.memo import remembered


def dice_field(read: Callable[[str], Roll]) -> Line[Roll | None]:
    parse = remembered(lambda text: read(text) if text.strip() else None)
    return Line("Dice", parse, lambda rolled: str(rolled or ""))


DICE = dice_field(Roll.parse)

_EXAMPLE = "Faces or total"
_ON_SCREEN = html(' data-prefer="screen"')
_REAL_DICE = html('<button type="button" class="btn" data-prefer="real">Real dice</button>')


class DicePad(Component):
    """The dice of one roll. `sides` is (field, whose dice), in the order that they are entered.

    Once all are there they go to `finish`. A calculator keeps them on show. With a `purpose`, they
    are used up, and dice in hand end as soon as the purpose is another.
    """

    repeats = True
    """Whether a roll of one side's dice may be made twice at speed."""

    waits_for_extra_die = True
    """If not, boxcars that are tapped go to `finish` at once, without their extra die."""

    shown_for_boxcars = ""
    """The part of the view, if any, to scroll into sight when boxcars wait for the SG's pick."""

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
        self.sides, self._finish, self.extra_die, self._kind = sides, finish, extra_die, kind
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
        return self.extra_die and rolled.boxcars and not rolled.extra

    def boxcars_in_hand(self) -> Roll | None:
        """Return the boxcars whose extra die the pad is asking for, if there are any."""
        waiting = self._waiting()
        return waiting[0][2] if waiting else None

    def thrown(self) -> list[Roll | None]:
        """Return each side's dice so far, or None for a side that has none."""
        return [self.if_valid(field, self._kind) for field in self._fields]

    def rolls(self) -> list[Roll]:
        """Every side's dice once they are all there, and until then none."""
        found = self.thrown()
        whole = [rolled for rolled in found if rolled]
        if self.waits_for_extra_die:
            whole = [rolled for rolled in whole if not self._lacks_extra(rolled)]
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
            if self.shown_for_boxcars and self.boxcars_in_hand():
                self.reveal(self.shown_for_boxcars)
        if label and self.context.offers_undo():
            self.context.transaction.input_step = label

    def do_roll(self) -> None:
        typed_wrongly = [f for f, _, r in self._waiting() if not r and self.text(f).strip()]
        if not self._used_up:
            self.forget(*typed_wrongly)
            if not self._waiting():
                self.empty()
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
        self._hand_over()

    def prompt(self) -> str:
        _, whose, boxcars = (self._waiting() or [self.sides[0] + (None,)])[0]
        whose = whose + "’s" if whose else "the"
        return f"Boxcars! Now {whose} extra die:" if boxcars else f"Tap {whose} dice total:"

    def view(self, roll_label: str = "Roll", real: bool = False) -> Html:
        """Both ways to roll. The shell shows the one that the table uses, unless this is `real`."""
        waiting, prompt, alone = self._waiting(), self.prompt(), len(self.sides) == 1
        boxcars = bool(waiting and waiting[0][2])
        thrown = [self.if_valid(field, self._kind, True) for field in self._fields]
        markup = '<button type="button" class="btn primary" data-do="{}roll"{}>{}</button>'
        label = "Roll extra die" if boxcars else roll_label
        roll = html(markup, self.route, not real and _ON_SCREEN, label)
        markup = '<p class="prompt {}" aria-hidden="true">{}</p>'
        row = [
            alone and answers.faces(thrown[0]),
            [html(markup, boxcars and "asking", prompt), roll, not real and _REAL_DICE],
        ]
        # Both sides may roll the same total, but the last key must not also start the next roll.
        keys = _keys(boxcars, self.route, self.repeats if alone else len(waiting) != 1, prompt)
        named = not alone and any(thrown) and self._named(thrown)
        markup = '<div class="dice-pad {}"><div class="throw">{}</div>{}{}</div>'
        return html(markup, real and "real", row, keys, named)

    def _named(self, thrown: list[Roll | None]) -> Html:
        markup = "<p><bdi>{}</bdi> {}</p>"
        sides = [html(markup, side[1], answers.faces(d)) for side, d in zip(self.sides, thrown)]
        return html('<div class="sides">{}</div>', sides)

    def typed(self) -> Html:
        """A field for each side's faces or total."""
        fields = [
            controls.text_field(self, field, f"{whose}’s dice" if whose else "", "commit", _EXAMPLE)
            for field, whose in self.sides
        ]
        return html('<div class="row typed">{}</div>', fields)


def extra_die_pad(route: str, whose: str) -> Html:
    """A pad for the extra die alone. Its actions are `extra|FACE` and `roll`."""
    prompt = f"Tap {whose}’s extra die:"
    markup = '<button type="button" data-do="{}extra|{}">{}</button>'
    keys = [html(markup, route, face, answers.FACES[face]) for face in dice.FACES]
    markup = (
        '<div class="dice-pad real"><div class="throw">'
        '<p class="prompt asking" aria-hidden="true">{0}</p>{1}</div>'
        '<div class="totals one-row" role="group" aria-label="{0}">{2}</div></div>'
    )
    return html(markup, prompt, controls.button("Roll extra die", route + "roll", "primary"), keys)


@remembered
def _keys(boxcars: bool, route: str, repeats: bool, prompt: str) -> Html:
    if boxcars:
        keys = [("extra", face, answers.FACES[face]) for face in dice.FACES]
    else:
        keys = [("total", total, html("{}", total)) for total in range(2, dice.BOXCARS + 1)]
    markup = '<button type="button" data-do="{1}{2}|{3}"{0}>{4}</button>'
    buttons = [html(markup, repeats and html(" data-repeat"), route, *key) for key in keys]
    markup = '<div class="totals" role="group" aria-label="{}">{}<button type="button"'
    markup += ' class="clear" data-do="{}clear">Clear<span class="unseen"> the dice</span>'
    markup += "</button></div>"
    return html(markup, prompt, buttons, route)
