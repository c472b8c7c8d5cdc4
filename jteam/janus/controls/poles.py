"""Choosing a call and a skill."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import Component, Widget
from jteam.fields import Flag
from jteam.janus.fields import CALL
from jteam.janus.stats import OPPOSITE, PAIRS, POLES
from jteam.memo import remembered
from jteam.play import house
from jteam.play.janus_records import Character
from jteam.play.records import in_order

MANY = Flag("Three or four poles")
USUAL_POLES = 2


class Poles(Component):
    """The eight poles as toggles, for the call in a `form`'s field.

    Past the `most` that are wanted, a new pole takes the place of the oldest.
    """

    def __init__(
        self,
        owner: Widget,
        name: str,
        form: Widget,
        field: str,
        keep_one: bool = False,
        most: int = len(PAIRS),
    ):
        super().__init__(owner, name)
        self._form, self._field, self._keep_one, self._most = form, field, keep_one, most

    def do_tap(self, pole: str) -> None:
        called = self._form.if_valid(self._field, CALL) or ()
        poles = [other for other in called if other not in (pole, OPPOSITE[pole])]
        if self._keep_one and called == (pole,):
            raise ValueError(
                "A call needs at least one pole. Tap the new pole before you drop this one."
            )
        poles += [pole] * (pole not in called)
        self._form.do_set(self._field, ", ".join(poles[-max(self._most, len(called)) :]))

    def do_name(self, poles: str) -> None:
        self._form.do_set(self._field, CALL.tidy(poles))

    def picker(self, label: str) -> Html:
        called = self._form.if_valid(self._field, CALL) or ()
        shown = [toggles(self.route, called), named_calls(self, called)]
        return controls.group(label, shown, controls.error(self._form, self._field))


class CalculatorPoles(Poles):
    """Poles that start out showing a call which the reader did not make, such as an example's.

    The first tap starts a new call in its place, as does the first tap after a roll.
    `tapped.FIELD` marks a call that the reader is still putting together.
    """

    def _is_spent(self) -> bool:
        return "tapped." + self._field not in self.state

    def do_tap(self, pole: str) -> None:
        if self._is_spent():
            self._form.do_set(self._field, pole)
        else:
            super().do_tap(pole)
        self.state["tapped." + self._field] = "yes"

    def picker(self, label: str) -> Html:
        return html('<div class="{}">{}</div>', self._is_spent() and "spent", super().picker(label))


def names_for(widget: Widget, called: tuple[str, ...]) -> list[str]:
    every = house.calls(widget.campaign)
    return [name for name, poles in every if set(CALL.parse(poles)) == set(called)]


def named_calls(widget: Widget, called: tuple[str, ...]) -> object:
    """The table's own names for calls. A tap gives the poles to the widget's `do_name`."""
    chosen = names_for(widget, called)
    chips = [
        controls.toggle(name, f"{widget.route}name|{poles}", name in chosen, "ours")
        for name, poles in house.calls(widget.campaign)
    ]
    return chips and html(
        '<div class="chips" role="group" aria-label="House calls">{}</div>', chips
    )


@remembered
def toggles(route: str, called: tuple[str, ...]) -> Html:
    chips = [controls.toggle(pole, f"{route}tap|{pole}", pole in called) for pole in POLES]
    pairs = [html("<div>{}</div>", chips[n : n + 2]) for n in range(0, len(chips), 2)]
    return html('<div class="poles">{}</div>', pairs)


def skill_select(widget: Widget, field: str, sheet: Character) -> Html | None:
    options = [(key, f"{s['name']} ({s['xp']} xp)") for key, s in in_order(sheet["skills"])]
    select = controls.select(widget, field, [("", "None")] + options, "Skill")
    return select if options else None


@remembered
def unbroken(call: str) -> list[Html]:
    """A call in words, which may be wrapped only at its commas."""
    return [html('<span class="pole">{}</span> ', p) for p in call.replace(", ", ",\n").split("\n")]
