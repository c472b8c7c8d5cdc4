"""A calculator whose answer takes many sums. They are done in slices, between the reader's taps."""

from jteam.charts import Chart
from jteam.rulings import DEFAULTS
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.explorer import figure
from jteam.widgets.html import html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

_SUMS_SHARE = 0.8  # of the progress bar; drawing takes the rest


class _Job:
    def __init__(self, inputs: object, explorer: "Explorer", values: "dict[str, Any]") -> None:
        self.inputs = inputs
        self.shown: list[object] = []
        self.progress = 0.0
        self.done = False
        self._slices = self._run(explorer, values)

    def _run(self, explorer: "Explorer", values: "dict[str, Any]") -> "Iterator[float]":
        found: list[object] = []
        for progress in explorer.sweep(values, found):
            yield progress * _SUMS_SHARE
        for index, part in enumerate(found):
            if not isinstance(part, Chart):
                self.shown.append(part)
                continue
            for _ in figure.draw(part, self.shown):
                yield _SUMS_SHARE + (1 - _SUMS_SHARE) * index / len(found)
        yield 1.0

    def advance(self) -> None:
        try:
            self.progress = next(self._slices)
        except StopIteration:
            self.done = True


_jobs: dict[str, _Job] = {}
"""The latest job of each explorer. New input overtakes the old job by replacing it."""


class Explorer(Calculator):
    _at_work = False

    def sweep(self, values: "dict[str, Any]", found: list[object]) -> "Iterator[float]":
        """Add charts and other nodes to `found`, yielding the share done after each slice."""
        raise NotImplementedError

    def inputs(self) -> "dict[str, Any]":
        return {field: self.need(field) for field in self.fields}

    def _job(self) -> _Job:
        values = self.inputs()
        inputs = (values, self.context.rulings)
        if self.name not in _jobs or _jobs[self.name].inputs != inputs:
            _jobs[self.name] = _Job(inputs, self, values)
        return _jobs[self.name]

    def unchanged(self) -> bool:
        """Still at work, or still as the page was built."""
        return self._at_work or not (
            "redrawn" in self.state
            or self.errors
            or (self.seats and self.save["characters"])
            or any(self.context.rulings[switch] != DEFAULTS[switch] for switch in self.switches)
        )

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        super().follow_link(query)
        if any(pair[0].startswith(self.name + ".") for pair in query):
            self.state["redrawn"] = "yes"

    def work(self) -> bool:
        try:
            job = self._job()
        except ValueError:
            return False
        job.advance()
        return not job.done

    def act(self, action: str, arguments: "Sequence[str]") -> None:
        self.state["redrawn"] = "yes"
        if action != "work":
            super().act(action, arguments)
        elif self.work():
            self._at_work = True
            self._ask_for_more(_jobs[self.name])
        else:
            self.context.say(f"{self.title}: the charts are ready.")

    def _ask_for_more(self, job: _Job) -> None:
        self.context.effects.setdefault("working", {})[self.name] = int(job.progress * 100)

    def answer(self, values: "dict[str, Any]") -> Answer:
        job = self._job()
        if "root" in self.context.event:
            self.state["redrawn"] = "yes"
        if job.done:
            return Answer(html('<div class="charts">{}</div>', job.shown), "", self.switches)
        self._ask_for_more(job)
        return Answer(html('<progress max="100" aria-label="Counting the odds"></progress>'), "")
