"""Kinds of value. Each reads itself from typed text, writes itself, and checks a stored value."""

from jteam import limits, parsing, words
from jteam.caching import cached
from jteam.hints import Callable, Generic, Protocol, Sequence, T, TypeVar
from jteam.parsing import Word

T_co = TypeVar("T_co", covariant=True)
_whole = cached(parsing.whole_number)


class Field(Generic[T_co], Protocol):
    """What every kind has. `blank` is the text of a field that has been given no value."""

    label: str
    blank: str

    def parse(self, text: str) -> T_co: ...
    def tidy(self, text: str) -> str: ...
    def check(self, value: object) -> T_co: ...


class Number:
    """A whole number from `low` to `high`. One that can be negative is shown `signed`."""

    blank = "0"

    def __init__(self, label: str, low: int, high: int, signed: bool = True) -> None:
        self.label, self.low, self.high = label, low, high
        self.signed = signed and low < 0

    def parse(self, text: str) -> int:
        return _whole(self.label, text, self.low, self.high)

    def parse_change(self, text: str, present: int) -> int:
        """Read a new count: "+5" or "-5" counts from the `present` one, and "6+5" from 6."""
        clean = parsing.normalise(self.label, text)
        sign = max(clean.rfind("+"), clean.rfind("-"))
        if sign < 0 or self.low < 0 or clean[:sign].strip().endswith(("+", "-")):
            return self.parse(text)
        start = self.parse(clean[:sign]) if sign else present
        change = parsing.whole_number(self.label, clean[sign:], -limits.CREDIT, limits.CREDIT)
        return self.check(start + change)

    def show(self, value: int) -> str:
        return words.signed(value) if self.signed and value else words.number(value)

    def tidy(self, text: str) -> str:
        return str(self.parse(text))

    def check(self, value: object) -> int:
        return limits.within(self.label, value, self.low, self.high)

    def stepped(self, text: str, steps: int) -> str:
        return self.show(max(self.low, min(self.high, (self.parse(text) if text else 0) + steps)))


def modifier(label: str = "Modifier") -> Number:
    return Number(label, -limits.MODIFIER, limits.MODIFIER)


class Line(Generic[T]):
    """Text that `read` makes sense of and `show` writes, such as a stat line."""

    blank = ""

    def __init__(self, label: str, read: Callable[[str], T], show: Callable[[T], str] = str):
        self.label, self._read, self.show = label, read, show

    def parse(self, text: str) -> T:
        return self._read(text)

    def tidy(self, text: str) -> str:
        return self.show(self._read(text))

    def check(self, value: object) -> T:
        return self._read(parsing.as_text(self.label, value))


class Hours:
    """A length of time, which steps by half hours."""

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
        value = self.parse(text) if text else 0
        halves = int(value * 2) + steps + (steps < 0 and value * 2 != int(value * 2))
        halves = max(0, min(limits.HOURS * 2, halves))
        return str(halves // 2) + (":30" if halves % 2 else "")


class Choice(Generic[Word]):
    """One of `options`, given as (value, title)."""

    def __init__(self, label: str, options: Sequence[tuple[Word, str]], blank: str = "") -> None:
        self.label, self.options = label, options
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
    """Yes or no."""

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
    """Someone's own words, kept as they are. A required one loses the spaces around it."""

    blank = ""

    def __init__(self, label: str, longest: int, required: bool = False) -> None:
        self.label, self.longest, self.required = label, longest, required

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
