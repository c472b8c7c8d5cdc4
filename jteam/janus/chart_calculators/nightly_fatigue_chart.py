"""A chart of a character's long-term fatigue over several nights.

The rules leave two things unclear: how to round hours of sleep, and whether the fatigue from short
nights adds up. The chart compares every combination of answers.
"""

from jteam import janus
from jteam.book import controls
from jteam.book.calculator import Input
from jteam.book.calculator_form import Form
from jteam.book.charts.calculator_with_progress_bar import Explorer, Parts, Sweep
from jteam.book.html import Html, join
from jteam.charts import Chart
from jteam.fields import Hours, Number
from jteam.janus.rulings import SHORT_SLEEP, SLEEP_ROUNDING
from jteam.rulings import DEFAULTS, SWITCHES, Rulings
from jteam.typing_compat import Sequence

_NIGHTS = Number("Nights", 1, 7)
_LONG = Number("Long-term at the start", 0, janus.fatigue.LEVELS)
_EXAMPLE_HOURS = ("5:30", "5", "7", "6", "6", "6", "6")


def _fields_in_run(nights: int) -> list[str]:
    return [f"night_{night}" for night in range(1, nights + 1)]


def _nights_after_run(form: Form) -> list[str]:
    return _fields_in_run(_NIGHTS.high)[form.if_valid("nights", _NIGHTS) or 0 :]


def _controls(form: Form) -> Html:
    run = _fields_in_run(form.if_valid("nights", _NIGHTS) or 0)
    return join(controls.steppers(form, "nights", "long"), controls.steppers(form, *run))


def _mornings(long: int, hours: Sequence[float], rulings: Rulings) -> tuple[list[int], int]:
    """Return the long-term fatigue after each night, and how many levels did not fit.

    `long` is the starting long-term fatigue, and `hours` lists each night's sleep. Fatigue has a
    maximum, so the second result counts the levels gained beyond that maximum.
    """
    marked = janus.Fatigue(long=long)
    levels = []
    overflow = 0
    for slept in hours:
        night = janus.sleep(marked, slept, rulings)
        marked = night.after
        overflow += night.overflow
        levels.append(marked.long)
    return levels, overflow


@Explorer(
    "nights",
    "A run of nights",
    [Input("nights", _NIGHTS, "3"), Input("long", _LONG)]
    + [
        Input(f"night_{night}", Hours(f"Night {night} hours"), example)
        for night, example in enumerate(_EXAMPLE_HOURS, 1)
    ],
    controls=_controls,
    unused_fields=_nights_after_run,
)
def run_of_nights(nights: int, long: int, **hours: float) -> Sweep:
    run = [hours[field] for field in _fields_in_run(nights)]
    series = []
    passes_last_level = False
    for short_sleep in SWITCHES[SHORT_SLEEP]:
        for rounding in SWITCHES[SLEEP_ROUNDING]:
            rulings = DEFAULTS.switched(SHORT_SLEEP, short_sleep).switched(SLEEP_ROUNDING, rounding)
            levels, overflow = _mornings(long, run, rulings)
            series.append((f"{short_sleep}; hours {rounding} round up", levels))
            passes_last_level = passes_last_level or overflow > 0
    yield 1.0
    title = "Long-term levels each morning"
    parts: Parts = [Chart(title, "After night", range(1, nights + 1), series, "columns", False)]
    if passes_last_level:
        parts.append(controls.hint("Some nights pass the last level. The track stops there."))
    return parts
