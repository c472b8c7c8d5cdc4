"""Numbers and words as people type them."""

from jteam import limits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_DASHES = "\u2212\u2010\u2011\u2013\u2014"
_SPACES = "\u00a0\u202f\u2009\u3000\u200b\ufeff"


def quoted(text: str) -> str:
    """Quote what someone typed, briefly enough for a message."""
    return f"“{text if len(text) <= 30 else text[:30] + '…'}”"


def listed(words: "Sequence[str]", last: str = "or") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def plain(what: str, text: str) -> str:
    """Lower the case, and turn the dashes and spaces that keyboards vary on into ASCII."""
    if len(text) > limits.TYPED:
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


def choice(what: str, text: str, options: "Sequence[str]") -> str:
    """Read one of `options`, in any letter case and with spaces or hyphens for underscores."""
    if text in options:
        return text
    clean = "_".join(plain(what, str(text)).replace("-", " ").split())
    if clean not in options:
        raise ValueError(f"{what} must be {listed(options)}, not {quoted(str(text))}.")
    return clean
