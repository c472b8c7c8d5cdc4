"""The list in a calculator's heading from which a saved character is picked."""

from jteam import words
from jteam.book import controls
from jteam.book.calculator import Calculator, SavedSheet
from jteam.book.calculator_form import Form
from jteam.book.html import Html
from jteam.book.widget import Widget
from jteam.play.data_types_for_both_games import ID
from jteam.screens.widget_base_classes import PlayComponent


class SheetPicker(PlayComponent):
    """The drop-down list that chooses a saved character, whose values then fill a calculator."""

    fields = {"who": ID}

    def __init__(self, add_on: Widget, form: Form, sheet: SavedSheet) -> None:
        super().__init__(add_on, "picker:" + sheet.name)
        self._form = form
        self._sheet = sheet

    def do_set(self, field: str, text: str) -> None:
        """Fill the calculator from the saved character that the reader has just chosen.

        `text` is the character's id. Values from their sheet replace what the reader typed in the
        same fields. An empty `text` chooses nobody, and keeps what was typed.
        """
        dice = self._form.dice()
        if dice and self.state.get(field):
            dice.empty()  # These dice were rolled for the character who was picked before.
        self.forget("skill." + self._sheet.name)
        if text:
            self.forget(*fields_filled_by(self._form.calculator, self._sheet))
        self.state[field] = text

    def select(self, people: list[tuple[str, str]]) -> Html:
        nobody = words.capital(self._sheet.label.replace("Saved ", "")) + "…"
        return controls.select(self, self._sheet.field, [("", nobody)] + people, self._sheet.label)


def fields_filled_by(calculator: Calculator, sheet: SavedSheet) -> list[str]:
    """Return the names of the calculator's fields that picking a saved character fills in.

    These include any field that holds the character's gear and house-rule modifiers.
    """
    gear = [side.field for side in calculator.house_modifiers if side.sheet == sheet.name]
    return list(sheet.fills) + gear
