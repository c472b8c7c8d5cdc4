"""Numbers and sums as a reader sees them. Rounding is by integers, as interpreters differ."""

from jteam.dice import Roll
from jteam.odds import Chance
from jteam.working import Term, Working

HOUSE_RULE_MARK = " (house rule)"
_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def signed(value: int) -> str:
    """A number with its sign, and a true minus."""
    return f"−{-value}" if value < 0 else f"+{value}"


def number(value: int) -> str:
    return signed(value) if value < 0 else str(value)


def spelt(value: int) -> str:
    """A small number as a word."""
    return _SPELT[value] if 0 <= value < len(_SPELT) else number(value)


def count(amount: int, one: str, many: str = "") -> str:
    return f"{amount:,} {one if amount == 1 else many or one + 's'}"


def boxes(amount: int) -> str:
    return count(amount, "box", "boxes")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fixed(value: float, places: int = 1) -> str:
    scale = 10**places
    scaled = int(abs(value) * scale + 0.5 + 1e-9)
    sign = "−" if value < 0 and scaled else ""
    return f"{sign}{scaled // scale}.{str(scale + scaled % scale)[1:]}"


def percent(chance: float | Chance) -> str:
    """Never 0% or 100% unless it is."""
    share = float(chance)
    if share in (0, 1):
        return "100%" if share else "0%"
    text = fixed(share * 100)
    if text == "0.0":
        return "<0.1%"
    return ">99.9%" if text == "100.0" else text + "%"


def fraction(chance: Chance) -> str:
    if chance.out_of == 1:
        return "certain" if chance.cases else "impossible"
    return f"{chance.cases:,} in {chance.out_of:,}"


def decimal(value: float) -> str:
    """Full precision, without an exponent."""
    digits, _, exponent = repr(value).partition("e-")
    if not exponent:
        return digits
    return "0." + "0" * (int(exponent) - 1) + digits.replace(".", "")


def duration(minutes: int) -> str:
    parts = [f"{minutes // 60} h"] if minutes >= 60 else []
    if minutes % 60 or not parts:
        parts.append(f"{minutes % 60} min")
    return " ".join(parts)


def sentences(parts: list[str] | tuple[str, ...]) -> str:
    """Phrases joined as sentences, each with a full stop unless it has its own ending."""
    return " ".join([part if part[-1:] in ".!:" else part + "." for part in parts])


def label(term: Term) -> str:
    return term.label + HOUSE_RULE_MARK if term.kind == "house" else term.label


def term_value(term: Term) -> str:
    return str(term.value) if term.kind in ("dice", "base") else signed(term.value)


def division(term: Term) -> str:
    return f"{number(sum([part.value for part in term.parts]))} ÷ {term.divisor}{rounding(term)}"


def arithmetic(term: Term) -> str:
    """A term's parts and its divisor, as "(3 + 2 − 1) ÷ 2"."""
    first, *rest = [part.value for part in term.parts]
    summed = number(first) + "".join([f" {signed(n)[0]} {abs(n)}" for n in rest])
    return f"({summed}) ÷ {term.divisor}" if rest else f"{summed} ÷ {term.divisor}"


def rounding(term: Term) -> str:
    left = sum([part.value for part in term.parts]) - term.value * term.divisor
    return "" if not left else ", rounded down" if left > 0 else ", toward zero"


def roll_line(name: str, dice: Roll | None, summed: Working, parts: bool = True) -> str:
    """Return one side's roll as a line for the log, starting with the side's name if it has one."""
    line = working(summed, dice, parts)
    return f"{name}: {line}" if name else line


def working(summed: Working, dice: Roll | None = None, parts: bool = True) -> str:
    """A sum on one line, with the faces of the `dice` if they are known."""
    terms = []
    for term in summed.terms:
        text = f"{label(term)} {term_value(term)}"
        if term.kind == "dice" and dice and dice.faces:
            text += " ({} and {})".format(*dice.faces)
        if term.parts and parts:
            listed = ", ".join([f"{part.label} {signed(part.value)}" for part in term.parts])
            text += f" ({listed}; {division(term)})"
        terms.append(text)
    return f"{', '.join(terms)} = {number(summed.total)}"
