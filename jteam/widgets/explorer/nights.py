"""Fatigue over a run of nights, under each setting of the two sleep switches."""

from jteam import janus
from jteam.charts import Chart
from jteam.fields import Field, Hours, Number
from jteam.rulings import SWITCHES
from jteam.saves import document
from jteam.widgets import controls
from jteam.widgets.explorer.sweep import Explorer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_MOST_NIGHTS = 7
_FIELDS: dict[str, Field] = {
    f"night_{n}": Hours(f"Night {n} hours") for n in range(1, _MOST_NIGHTS + 1)
}
_FIELDS.update(
    nights=Number("Nights", 1, _MOST_NIGHTS),
    long=Number("Long-term at the start", 0, document.LONG.high),
)


class Nights(Explorer):
    title = "A run of nights"
    fields = _FIELDS
    defaults = {f"night_{n}": "6" for n in range(1, _MOST_NIGHTS + 1)}
    defaults.update(nights="3", night_1="5:30", night_2="5", night_3="7")

    def controls(self) -> object:
        nights = self.peek("nights") or 0
        shown = [
            n for n in range(1, _MOST_NIGHTS + 1) if n <= nights or f"night_{n}" in self.errors
        ]
        return [
            controls.row(controls.stepper(self, "nights"), controls.stepper(self, "long")),
            controls.row([controls.stepper(self, f"night_{n}") for n in shown]),
        ]

    def sweep(self, values: "dict[str, Any]", found: list[object]) -> "Iterator[float]":
        nights = range(1, values["nights"] + 1)
        series, overflowed = [], False
        for short_sleep in SWITCHES["short_sleep"]:
            for rounding in SWITCHES["sleep_rounding"]:
                rulings = self.context.rulings.switched("short_sleep", short_sleep)
                rulings = rulings.switched("sleep_rounding", rounding)
                marked, levels = janus.Fatigue(long=values["long"]), []
                for number in nights:
                    night = janus.sleep(marked, values[f"night_{number}"], rulings)
                    marked, overflowed = night.after, overflowed or night.overflow > 0
                    levels.append(marked.long)
                series.append((f"{short_sleep}; hours {rounding} round up", levels))
        yield 1.0
        found.append(
            Chart("Long-term levels each morning", "After night", nights, series, "columns", False)
        )
        if overflowed:
            found.append(
                controls.hint("Some nights go past the sixth level. The track stops there.")
            )
