"""The check calculator's dice, and the referee's choice of what a double six does.

The choice lasts for one roll. If the referee changes it after rolling, the roll's log entry is
corrected. The entry is left alone if the check's inputs, such as the difficulty, have changed too.

The calculator's `state` holds these keys:

- `boxcars` is the referee's choice.
- `pick_used` is set once the choice has been applied to a roll.
- `logged.id` is the id of the roll's log entry.
- `logged.title` is the logged result, in words.
- `logged.call` is the check's inputs at the time of the roll.
"""

from jteam.book import calculator_links, controls
from jteam.book.calculator_dice_controls import CalculatorDice
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, html
from jteam.book.widget import Component, Widget
from jteam.dice import Roll
from jteam.janus.boxcars import PICK_LABEL, PICK_UNDO_LABEL
from jteam.janus.controls.extra_die_keypad import DICE, BoxcarsPad
from jteam.janus.input_fields import BOXCARS
from jteam.typing_compat import Sequence

BUNDLE = "janus-calculators"  # Only The J Team's calculators use this module.


def _boxcars_are_up(form: Widget) -> bool:
    rolled = form.if_valid("dice", DICE)
    return bool(rolled and rolled.boxcars)


class CheckPad(BoxcarsPad):
    """The buttons for entering the dice of a check.

    After a double six, they ask for a third die, unless the referee has chosen that a double six
    does something else.
    """

    owner: Form

    def is_unfinished(self, rolled: Roll) -> bool:
        picked_extra_die = self.owner.if_valid("boxcars", BOXCARS) == "extra_die"
        return picked_extra_die and super().is_unfinished(rolled)

    def dice_changed(self, undo_label: str = "") -> None:
        super().dice_changed(undo_label)
        if undo_label and self.boxcars_in_hand():
            self.reveal("pick")

    def _end_roll(self) -> None:
        self.owner.add_on.end_roll()
        self.forget("logged")
        # The referee's choice of what a double six does lasts for one roll.
        if self.state.pop("pick_used", ""):
            self.forget("boxcars")

    def empty(self) -> None:
        self._end_roll()
        super().empty()

    def do_set(self, field: str, text: str) -> None:
        self._end_roll()
        super().do_set(field, text)


class CheckDice(CalculatorDice):
    """The part of the check calculator that takes the dice and logs each roll.

    After a double six, it also lets the referee choose what that roll does. Changing the choice
    corrects the roll's log entry.
    """

    pad_class = CheckPad

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        if calculator_links.fields_for(self.name, query).get("dice"):
            self.state["pick_used"] = "yes"

    def finish_roll(self, rolls: list[Roll]) -> None:
        self.state["pick_used"] = "yes"
        is_logged = "logged.id" in self.state
        if is_logged and self.state["logged.call"] != self._check_key():
            self.state["rolled"] = self.state["logged.title"]
        else:
            if not is_logged:
                self.form.add_on.end_roll()
            logged_as = self.log_roll(corrects=self.state.get("logged.id", ""))
            if logged_as and rolls[0].boxcars:
                self.state["logged.id"] = logged_as
                self.state["logged.title"] = self.state["rolled"]
                self.state["logged.call"] = self._check_key()
        if rolls[0].boxcars:
            self.reveal("outcome")

    def _check_key(self) -> str:
        """Return a string that identifies the check on screen, so that an edit can be detected.

        The string joins the check's modifier, difficulty, character and house-rule modifiers.
        """
        texts = self.form.link_fields()
        parts = [texts["modifier"], texts["difficulty"], self.form.add_on.who_rolls()]
        return "|".join(parts + sorted(texts["house"].split("; ")))

    def below_pad(self) -> Html:
        """Draw the choice of what a double six does, if the dice show a double six."""
        if not _boxcars_are_up(self.form):
            return NOTHING
        choice = controls.choices(BoxcarsPick(self.form), "boxcars", PICK_LABEL, style="compact")
        return html('<div id="{}">{}</div>', self.element_id("pick"), choice)


class BoxcarsPick(Component):
    """The buttons with which the referee chooses what a double six ("boxcars") does.

    If a double six is on screen, the choice applies to that roll, and any log entry for the roll is
    corrected. Otherwise the choice is kept for the next roll.
    """

    fields = {"boxcars": BOXCARS}

    def __init__(self, form: Form) -> None:
        super().__init__(form, "pick")
        self._form = form

    def do_set(self, field: str, text: str) -> None:
        dice = self._form.dice()
        if not (isinstance(dice, CheckDice) and _boxcars_are_up(self._form)):
            self.state["boxcars"] = text
            self.forget("pick_used")
            return
        is_real_roll = "logged.id" in self.state or bool(dice.pad.waiting())
        self.state.update(boxcars=text, pick_used="yes")
        rolls = dice.rolls()
        if rolls and is_real_roll:
            dice.finish_roll(rolls)
            self.context.make_undoable(PICK_UNDO_LABEL)
        self.reveal("outcome" if rolls else "pick")


def pick_in_advance(form: Form) -> Html:
    """Draw the buttons that choose what the next double six will do.

    They go under the calculator's "More options". Nothing is drawn while the dice show a double
    six, because the same choice then appears beneath the dice.
    """
    return NOTHING if _boxcars_are_up(form) else controls.choices(BoxcarsPick(form), "boxcars")


def fold_label(form: Form) -> str:
    """Return the label for the check calculator's folded options, which is usually "More options".

    If the referee has chosen a special effect for the next double six, the label names it, as in
    "Boxcars: Automatic".
    """
    pick = form.if_valid("boxcars", BOXCARS)
    # While the dice show a double six, the choice appears beneath them, and not in the fold.
    if pick and pick != "extra_die" and not _boxcars_are_up(form):
        return f"Boxcars: {BOXCARS.title(pick)}"
    return "More options"
