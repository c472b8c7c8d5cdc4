"""Adds a number in a query to the value on a named character's sheet, without changing the sheet.

"Ann takes 2 coins" and "bonus +1" add to her value, and "ann with 2 coins" replaces it. A bare +1
could mean either, so it is refused.
"""

from jteam import words
from jteam.book.calculator_form import Form
from jteam.book.search_answers.claims_and_readings import Reading
from jteam.book.widget import refusal
from jteam.fields import Number


class Addition:
    """A number that the query adds, or might add, to a sheet's value for `field`."""

    def __init__(self, reading: Reading, person: str, field: str, kind: Number) -> None:
        self.field = field
        self._person = person
        self._kind = kind
        self._text = reading.texts[field]
        self._is_ambiguous = kind.signed and field not in reading.bonus_fields
        self._lacks_a_stat = kind.signed and field not in reading.optional_fields

    def add_to(self, form: Form) -> str:
        """Add the number to the sheet's value, which `form` now holds. Return the sum in words.

        The result is "" if the number is 0, as there is then nothing to explain.

        Raise a `ValueError` if the query does not say whether to add the number, or what to add it
        to. Also raise one if the sum is out of the field's range.
        """
        amount = self._kind.parse(self._text)
        if self._is_ambiguous:
            typed = words.signed(amount)
            raise ValueError(
                f"Is {typed} a bonus, or {self._person}’s whole modifier? If it is a bonus,"
                f" change it to “bonus {typed}”. If it is the whole modifier, remove the name."
            )
        if self._lacks_a_stat:
            raise ValueError(f"To add a bonus, also say which stats {self._person} is rolling.")
        on_sheet = self._kind.parse(form.text(self.field))
        total = on_sheet + amount
        form.state[self.field] = str(total)
        if not amount:
            return ""
        show = words.signed if self._kind.signed else words.number
        explanation = (
            f"{self._person}’s sheet gives {show(on_sheet)},"
            f" and adding {show(amount)} makes {show(total)}"
        )
        range_error = refusal(lambda: self._kind.parse(str(total)))
        if range_error:
            raise ValueError(words.sentences([range_error, explanation]))
        return explanation


def find(reading: Reading, form: Form) -> list[Addition]:
    """Return the numbers that the query adds, or might add, to a named character's values."""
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
        return field in reading.gain_fields
    if field in reading.bonus_fields:
        return True
    # A query that names no stat needs its own modifier, so a bare +1 is then the whole modifier.
    return field in reading.optional_fields and reading.texts[field][0] in "+-"
