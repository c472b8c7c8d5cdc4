"""The places where play can add saved sheets, house modifiers and the log to a calculator."""

from jteam.book.answers import Answer, LogEntry
from jteam.book.dice_pad import DicePad
from jteam.book.html import NOTHING, Html
from jteam.book.roller import NOBODY, Roller
from jteam.book.widget import Component, Widget
from jteam.json_text import dump_in_order


class AddOn(Component):
    """A calculator's link to the reader's saved game. This base class adds nothing.

    `jteam.screens.calculators` overrides it, once the browser has loaded the play code. Until
    then, the shell holds back any action whose route starts with "play/".
    """

    def __init__(self, form: Widget) -> None:
        super().__init__(form, "play")

    # What the calculator is asked

    def adds_anything(self) -> bool:
        """Whether the reader has any sheet or house rule that could change this calculator."""
        return False

    def text_for(self, field: str) -> str | None:
        """Return the text that a saved sheet gives this field, or None if it gives none."""
        return None

    def name_on(self, sheet: str) -> str:
        """Return the name of the character who is picked for this sheet, or ""."""
        return ""

    def roller(self, house_field: str) -> Roller:
        """Return whoever rolls with the house modifiers in this field."""
        return NOBODY

    def arguments(self) -> dict[str, object]:
        """Return any further keyword arguments for the calculator's function."""
        return {}

    def link_fields(self, texts: dict[str, str]) -> dict[str, str]:
        """Return the fields for a link, rewritten for a reader who has none of our sheets."""
        return texts

    def input_changed(self) -> None:
        """The reader is about to change what the calculator is asked."""

    # Rolls

    def check_may_roll(self) -> None:
        """Raise a `ValueError` if a character who is picked may not roll."""

    def who_rolls(self) -> str:
        """Return text that changes whenever a different character, skill or call is picked."""
        return ""

    def end_roll(self) -> None:
        """Drop anything that counted only for the roll that was on show."""

    def log(self, entry: LogEntry, answer: Answer, corrects: str = "") -> str:
        """Log a finished roll, and return the id by which a later call `corrects` it.

        The book has no log, so it asks the shell to keep the roll until play can log it.
        """
        seed = corrects or self.context.seed
        self.context.reply["unlogged"] = {"seed": seed, "entry": dump_in_order(entry)}
        return seed

    # Views, from the top of the calculator down

    def sheet_pickers(self) -> list[Html]:
        return []

    def above_controls(self) -> Html:
        return NOTHING

    def below_controls(self) -> Html:
        return NOTHING

    def hides_answer(self) -> bool:
        """Whether the answer is out of date, because the reader has just applied it to a sheet."""
        return False

    def apply_button(self, answer: Answer) -> Html:
        return NOTHING

    def dice_view(self, pad: DicePad) -> Html:
        """Draw the dice pad, or else say why the character who is picked cannot roll."""
        return pad.view()

    def below_dice(self) -> Html:
        return NOTHING

    def below_answer(self, answer: Answer) -> Html:
        return NOTHING
