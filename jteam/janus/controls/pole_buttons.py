"""Buttons for choosing which poles a roll uses.

A pole is one end of a pair of opposite stats, such as Physical or Mental. The poles that the
referee chooses for a roll are the "call".
"""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.book.widget import Component, Widget
from jteam.caching import cached
from jteam.fields import Flag
from jteam.janus.input_fields import CALL
from jteam.janus.stats import OPPOSITE, PAIRS, POLES

MANY = Flag("Three or four poles")
USUAL_POLES = 2


class Poles(Component):
    """Toggle buttons that choose the poles (stats such as Physical) for a roll.

    The selection is kept in one `field` of the widget `form`. Once `most` poles are selected, a new
    pole replaces the oldest. With `keep_one`, the last pole cannot be deselected.
    """

    def __init__(
        self,
        owner: Widget,
        name: str,
        form: Widget,
        field: str,
        keep_one: bool = False,
        most: int = len(PAIRS),
    ) -> None:
        super().__init__(owner, name)
        self._form = form
        self._field = field
        self._keep_one = keep_one
        self._most = most

    def do_tap(self, pole: str) -> None:
        called = self._form.if_valid(self._field, CALL) or ()
        if self._keep_one and called == (pole,):
            raise ValueError(
                "A call needs at least one pole. Tap the new pole before you drop this one."
            )
        poles = [other for other in called if other not in (pole, OPPOSITE[pole])]
        if pole not in called:
            poles.append(pole)
        self._form.do_set(self._field, ", ".join(poles[-max(self._most, len(called)) :]))

    def do_use_named_call(self, poles: str) -> None:
        """Select a saved combination of poles (stats), after a tap on the button with its name."""
        self._form.do_set(self._field, CALL.tidy(poles))

    def picker(self, label: str) -> Html:
        called = self._form.if_valid(self._field, CALL) or ()
        shown = [toggles(self.route, called), named_calls(self, called)]
        return controls.group(label, shown, controls.error(self._form, self._field))


class CalculatorPoles(Poles):
    """Buttons for choosing a roll's poles (stats such as Physical) in a calculator.

    The calculator opens with some poles already selected, as an example. The first tap clears them
    and selects only the tapped pole. Later taps add or remove a pole. The first tap after a roll
    also starts a new selection.
    """

    def _next_tap_starts_afresh(self) -> bool:
        # This field is set while the reader is making a selection of their own.
        return "tapped." + self._field not in self.state

    def do_tap(self, pole: str) -> None:
        if self._next_tap_starts_afresh():
            self._form.do_set(self._field, pole)
        else:
            super().do_tap(pole)
        self.state["tapped." + self._field] = "yes"

    def picker(self, label: str) -> Html:
        style = "spent" if self._next_tap_starts_afresh() else ""
        return html('<div class="{}">{}</div>', style, super().picker(label))


def house_calls(widget: Widget) -> list[tuple[str, str]]:
    """Return the combinations of stats that the group has named in its house rules.

    Each is a pair such as ("Brawl", "Physical, In Close").
    """
    return [(str(rule["name"]), str(rule["poles"])) for rule in widget.context.house_rules("call")]


def names_for(widget: Widget, called: tuple[str, ...]) -> list[str]:
    """Return the names that the group's house rules give to this combination of stats.

    For example, a group might give the name "Brawl" to ("Physical", "In Close"). The order of the
    stats in `called` does not matter.
    """
    return [name for name, poles in house_calls(widget) if set(CALL.parse(poles)) == set(called)]


def named_calls(widget: Widget, called: tuple[str, ...]) -> Html:
    """Draw a button for each combination of stats that a house rule has given a name.

    `called` holds the stats that are now chosen for the roll. A button with exactly those stats is
    shown as selected. Tapping a button runs the widget's `do_use_named_call`.
    """
    chosen = names_for(widget, called)
    chips = [
        controls.toggle(name, f"{widget.route}use_named_call|{poles}", name in chosen, "house-rule")
        for name, poles in house_calls(widget)
    ]
    if not chips:
        return NOTHING
    return html('<div class="chips" role="group" aria-label="House calls">{}</div>', chips)


@cached
def toggles(route: str, called: tuple[str, ...]) -> Html:
    """Draw a toggle button for each pole (stat), in opposite pairs. Those in `called` are on."""
    chips = [controls.toggle(pole, f"{route}tap|{pole}", pole in called) for pole in POLES]
    pairs = [html("<div>{}</div>", chips[n : n + 2]) for n in range(0, len(chips), 2)]
    return html('<div class="poles">{}</div>', pairs)


@cached
def unbroken(call: str) -> Html:
    """Mark up text such as "Physical, In Close" so that a line can break only after a comma."""
    poles = call.replace(", ", ",\n").split("\n")
    return join([html('<span class="pole">{}</span> ', pole) for pole in poles])
