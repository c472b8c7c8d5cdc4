"""A place in a calculator where a saved sheet can sit, and so fill some of its fields."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html
from jteam.book.widget import Component, Widget
from jteam.hints import Sequence
from jteam.play.common_records import ID


class Seat(Component):
    fields = {"who": ID}

    def __init__(self, owner: Widget, name: str, label: str, fills: Sequence[str]) -> None:
        super().__init__(owner, "seat:" + name)
        self._field, self._label, self._fills = "who." + name, label, fills

    def do_set(self, field: str, text: str) -> None:
        """A new sheet shows through what was typed. Leaving the seat keeps what was typed."""
        self.forget("skill" + field[3:], *self._fills if text else ())
        self.state[field] = text

    def picker(self, people: list[tuple[str, str]]) -> Html:
        empty = words.capital(self._label.replace("Saved ", "")) + "…"
        return controls.select(self, self._field, [("", empty)] + people, self._label)
