"""Gives a calculator buttons for rolling or entering dice, and logs each finished roll."""

from jteam import words
from jteam.book.dice_pad import DicePad
from jteam.book.html import NOTHING, Html, join
from jteam.book.widget import Component, refusal
from jteam.dice import Roll
from jteam.fields import Field
from jteam.typing_compat import TYPE_CHECKING, Sequence

if TYPE_CHECKING:
    from jteam.book.calculator_form import Form


class FormDice(Component):
    """The base class for a calculator's dice controls, which log each finished roll once."""

    def __init__(self, form: "Form") -> None:
        super().__init__(form, "dice")
        self.form = form

    def arguments(self) -> dict[str, object]:
        """Return the dice as keyword arguments for the calculator's function."""
        raise NotImplementedError

    def text_fields(self) -> Html:
        """Draw the text boxes in which the reader can type the dice that they rolled.

        The boxes go in the calculator's collapsible section.
        """
        raise NotImplementedError

    def empty(self) -> None:
        """Clear the dice that have been rolled or entered."""
        raise NotImplementedError

    def is_half_entered(self) -> bool:
        """Whether some dice have been given, but too few to make a roll."""
        return False

    def perform(self, verb: str, arguments: Sequence[str]) -> None:
        """Run an action of the dice controls, such as "roll" or "clear".

        Raise a `ValueError` if the chosen character may not roll, or on an attempt to roll while
        one of the calculator's inputs is invalid.
        """
        if verb == "commit" and "rolled" in self.state:
            return  # Enter, and then leaving the field, both commit the same dice.
        self.forget("rolled")  # The last roll is over, so the next one can be logged.
        self.form.add_on.check_may_roll()
        if verb in ("roll", "total", "face"):
            self._require_valid_inputs()
        self.perform_on_pad(verb, arguments)

    def perform_on_pad(self, verb: str, arguments: Sequence[str]) -> None:
        super().perform(verb, arguments)

    def _require_valid_inputs(self) -> None:
        """Refuse to roll while a field is invalid, as the roll would have no outcome to log."""
        for each in self.form.calculator.inputs:
            self.form.required(each.name, each.kind)

    def end_and_log_roll(self) -> None:
        self.form.add_on.end_roll()
        self.log_roll()

    def log_roll(self, corrects: str = "") -> str:
        """Log the current roll, and return the entry's id, or "" if there is nothing to log.

        If `corrects` is the id of an earlier entry, that entry is reworded instead.
        """
        answer = self.form.answer()
        if not (answer and answer.log):
            return ""
        # The dice stay on screen after a roll, so mark it as logged until the dice change.
        self.state["rolled"] = answer.log["title"]
        self.forget("tapped")
        return self.form.add_on.log(answer.log, answer, corrects)


class CalculatorDice(FormDice):
    """A calculator's controls for rolling or entering 2d6, for one roller or two opposed sides."""

    pad_class = DicePad

    def __init__(self, form: "Form", sides: Sequence[tuple[str, str]]) -> None:
        super().__init__(form)
        self.pad = self.pad_class(form, sides, self.finish_roll)

    def changes_input(self, verb: str, arguments: Sequence[str]) -> bool:
        return self.pad.changes_input(verb, arguments)

    def perform_on_pad(self, verb: str, arguments: Sequence[str]) -> None:
        self.pad.perform(verb, arguments)

    def finish_roll(self, rolls: list[Roll]) -> None:
        self.end_and_log_roll()

    def rolls(self) -> list[Roll]:
        """Return a `Roll` for each person who rolls, or [] until they have all rolled.

        The result is also [] if the reader has picked a saved character who is unable to roll.
        """
        return [] if refusal(self.form.add_on.check_may_roll) else self.pad.rolls()

    def arguments(self) -> dict[str, object]:
        rolls = self.rolls()
        if len(self.pad.sides) > 1:
            return {"rolls": rolls}
        return {"roll": rolls[0] if rolls else None}

    def is_half_entered(self) -> bool:
        return not self.rolls() and any(self.form.text(field) for field, _ in self.pad.sides)

    def empty(self) -> None:
        self.forget("rolled")
        self.pad.empty()

    def view(self) -> Html:
        return join(self.form.add_on.dice_view(self.pad), self.below_pad())

    def below_pad(self) -> Html:
        """Draw extra controls under the dice pad. There are none unless a subclass adds them."""
        return NOTHING

    def text_fields(self) -> Html:
        return self.pad.text_fields()


class DiceDeclaration:
    """The base class for objects that say which dice controls a calculator has.

    Pass an instance as a `Calculator`'s `dice` argument. The numbers rolled are kept as text, in
    extra fields of the calculator's form.
    """

    fields: list[str]  # the names of the extra fields
    kind: Field[object]  # parses their text

    def of(self, form: "Form") -> FormDice:
        """Create the dice controls for a calculator's `form`."""
        raise NotImplementedError


class DiceInput(DiceDeclaration):
    """Gives a calculator controls for rolling two six-sided dice, or entering a real roll.

    Args:
        sides: For an opposed roll, the names of the two sides. For example, `("a", "b")` keeps
            their dice in the form fields `dice_a` and `dice_b`. By default there is just one
            roll, in the field `dice`.
        component: The class that draws and handles the controls. Pass a subclass of
            `CalculatorDice` if the game has dice rules of its own.
    """

    def __init__(
        self, sides: Sequence[str] = (), component: type[CalculatorDice] = CalculatorDice
    ) -> None:
        self.sides = sides
        self.fields = ["dice_" + side for side in sides] or ["dice"]
        self.kind = component.pad_class.dice_kind
        self._component = component

    def of(self, form: "Form") -> CalculatorDice:
        """Create the controls for rolling two six-sided dice on a calculator's `form`."""
        # Label each side with its saved character's name, or else its own, such as "Attacker".
        labels = [form.add_on.name_on(side) or words.capital(side) for side in self.sides]
        return self._component(form, list(zip(self.fields, labels or [""])))
