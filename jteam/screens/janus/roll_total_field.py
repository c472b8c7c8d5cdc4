"""The field on the Fight screen for a total that a player has worked out and sent by chat."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import Widget
from jteam.fields import Line, Number
from jteam.screens.janus.next_roll_in_fight import RollingFighter
from jteam.screens.layout import table_aid
from jteam.screens.widget_base_classes import PlayComponent
from jteam.typing_compat import Callable

_TOTAL = Line("Total", Number("The total", -limits.TOTAL, limits.TOTAL).parse)
_LOWEST_DICE = 2


class TypedTotal(PlayComponent):
    """A box in which the referee types a fighter's total, instead of entering their dice.

    This suits a remote player, who sends their total by chat. `use` is called with the total that
    is typed for `roller`.
    """

    fields = {"total": _TOTAL}

    def __init__(self, owner: Widget, roller: RollingFighter, use: Callable[[int], None]) -> None:
        super().__init__(owner, "typed_total")
        self._roller = roller
        self._use = use
        # Once the referee has chosen to type a fighter's total, that lasts for their later rolls.
        self._setting = "gives_totals." + roller.key

    def is_wanted(self) -> bool:
        return self._setting in self.state

    def prompt(self) -> str:
        return f"Type {self._roller.name}’s total:"

    def do_switch(self) -> None:
        """Switch how this fighter's rolls are entered: as a typed total, or as dice."""
        if self.is_wanted():
            self.forget(self._setting, "total")
        else:
            self.state[self._setting] = "yes"
            self.context.reply["focus"] = self.element_id("total")

    def do_enter(self) -> None:
        total = self.required("total", _TOTAL)
        self.forget("total")
        self._use(total)

    def switch_button(self) -> Html:
        label = "Back to dice" if self.is_wanted() else "Type a total"
        return controls.button(label, self.route + "switch")

    def view(self) -> Html:
        # A phone's number keys may have no minus sign.
        can_be_negative = _LOWEST_DICE + self._roller.modifier() < 0
        markup = '<input type="text" inputmode="{}" {} value="{}" data-enter="{}enter"'
        markup += ' aria-label="{}" placeholder="{}">'
        keyboard = "text" if can_be_negative else "numeric"
        bound = controls.bound(self, "total")
        text = self.text("total")
        wanted = f"{self._roller.name}’s {self._roller.roll_name} total"
        field = html(markup, keyboard, bound, text, self.route, self.prompt(), wanted)
        enter = controls.button("Enter the total", self.route + "enter", "primary")
        note = controls.error(self, "total") or table_aid("Nothing is added to a typed total.")
        return html('<div class="totals typed-total">{}{}{}</div>', field, enter, note)
