"""The death spiral: the chance to win by each side's wounds."""

from jteam import fields, janus
from jteam.book import controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.charts.sweep import Sweep, all_switches, drawn_if_changed
from jteam.charts import Chart
from jteam.hints import Iterator
from jteam.janus import duels

_A, _B = fields.modifier("Your modifier"), fields.modifier("Their modifier")


def _sums(values: Values, found: list[object]) -> Iterator[float]:
    a, b, boxes, rows = values[_A], values[_B], range(duels.OUT), []
    for _ in duels.solving(janus.Fight(janus.Fighter(a), janus.Fighter(b))):
        yield 0.1
    for own in boxes:
        chances = [janus.duel(a, b, own, theirs).chance for theirs in boxes]
        rows.append((f"You have {own}", chances))
        yield (own + 2) / (len(boxes) + 1)
    # The picture and the tables lie different ways round, so the title names no direction.
    title = "Your chance to win, by wound boxes"
    found.append(Chart(title, "Their boxes", boxes, rows, "heat", rows_label="Your boxes"))


class Spiral(Calculator):
    title = "The death spiral"
    fields = {"a": _A, "b": _B}
    drawn = drawn_if_changed
    bearing = all_switches

    def sweep(self) -> Sweep:
        return Sweep(self, _sums)

    def controls(self) -> object:
        return controls.steppers(self, "a", "b")

    def answer(self, values: Values) -> Answer:
        return self.sweep().answer(values)
