"""Puts numbers, lists and chances into words, for the values in a page's text."""

from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from jteam import parsing, words
from jteam.book.html import Html
from jteam.dice import Roll
from jteam.odds import Chance

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@runtime_checkable
class Brief(Protocol):
    """An object with a `briefly` method, which describes the object in a few words.

    If a page's `{{expression}}` gives such an object, the page shows that description.
    """

    def briefly(self) -> str: ...


def shown(value: object) -> str | Html:
    """Return a number, list or roll as words for a page, such as "a 3 and a 4" for a roll."""
    if isinstance(value, str | Html):
        return value
    if isinstance(value, Roll):
        return f"a {value.faces[0]} and a {value.faces[1]}" if value.faces else str(value.natural)
    if isinstance(value, Brief):
        return value.briefly()
    if isinstance(value, list | tuple):
        return listed(value)
    if value is None:
        raise ValueError("this has no value. For a calculator's result, give its Answer a result=.")
    if isinstance(value, float):
        raise ValueError("this is a float. Divide with // to round down, or use fixed(...).")
    if type(value) is not int:
        raise ValueError(f"this is a {type(value).__name__}, and not words or a whole number.")
    return words.number(value)


def listed(values: Iterable[object], last: str = "and") -> str:
    """Join values with commas, as in "1, 3 and 6"."""
    return parsing.listed([str(shown(value)) for value in values], last)


def ordinal(place: int) -> str:
    """Return "first" for 1, "second" for 2, and so on."""
    return _ORDINALS[place - 1] if place <= len(_ORDINALS) else f"{place}th"


def odds(chance: Chance) -> str:
    """Put a chance into words, so 7/12 gives "7 times in 12"."""
    if chance.out_of == 1:
        return "every time" if chance.cases else "never"
    return f"{words.count(chance.cases, 'time')} in {chance.out_of}"


def whole_percent(chance: float | Chance) -> str:
    """Write a chance as a whole percentage, such as "58%".

    If that would be 0% or 100%, use the more precise wording of `words.percent` instead.
    """
    nearest = round(float(chance) * 100)
    return f"{nearest}%" if 0 < nearest < 100 else words.percent(chance)


def signed_decimal(value: float) -> str:
    """Word a number to two decimal places, with a plus sign if it is above zero."""
    sign = "+" if value > 0 else ""
    return sign + words.fixed(value, 2)


def minutes(amount: int) -> str:
    """Return a duration in words, such as "90 minutes" for 90, or "2 hours" for 120."""
    if amount > 60 and not amount % 60:
        return words.count(amount // 60, "hour")
    return words.count(amount, "minute")


def hours(amount: float) -> str:
    """Word a number of hours, as in "5½ hours"."""
    whole = int(amount)
    if amount == whole:
        return words.count(whole, "hour")
    return f"{whole}½ hours" if amount - whole == 0.5 else words.duration(round(amount * 60))


def pick(value: str, **texts: str) -> str:
    """Return the text with the key `value`: `pick("hit", hit="Ouch", miss="Phew")` is "Ouch"."""
    if value not in texts:
        raise ValueError(f"it gives no text for “{value}”.")
    return texts[value]
