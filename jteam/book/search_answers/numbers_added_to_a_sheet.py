"""Adds a number in a query to the one on a named character's sheet, as in "ann takes 2 coins".

Any other number, such as the 2 in "ann with 2 coins", replaces the one on the sheet.
"""

from jteam import words
from jteam.book.calculator_form import Form
from jteam.book.search_answers.claims_and_readings import Reading
from jteam.fields import Number


class Addition:
    """A number in the query that may be meant on top of a character's own number for `field`."""

    def __init__(self, reading: Reading, person: str, field: str, kind: Number) -> None:
        self.field = field
        self._person = person
        self._kind = kind
        self._text = reading.texts[field]
        self._is_ambiguous = kind.signed and field not in reading.bonuses

    def add_to(self, form: Form) -> str:
        """Add the number to the sheet's value, which `form` now holds. Return the sum in words.

        The result is "" if either number is 0, as there is then nothing to explain.

        Raise a `ValueError` if the query does not say whether the number is to be added.
        """
        amount = self._kind.parse(self._text)
        if self._is_ambiguous:
            typed = words.signed(amount)
            raise ValueError(
                f"Is {typed} a bonus, or {self._person}’s whole modifier? To add it to the sheet,"
                f" type “bonus {typed}”. To use {typed} alone, remove the name."
            )
        on_sheet = self._kind.parse(form.text(self.field))
        form.state[self.field] = str(on_sheet + amount)
        if not (on_sheet and amount):
            return ""
        show = words.signed if self._kind.signed else words.number
        return f"{show(on_sheet)} from {self._person}’s sheet, and {show(amount)} added"


def find(reading: Reading, form: Form) -> list[Addition]:
    """Return the query's numbers that may be meant on top of a named character's sheet."""
    named = dict(reading.named)
    additions = []
    for sheet in form.calculator.sheets:
        for field in sorted(sheet.fills):
            kind = form.kind(field)
            if sheet.field in named and isinstance(kind, Number) and _may_add(reading, field, kind):
                additions.append(Addition(reading, named[sheet.field].name, field, kind))
    return additions


def _may_add(reading: Reading, field: str, kind: Number) -> bool:
    if not kind.signed:
        return field in reading.gains
    # If the question needs this modifier, then the sheet supplies none to add it to.
    if field not in reading.optional:
        return False
    return field in reading.bonuses or reading.texts[field][0] in "+-"
