"""Calculators that work through many cases to draw charts, in bursts so the page stays usable."""

from jteam.book.answers import Answer
from jteam.book.calculator import Calculator
from jteam.book.charts import captioned_chart
from jteam.book.charts.form_with_progress_bar import SlowForm
from jteam.book.html import NOTHING, Content, Html, html
from jteam.charts import Chart
from jteam.typing_compat import Generator, Sequence, TypeAlias

Parts: TypeAlias = "list[Chart | Content]"
Sweep: TypeAlias = "Generator[float | Html, None, Parts]"
"""A long calculation. It yields the share done after each slice, and returns what to show.

It may also yield a headline, which is shown at once and then stays above the charts.
"""

_SHARE_FOR_SUMS = 0.8
"""How much of the progress bar the sums fill. Drawing the charts fills the rest."""

_PROGRESS_BAR = html('<progress max="100" aria-label="Counting the odds"></progress>')


class _Job:
    """One run of a slow chart calculation, with its progress and its finished charts."""

    def __init__(self, arguments: dict[str, object], sweep: Sweep) -> None:
        self.arguments = arguments
        self.progress = 0.0
        self.is_done = False
        self.headline = NOTHING
        self.shown: list[Content] = []
        self._slices = self._run(sweep)

    def _run(self, sweep: Sweep) -> Generator[float, None, None]:
        try:
            while True:
                step = next(sweep)
                if isinstance(step, Html):
                    self.headline = step
                    yield self.progress
                else:
                    yield step * _SHARE_FOR_SUMS
        except StopIteration as finished:
            parts: Parts = finished.value
        for index, part in enumerate(parts):
            if isinstance(part, Chart):
                for _ in captioned_chart.draw(part, self.shown):
                    yield _SHARE_FOR_SUMS + (1 - _SHARE_FOR_SUMS) * index / len(parts)
            else:
                self.shown.append(part)
        yield 1.0

    def advance(self) -> bool:
        """Do one slice of the work, and return whether there is now more to show."""
        headline = self.headline
        try:
            self.progress = next(self._slices)
        except StopIteration:
            self.is_done = True
        return self.is_done or self.headline is not headline


_jobs: dict[str, _Job] = {}
"""The latest job of each explorer. New input replaces a job that is still running."""


class ExplorerForm(SlowForm):
    """The widget for an `Explorer`, a calculator that works through many cases to draw charts.

    It shows a progress bar until the charts are ready.
    """

    def call(self, arguments: dict[str, object]) -> Answer:
        job = _jobs.get(self.name)
        if not job or job.arguments != arguments:
            job = _jobs[self.name] = _Job(arguments, self.calculator.function(**arguments))
        while self.context.is_building() and not job.is_done:
            job.advance()
        if not job.is_done:
            return Answer([job.headline, _PROGRESS_BAR], "", more_work=job.advance)
        charts = html('<div class="charts">{}{}</div>', job.headline, job.shown)
        return Answer(charts, "", rulings=self.calculator.switches)

    def percent_done(self) -> int:
        return int(_jobs[self.name].progress * 100)

    def news(self, answer: Answer) -> str:
        return "" if answer.more_work else f"{self.title}: the charts are ready."

    def switches_for_link(self) -> Sequence[str]:
        """Return the names of the switches that a link to these charts must set: all of them."""
        # An ordinary link sets only the switches that affect the answer. A chart covers so many
        # cases that any switch could matter.
        return self.calculator.switches


class Explorer(Calculator):
    """A calculator that draws charts, and shows a progress bar while it works them out.

    Its function must be a generator that yields its progress and returns the charts (see `Sweep`).
    """

    form_class = ExplorerForm
