"""Formats the numbers in a chart's table and beside its axes."""

from jteam import words
from jteam.charts import Chart

_MOST_DECIMAL_PLACES = 12
_SMALLEST_WITHOUT_AN_EXPONENT = 0.00099
_UNITS = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))


def x_text(x: int | str) -> str:
    """Return a value on the x axis as text. The value is a number or a name."""
    return words.number(x) if isinstance(x, int) else x


def y_text(chart: Chart, y: float) -> str:
    """Write a value from one of a chart's series. A chance is written as a percentage."""
    if chart.chances:
        return words.percent(min(y, 1.0))
    if y == int(y):
        return words.number(int(y))
    return words.fixed(y, max(2, _places_for_two_digits(y)))


def tick_text(tick: float) -> str:
    """Write a round number in the few letters that fit beside an axis, such as "2.5k"."""
    unit, suffix = _unit_for(abs(tick))
    return words.fixed(tick / unit, 4).rstrip("0").rstrip(".") + suffix


def _unit_for(size: float) -> tuple[float, str]:
    """Return the divisor and suffix that abbreviate a number this large, such as 1000 and "k"."""
    if 0 < size < _SMALLEST_WITHOUT_AN_EXPONENT:
        power = _places_for_two_digits(size) - 1
        return 10.0**-power, f"e−{power}"
    for unit, suffix in _UNITS:
        if size >= unit * 0.999:  # a float may fall just short of a round number
            return unit, suffix
    return 1.0, ""


def _places_for_two_digits(value: float) -> int:
    """Return how many decimal places it takes to show two significant digits of a number."""
    for places in range(_MOST_DECIMAL_PLACES):
        if abs(value) * 10**places >= 9.95:
            return places
    return _MOST_DECIMAL_PLACES
