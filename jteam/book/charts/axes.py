"""A chart's axes: which values are marked on them, and where their labels go.

Positions are percentages, so that a chart fits any width without its text being scaled.
"""

import math

from jteam import words
from jteam.book.charts.labels import tick_text, x_text
from jteam.book.html import NOTHING, Html, html, join
from jteam.charts import Chart

_LOWEST_TOP_FOR_CHANCES = 0.001  # Any smaller chance is written as “<0.1%”.
_STEPS_UP_THE_Y_AXIS = 4
_ROUNDING_ERROR = 1e-6

# How much fits across a phone.
_MOST_X_LABELS = 12
_MOST_X_LETTERS = 36
_MOST_VERTICAL_NAMES = 20


def percent(share: float) -> str:
    """Write a fraction as a percentage with no "%" after it, so 0.25 gives "25.00"."""
    return words.fixed(100 * share, 2)


def all_values(chart: Chart) -> list[float]:
    """Return the values of all a chart's series, in one list."""
    return [y for _, ys in chart.series for y in ys]


class YAxis:
    """An axis that covers zero and every value in a chart, with evenly spaced round `ticks`."""

    def __init__(self, chart: Chart) -> None:
        self._is_percentage = chart.chances
        values = all_values(chart)
        low = min(0.0, min(values))
        high = max(0.0, max(values))
        if chart.chances:
            high = max(high, _LOWEST_TOP_FOR_CHANCES)
        step = _round_step(high - low or 1.0)
        first = math.floor(low / step + _ROUNDING_ERROR)
        last = max(first + 1, math.ceil(high / step - _ROUNDING_ERROR))
        self.ticks = [number * step for number in range(first, last + 1)]
        self._bottom = self.ticks[0]
        self._span = self.ticks[-1] - self.ticks[0]

    def depth(self, y: float) -> str:
        """Return how far down from the top of the picture a value lies, as a percentage."""
        return percent(max(0.0, 1 - (y - self._bottom) / self._span))

    def draw(self) -> Html:
        """Draw a grid line and a label for each tick."""
        markup = '<line x2="100%" y1="{0}%" y2="{0}%"/><text class="y" x="-4" y="{0}%">{1}</text>'
        lines = []
        for tick in self.ticks:
            label = tick_text(tick * 100) + "%" if self._is_percentage else tick_text(tick)
            lines.append(html(markup, self.depth(tick), label))
        return join(lines)


def _round_step(span: float) -> float:
    """Return the gap between y-axis ticks, such as 2, 25 or 500, for values that cover `span`."""
    steps = [digits * 10.0**power for power in range(-9, 14) for digits in (1, 2, 2.5, 5)]
    needed = span * 0.999  # a float may run just over a round number
    return next(step for step in steps if step * _STEPS_UP_THE_Y_AXIS >= needed)


def _points_per_label(chart: Chart) -> int:
    """Return how often the x axis has room for a label: 1 for every point, 3 for every third."""
    # A decimal point is too narrow to count as a letter.
    longest = max([len(x_text(x).replace(".", "", 1)) for x in chart.xs])
    labels_that_fit = max(1, min(_MOST_X_LABELS, _MOST_X_LETTERS // (longest + 1)))
    return math.ceil(len(chart.xs) / labels_that_fit)


def _needs_vertical_names(chart: Chart) -> bool:
    """Whether a chart's x axis is labelled with words that do not fit side by side."""
    # A crowded axis can skip numbers, because the reader can work them out. It cannot skip names.
    has_names = any(str(x).strip("+-−.%0123456789") for x in chart.xs)
    return has_names and _points_per_label(chart) > 1


def panel_ranges(chart: Chart) -> list[tuple[int, int]]:
    """Split a chart's x values into panels, and return the (start, stop) indexes of each.

    A panel is a separate picture. A chart has just one, unless its x axis has too many names to
    fit.
    """
    count = len(chart.xs)
    panels = math.ceil(count / _MOST_VERTICAL_NAMES) if _needs_vertical_names(chart) else 1
    return [(panel * count // panels, (panel + 1) * count // panels) for panel in range(panels)]


def horizontal_x_labels(chart: Chart) -> Html:
    """Draw as many labels along the x axis as fit, spaced so that x = 0 gets a label.

    Draw nothing if the labels are names that must be written vertically to fit.
    """
    if _needs_vertical_names(chart):
        return NOTHING
    points_per_label = _points_per_label(chart)
    zero = chart.xs.index(0) if 0 in chart.xs else 0
    markup = '<text class="x" x="{}%" y="100%" dy="1.3em">{}</text>'
    labels = [
        html(markup, percent((index + 0.5) / len(chart.xs)), x_text(x))
        for index, x in enumerate(chart.xs)
        if (index - zero) % points_per_label == 0
    ]
    return join(labels)


def vertical_x_labels(chart: Chart, start: int, stop: int) -> Html:
    """Draw the x axis labels vertically, if they are names that do not fit side by side.

    Only the labels in `chart.xs[start:stop]` are drawn.
    """
    if not _needs_vertical_names(chart):
        return NOTHING
    names = [html("<span>{}</span>", x_text(x)) for x in chart.xs[start:stop]]
    return html('<p class="vertical-labels">{}</p>', names)
