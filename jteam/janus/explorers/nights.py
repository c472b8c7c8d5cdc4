"""Fatigue over a run of nights, under each setting of the two sleep switches."""

from jteam import janus
from jteam.book import controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.charts.sweep import Sweep, all_switches, drawn_if_changed
from jteam.charts import Chart
from jteam.fields import Hours, Number
from jteam.hints import Iterator
from jteam.rulings import SHORT_SLEEP, SLEEP_ROUNDING, SWITCHES

_NIGHTS = Number("Nights", 1, 7)
_LONG = Number("Long-term at the start", 0, janus.fatigue.LEVELS)
_HOURS = {f"night_{n}": Hours(f"Night {n} hours") for n in range(1, _NIGHTS.high + 1)}


class Nights(Calculator):
    title = "A run of nights"
    fields = _HOURS | {"nights": _NIGHTS, "long": _LONG}
    defaults = dict.fromkeys(_HOURS, "6") | {"nights": "3"}
    defaults |= {"night_1": "5:30", "night_2": "5", "night_3": "7"}
    drawn = drawn_if_changed
    bearing = all_switches

    def sweep(self) -> Sweep:
        return Sweep(self, self._sums)

    def answer(self, values: Values) -> Answer:
        return self.sweep().answer(values)

    def _run(self) -> list[str]:
        return sorted(_HOURS)[: self.if_valid("nights", _NIGHTS) or 0]

    def text(self, field: str) -> str:
        """What is typed for a night outside the run waits, and cannot be refused meanwhile."""
        outside = field in _HOURS and field not in self._run()
        return self.defaults[field] if outside else super().text(field)

    def controls(self) -> object:
        return [controls.steppers(self, "nights", "long"), controls.steppers(self, *self._run())]

    def _sums(self, values: Values, found: list[object]) -> Iterator[float]:
        nights, series, overflow = range(1, values[_NIGHTS] + 1), [], 0
        for short_sleep in SWITCHES[SHORT_SLEEP]:
            for rounding in SWITCHES[SLEEP_ROUNDING]:
                rulings = self.context.rulings.switched(SHORT_SLEEP, short_sleep)
                rulings = rulings.switched(SLEEP_ROUNDING, rounding)
                marked, levels = janus.Fatigue(long=values[_LONG]), []
                for number in nights:
                    night = janus.sleep(marked, values[_HOURS[f"night_{number}"]], rulings)
                    marked, overflow = night.after, overflow + night.overflow
                    levels.append(marked.long)
                series.append((f"{short_sleep}; hours {rounding} round up", levels))
        yield 1.0
        title = "Long-term levels each morning"
        found.append(Chart(title, "After night", nights, series, "columns", False))
        if overflow:
            found.append(controls.hint("Some nights pass the last level. The track stops there."))
