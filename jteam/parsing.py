"""Reading numbers and words as people type them, and checking the types of arguments.

Bad input raises `ValueError`. The argument `what` names the input in the error message, as in "The
total is empty: enter a whole number."
"""

from jteam import limits, line_tokenizer
from jteam.typing_compat import Sequence, T, TypeVar

Word = TypeVar("Word", bound=str)

_TIME_UNITS = dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), "h")
_TIME_UNITS |= dict.fromkeys(("m", "min", "mins", "minute", "minutes"), "min")
_FRACTIONS = {"½": "0.5", "half": "0.5", "¼": "0.25", "quarter": "0.25", "¾": "0.75"}
_COUNTED_FRACTIONS = {"1 half": "0.5", "1 quarter": "0.25", "3 quarters": "0.75"}
_LIKE_MINUTES = ("05", "10", "15", "20", "30", "35", "40", "45", "50", "55")
"""After a point, these are as likely to be a clock's minutes as hundredths of an hour."""


def of_kind(what: str, value: T, kind: type) -> T:
    """Return `value` if it is an instance of `kind`, and refuse it otherwise."""
    if not isinstance(value, kind):
        wanted = {bool: "True or False", str: "text"}.get(kind, "a " + kind.__name__)
        raise ValueError(f"{what} must be {wanted}, not {quoted(value)}.")
    return value


def each_of_kind(what: str, values: Sequence[T], kind: type) -> tuple[T, ...]:
    """Return a list, tuple or range as a tuple, after checking that every item is a `kind`.

    Raise `ValueError` for anything else. `what` names the list in the error message.
    """
    if not isinstance(values, (list, tuple, range)):
        raise ValueError(f"{what} must be a list, not {quoted(values)}.")
    for value in values:
        if type(value) is not kind:
            of_kind("Each of " + what.lower(), value, kind)
    return tuple(values)


def as_text(what: str, value: object) -> str:
    """Return `value` if it is a string, and refuse it otherwise."""
    if not isinstance(value, str):
        raise ValueError(f"{what} must be text, not {quoted(value)}.")
    return value


def function(what: str, value: T) -> T:
    """Return `value` if it is callable, or else raise a `ValueError` that names `what`."""
    if not callable(value):
        raise ValueError(f"{what} must be a function, not {quoted(value)}.")
    return value


def quoted(typed: object) -> str:
    """Put quotation marks around what someone typed, for use in a message.

    Text longer than 30 characters is cut short, and ends with "…".
    """
    text = str(typed)
    return f"“{text if len(text) <= 30 else text[:30] + '…'}”"


