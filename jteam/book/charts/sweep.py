"""An answer that takes many sums. They are done in slices, between the reader's taps."""

from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.charts import figure
from jteam.book.html import html
from jteam.book.widget import Component
from jteam.charts import Chart
from jteam.hints import Callable, Iterator, Sequence, TypeAlias
from jteam.rulings import DEFAULTS

# Adds charts and other nodes to the list, yielding the share done after each slice.
Sums: TypeAlias = "Callable[[Values, list[object]], Iterator[float]]"

_SUMS_SHARE = 0.8  # of the progress bar; drawing takes the rest
_PROGRESS = html('<progress max="100" aria-label="Counting the odds"></progress>')


def _slices(sums: Iterator[float], found: list[object], shown: list[object]) -> Iterator[float]:
    for progress in sums:
        yield progress * _SUMS_SHARE
    for index, part in enumerate(found):
        if isinstance(part, Chart):
            for _ in figure.draw(part, shown):
                yield _SUMS_SHARE + (1 - _SUMS_SHARE) * index / len(found)
        else:
            shown.append(part)
    yield 1.0


class _Job:
    def __init__(self, inputs: object, sums: Sums, values: Values) -> None:
        found: list[object] = []
        self.inputs, self.progress, self.done = inputs, 0.0, False
        self.shown: list[object] = []
        self._slices = _slices(sums(values, found), found, self.shown)

    def advance(self) -> None:
        try:
            self.progress = next(self._slices)
        except StopIteration:
            self.done = True


_jobs: dict[str, _Job] = {}
"""The latest job of each explorer. New input overtakes the old job by replacing it."""


class Sweep(Component):
    """Works out its calculator's `sums` a slice at a time."""

    def __init__(self, owner: Calculator, sums: Sums) -> None:
        super().__init__(owner, "sweep")
        self._switches, self._sums = owner.switches, sums

    def answer(self, values: Values) -> Answer:
        inputs, job = (values, self.context.rulings), _jobs.get(self.name)
        if not job or job.inputs != inputs:
            job = _jobs[self.name] = _Job(inputs, self._sums, values)
        # A page that is being built has nobody to keep waiting.
        while "root" not in self.context.event and not job.done:
            job.advance()
        if job.done:
            return Answer(html('<div class="charts">{}</div>', job.shown), "", self._switches)
        self.context.reply.setdefault("working", {})[self.name] = int(job.progress * 100)
        return Answer(_PROGRESS, "")

    def do_work(self) -> None:
        job = _jobs[self.name]
        job.advance()
        self.context.say(f"{self.owner.title}: the charts are ready." if job.done else "")


def drawn_if_changed(explorer: Calculator) -> str | None:
    """An explorer is costly to draw, so it is left alone while at work or still as built."""
    context, job = explorer.context, _jobs.get(explorer.name)
    acting = context.event.get("widget") == explorer.name
    if acting and context.event["action"] == "sweep/work" and job and not job.done:
        context.reply.setdefault("working", {})[explorer.name] = int(job.progress * 100)
        return None
    linked = [p for p in context.event.get("link", []) if p[0].startswith(explorer.name + ".")]
    switched = [name for name in explorer.switches if context.rulings[name] != DEFAULTS[name]]
    seats = explorer.seats and context.campaign["characters"]
    if acting or linked or switched or seats or context.campaign["house"]:
        explorer.state["redrawn"] = "yes"
    return explorer.view().text if "redrawn" in explorer.state else None


def all_switches(explorer: Calculator) -> Sequence[str]:
    """An explorer covers so many cases that each of its switches bears on some."""
    return explorer.switches
