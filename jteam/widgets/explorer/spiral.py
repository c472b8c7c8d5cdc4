"""The death spiral: the chance to win by each side's wounds."""

from jteam import fields, janus
from jteam.charts import Chart
from jteam.janus import duels
from jteam.widgets import controls
from jteam.widgets.explorer.sweep import Explorer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Spiral(Explorer):
    title = "The death spiral"
    fields = {"a": fields.modifier("Your modifier"), "b": fields.modifier("Their modifier")}

    def controls(self) -> object:
        return controls.row(controls.stepper(self, "a"), controls.stepper(self, "b"))

    def sweep(self, values: "dict[str, Any]", found: list[object]) -> "Iterator[float]":
        a, b, boxes = values["a"], values["b"], range(duels.OUT)
        for _ in duels.solving(janus.Fight(janus.Fighter(a), janus.Fighter(b))):
            yield 0.1
        rows = []
        for own in boxes:
            rows.append(
                (f"You have {own}", [janus.duel(a, b, own, theirs).chance for theirs in boxes])
            )
            yield (own + 2) / (len(boxes) + 1)
        title = "Your chance to win, by your wound boxes (down) and theirs (across)"
        found.append(Chart(title, "Their boxes", boxes, rows, "heat"))
