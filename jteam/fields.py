"""Kinds of value. Each reads itself from typed text and checks itself in a stored record."""

from jteam import limits, parsing, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class Field:
    blank = ""
    """The text of a field that has been given no value."""

    def __init__(self, label: str) -> None:
        self.label = label

    def parse(self, text: str) -> "Any":
        raise NotImplementedError

    def show(self, value: "Any") -> str:
        return str(value)

    def stored(self, text: str) -> "Any":
        """What a save holds for this text."""
        return self.parse(text)

    def check(self, value: object) -> None:
        if not isinstance(value, str):
            raise ValueError(f"{self.label} must be text.")
        self.parse(value)


class Number(Field):
    blank = "0"

    def __init__(self, label: str, low: int, high: int) -> None:
        super().__init__(label)
        self.low = low
        self.high = high

    def parse(self, text: str) -> int:
        return parsing.whole(self.label, text, self.low, self.high)

    def show(self, value: int) -> str:
        return words.signed(value) if self.low < 0 and value else str(value)

    def check(self, value: "Any") -> None:
        limits.within(self.label, value, self.low, self.high)

    def stepped(self, value: int, steps: int) -> str:
        return self.show(max(self.low, min(self.high, value + steps)))


def modifier(label: str = "Modifier") -> Number:
    return Number(label, -limits.MODIFIER, limits.MODIFIER)


class Hours(Field):
    blank = "0"

    def parse(self, text: str) -> float:
        return parsing.hours(self.label, text)

    def stepped(self, value: float, steps: int) -> str:
        halves = int(value * 2) + steps + (steps < 0 and value * 2 != int(value * 2))
        halves = max(0, min(limits.HOURS * 2, halves))
        return f"{halves // 2}{':30' if halves % 2 else ''}"


class Choice(Field):
    """One of `options`, given as (value, title)."""

    def __init__(self, label: str, options: "Sequence[tuple[str, str]]", blank: str = "") -> None:
        super().__init__(label)
        self.options = options
        self.values = [value for value, _ in options]
        self.blank = blank or self.values[0]

    def parse(self, text: str) -> str:
        return parsing.choice(self.label, text, self.values)

    def title(self, value: str) -> str:
        return self.options[self.values.index(value)][1]

    def check(self, value: object) -> None:
        if value not in self.values:
            raise ValueError(f"{self.label} must be {parsing.listed(self.values)}.")


class Flag(Field):
    blank = "no"

    def parse(self, text: str) -> bool:
        return parsing.choice(self.label, text, ("yes", "no")) == "yes"

    def show(self, value: bool) -> str:
        return "yes" if value else "no"

    def check(self, value: object) -> None:
        if not isinstance(value, bool):
            raise ValueError(f"{self.label} must be true or false.")


class Text(Field):
    """Someone's own words, kept as they are. A required one loses the spaces around it."""

    def __init__(self, label: str, longest: int, required: bool = False) -> None:
        super().__init__(label)
        self.longest = longest
        self.required = required

    def parse(self, text: str) -> str:
        if self.required:
            text = text.strip(" \t\r\n")
            if not text:
                raise ValueError(f"{self.label} is empty.")
        if len(text) > self.longest:
            raise ValueError(
                f"{self.label} can hold {self.longest:,} letters, and this is {len(text):,}."
            )
        return text


class Line(Field):
    """Text that `read` makes sense of, such as a stat line. An optional one may be empty."""

    def __init__(self, label: str, read: "Callable[[str], Any]", optional: bool = False) -> None:
        super().__init__(label)
        self.read = read
        self.optional = optional

    def parse(self, text: str) -> "Any":
        return None if self.optional and not text.strip() else self.read(text)

    def show(self, value: "Any") -> str:
        if isinstance(value, tuple):
            return ", ".join(value)
        return "" if value is None else str(value)

    def stored(self, text: str) -> str:
        return self.show(self.parse(text))
