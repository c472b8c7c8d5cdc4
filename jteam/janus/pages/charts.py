"""The J Team's fixed charts, which do not depend on the reader's settings or characters."""

from jteam import janus
from jteam.charts import Chart
from jteam.janus import checks

_MODIFIERS = range(-8, 9)


def _chance_by_modifier(title: str, boxcars: str) -> Chart:
    series = [
        (name.capitalize(), [janus.check_chance(each, name, boxcars) for each in _MODIFIERS])
        for name in checks.DIFFICULTIES
    ]
    return Chart(title, "Modifier", _MODIFIERS, series)


def check_charts() -> list[Chart]:
    """Return two charts of the chance to pass a check, by modifier.

    In the first, a double six adds an extra die. In the second, a double six always succeeds.
    """
    return [
        _chance_by_modifier("Chance to succeed, with the extra die", "extra_die"),
        _chance_by_modifier("With boxcars as an automatic or an unusual success", "automatic"),
    ]
