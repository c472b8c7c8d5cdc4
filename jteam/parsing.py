"""Reading numbers and words as people type them, and refusing a value of the wrong kind."""

from jteam import limits
from jteam.hints import Sequence, T, TypeVar

Word = TypeVar("Word", bound=str)

_DASHES = "\u2212\u2010\u2011\u2013\u2014"
_SPACES = "\u00a0\u202f\u2009\u3000\u200b\ufeff"


def of_kind(what: str, value: T, kind: type) -> T:
    """Return `value` if it is a `kind`, and refuse it otherwise."""
    if not isinstance(value, kind):
        wanted = {bool: "True or False", str: "text"}.get(kind, "a " + kind.__name__)
        raise ValueError(f"{what} must be {wanted}, not {quoted(value)}.")
    return value


def each_of_kind(what: str, values: Sequence[T], kind: type) -> tuple[T, ...]:
    """`values` as a tuple, if they are a list of `kind`."""
    if not isinstance(values, (list, tuple, range)):
        raise ValueError(f"{what} must be a list, not {quoted(values)}.")
    for value in values:
        if type(value) is not kind:
            of_kind("Each of " + what.lower(), value, kind)
    return tuple(values)


def as_text(what: str, value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{what} must be text, not {quoted(value)}.")
    return value


def function(what: str, value: T) -> T:
    if not callable(value):
        raise ValueError(f"{what} must be a function, not {quoted(value)}.")
    return value


def quoted(typed: object) -> str:
    """Quote what someone typed, briefly enough for a message."""
    text = str(typed)
    return f"“{text if len(text) <= 30 else text[:30] + '…'}”"


def listed(words: Sequence[str], last: str = "or") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def plain(what: str, text: str) -> str:
    """Lower the case, and turn the dashes and spaces that keyboards vary on into ASCII."""
    if len(as_text(what, text)) > limits.TYPED:
        raise ValueError(f"{what} is too long: at most {limits.TYPED} letters.")
    if len(text.encode()) != len(text):
        for dash in _DASHES:
            text = text.replace(dash, "-")
        for space in _SPACES:
            text = text.replace(space, " ")
    return text.strip().lower()


def is_digits(text: str) -> bool:
    # str.isdigit accepts "²" on CPython and not on MicroPython.
    return text != "" and text.strip("0123456789") == ""


def whole(what: str, text: str, low: int, high: int) -> int:
    """Read a whole number such as "+1", "- 1", "−1" or "1,000"."""
    clean = plain(what, text)
    if not clean:
        raise ValueError(f"{what} is empty: enter a whole number.")
    digits = clean[1:].strip() if clean[0] in "+-" else clean
    if high >= 1000 and 5 <= len(digits) <= 7 and digits[-4] in ", " and digits[0] != "0":
        digits = digits[:-4] + digits[-3:]
    if not is_digits(digits):
        raise ValueError(f"{what} must be a whole number, not {quoted(text.strip())}.")
    return limits.within(what, -int(digits) if clean[0] == "-" else int(digits), low, high)


def hours(what: str, text: str) -> float:
    """Read a length of time such as "7.5", "7,5" or "7:30"."""
    clean = plain(what, text)
    if not clean:
        raise ValueError(f"{what} is empty: enter a time such as 7, 7.5 or 7:30.")
    for unit in ("hours", "hour", "hrs", "h"):
        if clean.endswith(unit):
            clean = clean[: -len(unit)].strip()
    sign = -1 if clean.startswith("-") else 1
    clean = clean[1:].strip() if clean[:1] in "+-" else clean
    before, mark, after = clean.replace(",", ".").partition(":" if ":" in clean else ".")
    if not is_digits(before + after):
        raise ValueError(f"{what} must look like 7, 7.5 or 7:30, not {quoted(text.strip())}.")
    if mark != ":":
        value = sign * float(f"0{before}.{after}0")
    elif len(after) == 2 and int(after) < 60:
        value = sign * (int("0" + before) + int(after) / 60)
    else:
        raise ValueError(f"{what}: the minutes after the colon run from 00 to 59.")
    if not 0 <= value <= limits.HOURS:
        raise ValueError(f"{what} must be from 0 to {limits.HOURS}, not {quoted(text.strip())}.")
    return value


def choice(what: str, text: str, options: Sequence[Word]) -> Word:
    """Read one of `options`, in any letter case and with spaces or hyphens for underscores."""
    clean = text if text in options else "_".join(plain(what, text).replace("-", " ").split())
    if clean not in options:
        raise ValueError(f"{what} must be {listed(options)}, not {quoted(text)}.")
    return options[options.index(clean)]
