"""Writing numbers, chances and sums for a reader.

Rounding is done with integers, because the interpreters round floats differently.
"""

from jteam.caching import cached
from jteam.dice import Roll
from jteam.odds import Chance
from jteam.working import Term, Working

HOUSE_RULE_MARK = " (house rule)"
_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@cached
def signed(value: int) -> str:
    """Return a number with its sign, such as "+2" or "−1", using a true minus sign."""
    return f"−{-value}" if value < 0 else f"+{value}"


def number(value: int) -> str:
    """Return a number as text, with a true minus sign if it is negative."""
    return signed(value) if value < 0 else str(value)


_cached_number = cached(number)
"""A quicker `number` for the small values in a sum, which come up again and again."""


def spelt(value: int) -> str:
    """Return a number from 0 to 10 as a word, where 0 is "no", and any other number as digits."""
    return _SPELT[value] if 0 <= value < len(_SPELT) else number(value)


def count(amount: int, one: str, many: str = "") -> str:
    """Return an amount with its noun, such as "3 rows". Pass `many` for an irregular plural."""
    plural = many or one + "s"
    return f"{amount:,} {one if amount == 1 else plural}"


def boxes(amount: int) -> str:
    """Return a number of wound boxes, such as "1 box" or "3 boxes"."""
    return count(amount, "box", "boxes")


def capital(text: str) -> str:
    """Return text with its first letter in upper case."""
    return text[:1].upper() + text[1:]


def fixed(value: float, places: int = 1) -> str:
    """Return a number rounded to so many decimal places, with halves rounded away from zero."""
    scale = 10**places
    scaled = int(abs(value) * scale + 0.5 + 1e-9)
    sign = "−" if value < 0 and scaled else ""
    return f"{sign}{scaled // scale}.{str(scale + scaled % scale)[1:]}"


def percent(chance: float | Chance) -> str:
    """Return a chance as a percentage with one decimal place, such as "16.7%".

    Only an impossible event is "0%", and only a certain one is "100%". A chance that would round to
    either is "<0.1%" or ">99.9%".
    """
    share = float(chance)
    is_uncertain = isinstance(chance, Chance) and 0 < chance.cases < chance.out_of
    if share in (0, 1) and not is_uncertain:
        return "100%" if share else "0%"
    text = fixed(share * 100)
    if text == "0.0":
        return "<0.1%"
    return ">99.9%" if text == "100.0" else text + "%"


def fraction(chance: Chance) -> str:
    """Return a chance in words, such as "7 in 12", "certain" or "impossible"."""
    if chance.out_of == 1:
        return "certain" if chance.cases else "impossible"
    return f"{chance.cases:,} in {chance.out_of:,}"


def decimal(value: float) -> str:
    """Return a float at full precision, written out without an exponent."""
    digits, _, exponent = repr(value).partition("e-")
    if not exponent:
        return digits
    return "0." + "0" * (int(exponent) - 1) + digits.replace(".", "")


def duration(minutes: int) -> str:
    """Return a number of minutes as hours and minutes, such as "1 h 30 min"."""
    parts = [f"{minutes // 60} h"] if minutes >= 60 else []
    if minutes % 60 or not parts:
        parts.append(f"{minutes % 60} min")
    return " ".join(parts)


def sentences(parts: list[str] | tuple[str, ...]) -> str:
    """Join phrases as sentences, adding a full stop to any that has no closing punctuation."""
    return " ".join([part if part[-1:] in ".!:" else part + "." for part in parts])


def label(term: Term) -> str:
    """Return a term's label, adding " (house rule)" if the term comes from one."""
    return term.label + HOUSE_RULE_MARK if term.kind == "house" else term.label


def term_value(term: Term) -> str:
    """Format a number in a sum: "+2" for a modifier, or "7" for dice or a starting value."""
    return _cached_number(term.value) if term.kind in ("dice", "base") else signed(term.value)


def division(term: Term) -> str:
    """Describe the division that produced `term`, such as "5 ÷ 2, rounded down"."""
    return f"{number(sum([part.value for part in term.parts]))} ÷ {term.divisor}{rounding(term)}"


def arithmetic(term: Term) -> str:
    """Return the calculation behind one number in a sum, such as "(3 + 2 − 1) ÷ 2"."""
    first, *rest = [part.value for part in term.parts]
    summed = number(first) + "".join([f" {signed(n)[0]} {abs(n)}" for n in rest])
    return f"({summed}) ÷ {term.divisor}" if rest else f"{summed} ÷ {term.divisor}"


def rounding(term: Term) -> str:
    """Say how the division in `term` was rounded: ", rounded down" or ", toward zero".

    Return "" if the division was exact.
    """
    remainder = sum([part.value for part in term.parts]) - term.value * term.divisor
    if remainder == 0:
        return ""
    # 3 ÷ 2 = 1 is rounded down, while −3 ÷ 2 = −1 is rounded toward zero.
    return ", rounded down" if remainder > 0 else ", toward zero"


def roll_line(name: str, dice: Roll | None, summed: Working, parts: bool = True) -> str:
    """Return a roll as a line for the log, such as "Ann: Dice 7 (3 and 4), Modifier +1 = 8".

    If `name` is empty, the line starts with the dice.
    """
    line = working(summed, dice, parts)
    return f"{name}: {line}" if name else line


def working(summed: Working, dice: Roll | None = None, parts: bool = True) -> str:
    """Return a sum on one line, such as "Dice 7 (3 and 4), Modifier +1 = 8".

    The "(3 and 4)" appears only if the faces of `dice` are known. If `parts` is true, each
    calculated number shows its arithmetic, as in "Stats +2 (Physical +3, In Close +2; 5 ÷ 2,
    rounded down)".
    """
    # Making a string is slow on MicroPython, so the line is collected in pieces and joined once.
    pieces: list[str] = []
    for term in summed.terms:
        pieces += [", " if pieces else "", label(term), " ", term_value(term)]
        if term.kind == "dice" and dice and dice.faces:
            first, second = dice.faces
            pieces += [" (", _cached_number(first), " and ", _cached_number(second), ")"]
        if term.parts and parts:
            listed = ", ".join([f"{part.label} {signed(part.value)}" for part in term.parts])
            pieces += [" (", listed, "; ", division(term), ")"]
    return "".join(pieces + [" = ", _cached_number(summed.total)])
