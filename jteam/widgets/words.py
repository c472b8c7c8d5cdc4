"""Numbers as a reader sees them. Rounding is by integers, as the interpreters' formats differ."""

from jteam.fields import signed as signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.odds import Chance


def number(value: int) -> str:
    return signed(value) if value < 0 else str(value)


def count(amount: int, one: str, many: str = "") -> str:
    return f"{amount:,} {one if amount == 1 else many or one + 's'}"


def boxes(amount: int) -> str:
    return count(amount, "box", "boxes")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fixed(value: float, places: int = 1) -> str:
    scale = 10**places
    scaled = int(abs(value) * scale + 0.5 + 1e-9)
    return (
        f"{'−' if value < 0 and scaled else ''}{scaled // scale}.{str(scale + scaled % scale)[1:]}"
    )


def percent(chance: "float | Chance") -> str:
    """Never 0% or 100% unless it is."""
    share = float(chance)
    if share in (0, 1):
        return "100%" if share else "0%"
    text = fixed(share * 100)
    if text == "0.0":
        return "<0.1%"
    return ">99.9%" if text == "100.0" else text + "%"


def fraction(chance: "Chance") -> str:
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
