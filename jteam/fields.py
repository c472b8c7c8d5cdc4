"""Kinds of field, such as a number or a choice, for forms and for stored records.

A field reads its value from typed text, and checks a value that comes from storage or a script.
"""

from jteam import limits, parsing, words
from jteam.caching import cached
from jteam.parsing import Word
from jteam.typing_compat import Callable, Generic, Protocol, Sequence, T, TypeVar

T_co = TypeVar("T_co", covariant=True)
_parse_whole_number = cached(parsing.whole_number)


class Field(Generic[T_co], Protocol):
    """The interface of every kind of input field, such as a number or a choice.

    `label` is the field's name in forms and error messages. `blank` is the field's text before it
    is given a value.
    """

    label: str
    blank: str

    def parse(self, text: str) -> T_co:
        """Return the value of typed text, or raise a `ValueError` that says what is wrong."""

    def tidy(self, text: str) -> str:
        """Return typed text in the standard spelling that links use, such as "2" for "+2"."""

    def check(self, value: object) -> T_co:
        """Return `value` if the field allows it, or else raise a `ValueError`."""


class Number:
    """An input field for a whole number from `low` to `high`.

    The number is shown with a plus sign if it can be negative, unless `signed` says otherwise.
    """

    blank = "0"

    def __init__(self, label: str, low: int, high: int, signed: bool | None = None) -> None:
        self.label = label
        self.low = low
        self.high = high
        self.signed = low < 0 if signed is None else signed

    def parse(self, text: str) -> int:
        return _parse_whole_number(self.label, text, self.low, self.high)

    def parse_change(self, text: str, present: int) -> int:
        """Return the new number after someone types either a number or a change to it.

        "7" gives 7, "+5" gives `present` plus 5, and "6+5" gives 11.
        """
        clean = parsing.normalise(self.label, text)
        sign_at = max(clean.rfind("+"), clean.rfind("-"))
        if sign_at < 0 or self.low < 0 or clean[:sign_at].strip().endswith(("+", "-")):
            return self.parse(text)
        start = self.parse(clean[:sign_at]) if sign_at > 0 else present
        change = parsing.whole_number(self.label, clean[sign_at:], -limits.CREDIT, limits.CREDIT)
        return self.check(start + change)

    def show(self, value: int) -> str:
        return words.signed(value) if self.signed and value else words.number(value)

    def tidy(self, text: str) -> str:
        return str(self.parse(text))

    def check(self, value: object) -> int:
        return limits.within(self.label, value, self.low, self.high)

    def stepped(self, text: str, steps: int) -> str:
        """Return the field's new text after adding `steps`, as its plus and minus buttons do.

        `steps` may be negative. Empty text counts as 0, and the result stays from `low` to `high`.
        """
        value = self.parse(text) if text else 0
        return self.show(max(self.low, min(self.high, value + steps)))


def modifier(label: str = "Modifier") -> Number:
    """Return a field for a modifier to a roll."""
    return Number(label, -limits.MODIFIER, limits.MODIFIER)


class Line(Generic[T]):
    """An input field for a line of text that stands for an object, such as a character's stats.

    The function `read` turns the text into the object, and `show` turns the object back into text.
    """

    blank = ""

    def __init__(self, label: str, read: Callable[[str], T], show: Callable[[T], str] = str):
        self.label = label
        self._read = read
        self.show = show

    def parse(self, text: str) -> T:
        return self._read(text)

    def tidy(self, text: str) -> str:
        return self.show(self._read(text))

    def check(self, value: object) -> T:
        return self._read(parsing.as_text(self.label, value))


class Hours:
    """An input field for a length of time in hours, such as 7.5 or 7:30."""

    blank = "0"

    def __init__(self, label: str) -> None:
        self.label = label

    def parse(self, text: str) -> float:
        return parsing.hours(self.label, text)

    def tidy(self, text: str) -> str:
        return text.strip()

    def check(self, value: object) -> float:
        if not isinstance(value, (int, float)) or not 0 <= value <= limits.HOURS:
            raise ValueError(f"{self.label} must be a number from 0 to {limits.HOURS}.")
        return value

    def stepped(self, text: str, steps: int) -> str:
        """Return the field's text after moving it by `steps` half hours."""
        value = self.parse(text) if text else 0
        halves = int(value * 2)
        if steps < 0 and halves != value * 2:
            halves += 1  # so that one step down from 7:10 reaches 7:00, and not 6:30
        halves = max(0, min(limits.HOURS * 2, halves + steps))
        return str(halves // 2) + (":30" if halves % 2 else "")


class Choice(Generic[Word]):
    """An input field for picking one of `options`, which are (value, title to show) pairs."""

    def __init__(self, label: str, options: Sequence[tuple[Word, str]], blank: str = "") -> None:
        self.label = label
        self.options = options
        self.values = [value for value, _ in options]
        self.blank = blank or self.values[0]

    def parse(self, text: str) -> Word:
        return parsing.choice(self.label, text, self.values)

    def title(self, value: Word) -> str:
        return self.options[self.values.index(value)][1]

    def tidy(self, text: str) -> str:
        return self.parse(text)

    def check(self, value: object) -> Word:
        for option in self.values:
            if option == value:
                return option
        raise ValueError(f"{self.label} must be {parsing.listed(self.values)}.")


class Flag:
    """A field that is either yes or no."""

    blank = "no"

    def __init__(self, label: str) -> None:
        self.label = label

    def parse(self, text: str) -> bool:
        return self.tidy(text) == "yes"

    def show(self, value: bool) -> str:
        return "yes" if value else "no"

    def tidy(self, text: str) -> str:
        return parsing.choice(self.label, text, ("yes", "no"))

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError(f"{self.label} must be true or false.")
        return value


class Text:
    """Free text, kept as typed. If it is `required`, it is trimmed and must not be empty."""

    blank = ""

    def __init__(self, label: str, longest: int, required: bool = False) -> None:
        self.label = label
        self.longest = longest
        self.required = required

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(f"{self.label} must be text.")
        text = value.strip(" \t\r\n") if self.required else value
        if self.required and not text:
            raise ValueError(f"{self.label} is empty.")
        if len(text) > self.longest:
            room = f"{self.longest:,} letters"
            raise ValueError(f"{self.label} can hold {room}, and this is {len(text):,}.")
        return text

    parse = tidy = check
