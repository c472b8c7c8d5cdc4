"""A chart of the chance to win a duel, by each side's wounds. Its title is "The death spiral"."""

from jteam import fields, janus
from jteam.book.calculator import Input
from jteam.book.charts.calculator_with_progress_bar import Explorer, Sweep
from jteam.charts import Chart
from jteam.janus import duels


@Explorer(
    "spiral",
    "The death spiral",
    [Input("a", fields.modifier("Your modifier")), Input("b", fields.modifier("Their modifier"))],
)
def spiral(a: int, b: int) -> Sweep:
    boxes = range(duels.OUT)
    rows = []
    for own in boxes:
        chances = [janus.duel(a, b, own, theirs).chance for theirs in boxes]
        rows.append((f"You have {own}", chances))
        yield (own + 2) / (len(boxes) + 1)
    # The picture and the tables lie different ways round, so the title names no direction.
    title = "Your chance to win, by wound boxes"
    return [Chart(title, "Their boxes", boxes, rows, "heat", rows_label="Your boxes")]
