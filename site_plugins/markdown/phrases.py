"""Values as a sentence says them. A page calls these from between double braces."""

from collections.abc import Iterable

from jinja2 import Undefined

from jteam import parsing, words
from jteam.book.html import Html
from jteam.dice import Roll
from jteam.janus import Stats
from jteam.odds import Chance

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def shown(value: object) -> str | Html:
    """A value as it stands in the text."""
    if isinstance(value, Undefined):
        return str(value)  # which refuses, and says what is missing
    if isinstance(value, str | Html):
        return value
    if isinstance(value, Roll):
        return f"a {value.faces[0]} and a {value.faces[1]}" if value.faces else str(value.natural)
    if isinstance(value, Stats):
        return value.briefly()
    if isinstance(value, list | tuple):
        return listed(value)
    if type(value) is not int:
        raise ValueError(f"this is a {type(value).__name__}, and not words or a whole number.")
    return words.number(value)


def listed(values: Iterable[object], last: str = "and") -> str:
    return parsing.listed([str(shown(value)) for value in values], last)


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if place <= len(_ORDINALS) else f"{place}th"


def odds(chance: Chance) -> str:
    """As "7 times in 12"."""
    if chance.out_of == 1:
        return "every time" if chance.cases else "never"
    return f"{words.count(chance.cases, 'time')} in {chance.out_of}"


def whole_percent(chance: float | Chance) -> str:
    nearest = round(float(chance) * 100)
    return f"{nearest}%" if 0 < nearest < 100 else words.percent(chance)


def signed_decimal(value: float) -> str:
    return "+" * (value > 0) + words.fixed(value, 2)


def minutes(amount: int) -> str:
    if amount > 60 and not amount % 60:
        return words.count(amount // 60, "hour")
    return words.count(amount, "minute")


def hours(amount: float) -> str:
    whole = int(amount)
    if amount == whole:
        return words.count(whole, "hour")
    return f"{whole}½ hours" if amount - whole == 0.5 else words.duration(round(amount * 60))


def pick(value: str, **texts: str) -> str:
    """The text for whatever came about, such as an outcome."""
    if value not in texts:
        raise ValueError(f"it gives no text for “{value}”.")
    return texts[value]
