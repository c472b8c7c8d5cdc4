"""Calculators that work through many cases to draw charts, in bursts so the page stays usable."""

from jteam.book import calculator_links
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator
from jteam.book.charts import captioned_chart
from jteam.book.form import Form
from jteam.book.html import Content, html
from jteam.charts import Chart
from jteam.hints import Generator, Sequence, TypeAlias
from jteam.rulings import DEFAULTS

Parts: TypeAlias = "list[Chart | Content]"
Sweep: TypeAlias = "Generator[float, None, Parts]"
"""A long calculation. It yields the share done after each slice, and returns what to show."""

_SHARE_FOR_SUMS = 0.8
"""How much of the progress bar the sums fill. Drawing the charts fills the rest."""

_PROGRESS_BAR = html('<progress max="100" aria-label="Counting the odds"></progress>')


class _Job:
    """One run of a slow chart calculation, with its progress and its finished charts."""

    def __init__(self, arguments: dict[str, object], sweep: Sweep) -> None:
        self.arguments = arguments
        self.progress = 0.0
        self.is_done = False
        self.shown: list[Content] = []
        self._slices = self._run(sweep)

    def _run(self, sweep: Sweep) -> Generator[float, None, None]:
        try:
            while True:
                yield next(sweep) * _SHARE_FOR_SUMS
        except StopIteration as finished:
            parts: Parts = finished.value
        for index, part in enumerate(parts):
            if isinstance(part, Chart):
                for _ in captioned_chart.draw(part, self.shown):
                    yield _SHARE_FOR_SUMS + (1 - _SHARE_FOR_SUMS) * index / len(parts)
            else:
                self.shown.append(part)
        yield 1.0

    def advance(self) -> None:
        try:
            self.progress = next(self._slices)
        except StopIteration:
            self.is_done = True


_jobs: dict[str, _Job] = {}
"""The latest job of each explorer. New input replaces a job that is still running."""


class ExplorerForm(Form):
    """The widget for a slow calculator, which shows a progress bar until its charts are ready.

    The page's JavaScript sends the action `work` repeatedly, and each does a little of the
    calculation.
    """

    def call(self, arguments: dict[str, object]) -> Answer:
        job = _jobs.get(self.name)
        if not job or job.arguments != arguments:
            job = _jobs[self.name] = _Job(arguments, self.calculator.function(**arguments))
        while self.context.is_building() and not job.is_done:
            job.advance()
        if not job.is_done:
            self._report_progress(job)
            return Answer(_PROGRESS_BAR, "")
        charts = html('<div class="charts">{}</div>', job.shown)
        return Answer(charts, "", rulings=self.calculator.switches)

    def _report_progress(self, job: _Job) -> None:
        self.context.reply.setdefault("working", {})[self.name] = int(job.progress * 100)

    def do_work(self) -> None:
        job = _jobs[self.name]
        job.advance()
        self.context.say(f"{self.title}: the charts are ready." if job.is_done else "")

    def markup(self) -> str | None:
        """Return the widget's HTML, or None if the page needs no redrawing.

        Charts are slow to draw. So they are not drawn while the calculation is running, or while
        the charts that were built into the page are still right.
        """
        event = self.context.event
        job = _jobs.get(self.name)
        is_acting = event.get("widget") == self.name
        if is_acting and event["action"] == "work" and job and not job.is_done:
            self._report_progress(job)
            return None
        if is_acting or self._differs_from_built_page():
            self.state["redrawn"] = "yes"
        return super().markup() if "redrawn" in self.state else None

    def _differs_from_built_page(self) -> bool:
        rulings = self.context.rulings
        return (
            bool(calculator_links.fields_for(self.name, self.context.event.get("link", [])))
            or any(rulings[name] != DEFAULTS[name] for name in self.calculator.switches)
            or self.add_on.adds_anything()
            or bool(self.remembered and self.remembered.typed())
        )

    def switches_for_link(self) -> Sequence[str]:
        """Return the name of every rule option that this calculator uses, for a copied link to set.

        The charts cover so many cases that each option is assumed to affect at least one case.
        """
        return self.calculator.switches


class Explorer(Calculator):
    """Declares a calculator that works through many cases and charts the results.

    Its function returns a `Sweep`, a calculation that runs a little at a time, in place of an
    `Answer`.
    """

    form_class = ExplorerForm