def listed(words: Sequence[str], last: str = "or") -> str:
    """Join words as a sentence would, such as "easy, medium or hard"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def normalise(what: str, text: str) -> str:
    """Return typed text trimmed, in lower case, and with ASCII dashes and spaces."""
    if len(as_text(what, text)) > limits.TYPED:
        raise ValueError(f"{what} is too long: at most {limits.TYPED} letters.")
    if len(text.encode()) != len(text):
        for dash in line_tokenizer.DASHES:
            text = text.replace(dash, "-")
        for space in line_tokenizer.SPACES:
            text = text.replace(space, " ")
    return line_tokenizer.lower(text.strip())


def is_digits(text: str) -> bool:
    """Whether the text is one or more of the digits 0 to 9."""
    # str.isdigit accepts "²" on CPython and not on MicroPython.
    return text != "" and text.strip("0123456789") == ""


def whole_number(what: str, text: str, low: int, high: int) -> int:
    """Read a whole number such as "+1", "- 1", "−1" or "1,000"."""
    clean = normalise(what, text)
    if not clean:
        raise ValueError(f"{what} is empty: enter a whole number.")
    digits = clean[1:].strip() if clean[0] in "+-" else clean
    has_thousands_separator = 5 <= len(digits) <= 7 and digits[-4] in ", " and digits[0] != "0"
    if high >= 1000 and has_thousands_separator:
        digits = digits[:-4] + digits[-3:]
    if not is_digits(digits):
        raise ValueError(f"{what} must be a whole number, not {quoted(text.strip())}.")
    return limits.within(what, -int(digits) if clean[0] == "-" else int(digits), low, high)


def hours(what: str, text: str) -> float:
    """Read a length of time such as "7.5", "7,5", "7:30", "7h30", "5½" or "90 min"."""
    clean = normalise(what, text)
    typed = quoted(text.strip())
    if not clean:
        raise ValueError(f"{what} is empty: enter a time such as 7, 7.5 or 7:30.")
    shape, numbers = _time_shape(clean.lstrip("+- "))
    if shape in ("N", "N h"):
        _refuse_if_like_a_clock(what, numbers[0])
        value = float(numbers[0])
    elif shape in ("F", "F h", "N F", "N F h", "N h F"):
        value = sum(map(float, numbers))
    elif shape == "N min":
        value = float(numbers[0]) / 60
    elif shape in ("N : N", "N : N h", "N h N", "N h N min") and is_digits("".join(numbers)):
        if int(numbers[1]) >= 60 or (":" in shape and len(numbers[1]) != 2):
            raise ValueError(f"{what}: the minutes after the hours run from 00 to 59.")
        value = int(numbers[0]) + int(numbers[1]) / 60
    else:
        raise ValueError(f"{what} must look like 7, 7.5 or 7:30, not {typed}.")
    if value > limits.HOURS or (value and clean[0] == "-"):
        raise ValueError(f"{what} must be from 0 to {limits.HOURS}, not {typed}.")
    return value


def _time_shape(text: str) -> tuple[str, list[str]]:
    """Split a time into its pattern and its numbers.

    In the pattern, N stands for a number and F for a fraction. For example, "7h30" has the
    pattern "N h N" and the numbers 7 and 30.
    """
    if text.startswith((".", ",", ":")):
        text = "0" + text
    text = " " + text.replace(",", ".")
    for written, fraction in ((" 1/2", " ½"), (" 1/4", " ¼"), (" 3/4", " ¾")):
        text = text.replace(written, fraction)
    shape: list[str] = []
    numbers: list[str] = []
    previous = ""
    for token in line_tokenizer.split(text):
        follows_a_number = shape[-1:] == ["N"] and previous not in ("a", "and")
        previous = token.text
        if follows_a_number and token.text in ("half", "quarter", "quarters"):
            # "One quarter" is a single fraction, while "one and a quarter" is a sum.
            fraction = _COUNTED_FRACTIONS.get(f"{numbers[-1]} {token.text}", "")
            shape[-1] = "F" if fraction else token.text
            numbers[-1] = fraction
        elif token.text in _FRACTIONS:
            shape.append("F")
            numbers.append(_FRACTIONS[token.text])
        elif token.kind == "number" or token.whole_number() is not None:
            shape.append("N")
            numbers.append(token.text if token.kind == "number" else str(token.whole_number()))
        elif token.text == "hour" and not shape:
            shape += ["N", "h"]
            numbers.append("1")
        elif token.text not in (".", "a", "an", "and", "of"):
            shape.append(_TIME_UNITS.get(token.text, token.text))
    return " ".join(shape), numbers


def _refuse_if_like_a_clock(what: str, number: str) -> None:
    """Refuse a time such as "7.30", which could mean either 7:30 or 7.3 hours."""
    before, _, after = number.partition(".")
    if after in _LIKE_MINUTES:
        clock = f"{before}:{after}"
        decimal = f"{before}:{int(after) * 60 // 100:02}"
        # A phone's number pad has no colon, so half an hour is offered as a decimal too.
        if after == "30":
            clock += f" or {before}.5"
        elif after == "50":
            decimal += f" or {before}.5"
        raise ValueError(
            f"{what}: {quoted(number)} can be read two ways. Type {clock} for {int(before)} h"
            f" {int(after)} min, or {decimal} for {number.rstrip('0')} hours."
        )


def choice(what: str, text: str, options: Sequence[Word]) -> Word:
    """Return the option that `text` names, so that "Extra die" or "extra-die" gives "extra_die"."""
    clean = text if text in options else "_".join(normalise(what, text).replace("-", " ").split())
    if clean not in options:
        raise ValueError(f"{what} must be {listed(options)}, not {quoted(text)}.")
    return options[options.index(clean)]
