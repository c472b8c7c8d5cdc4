"""Draws the picture in a chart, as lines, columns, a heat map or ranked bars."""

from jteam.book import answers
from jteam.book.charts import axes
from jteam.book.charts.axes import YAxis, percent
from jteam.book.charts.labels import x_text, y_text
from jteam.book.html import NOTHING, Html, html, join
from jteam.charts import Chart

_LONGEST_FULL_RANKING = 30
_TOP_OF_A_LONGER_RANKING = 8
_SHADES = 9


def plot(chart: Chart) -> Html:
    """Draw a chart's picture, with its legend and the captions of its axes."""
    if not any(axes.all_values(chart)):
        return html('<p class="nothing">There is nothing to draw: every value is 0.</p>')
    if chart.kind == "ranking":
        return _ranking(chart)
    panels = [_panel(chart, start, stop) for start, stop in axes.panel_ranges(chart)]
    if chart.kind == "heat":
        return _framed(_heat_legend(chart), panels, _heat_caption(chart))
    return _framed(_series_legend(chart), panels, chart.x_label)


def _framed(legend: Html, panels: list[Html], caption: str) -> Html:
    markup = '<div role="img" aria-label="A chart. Its numbers follow."><p class="legend">{}</p>'
    markup += '{}<p class="axis">{}</p></div>'
    return html(markup, legend, panels, caption)


def _panel(chart: Chart, start: int, stop: int) -> Html:
    """Draw one picture of a chart, covering only the x values `chart.xs[start:stop]`.

    It uses the whole chart's scale, so that a chart can be split into several pictures.
    """
    if chart.kind == "heat":
        row_names = _heat_row_names(chart)
        picture = _heat_map(chart, start, stop)
    else:
        row_names = NOTHING
        picture = _lines_or_columns(chart, start, stop)
    names = axes.vertical_x_labels(chart, start, stop)
    markup = '<div class="plot {}">{}<svg>{}</svg>{}</div>'
    return html(markup, chart.kind, row_names, picture, names)


# Lines and columns


def _lines_or_columns(chart: Chart, start: int, stop: int) -> Html:
    y_axis = YAxis(chart)
    shapes = []
    for series, (_, ys) in enumerate(chart.series):
        if chart.kind == "lines":
            shapes.append(_line(ys[start:stop], y_axis, series))
        else:
            shapes.append(_columns(ys[start:stop], y_axis, series, len(chart.series)))
    markup = '{}{}<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg>'
    return html(markup, y_axis.draw(), axes.horizontal_x_labels(chart), shapes)


def _line(ys: list[float], y_axis: YAxis, series: int) -> Html:
    """Draw one series as a line. A single point is drawn as a short dash."""
    if len(ys) == 1:
        points = [(0.4, ys[0]), (0.6, ys[0])]
    else:
        points = [((index + 0.5) / len(ys), y) for index, y in enumerate(ys)]
    coordinates = " ".join([f"{percent(x)},{y_axis.depth(y)}" for x, y in points])
    return html('<polyline class="s{}" points="{}"/>', series, coordinates)


def _columns(ys: list[float], y_axis: YAxis, series: int, series_count: int) -> Html:
    """Draw one series as columns, leaving room beside each for the other series' columns."""
    width = 0.8 / len(ys) / series_count  # A point's columns fill 80% of its width.
    base = y_axis.depth(0)
    outlines = []
    for index, y in enumerate(ys):
        left = (index + 0.1) / len(ys) + series * width
        outlines.append(f"M{percent(left)} {base}V{y_axis.depth(y)}h{percent(width)}V{base}z")
    return html('<path class="s{}" d="{}"/>', series, "".join(outlines))


def _series_legend(chart: Chart) -> Html:
    """Draw a sample of each series beside its name. A chart of one series needs no legend."""
    if len(chart.series) == 1:
        return NOTHING
    if chart.kind == "lines":
        markup = '<span><svg viewBox="0 0 28 10"><polyline class="s{}" points="0,5 28,5"/></svg>'
    else:
        markup = '<span><svg viewBox="0 0 28 10"><path class="s{}" d="M14 0h14v10H14z"/></svg>'
    markup += " {}</span> "
    return join([html(markup, series, name) for series, (name, _) in enumerate(chart.series)])


# Heat maps


def _heat_range(chart: Chart) -> tuple[float, float]:
    """Return the lowest and highest values on a heat map's colour scale."""
    if chart.chances:
        return 0.0, 1.0
    values = axes.all_values(chart)
    return min(values), max(values)


def _heat_map(chart: Chart, start: int, stop: int) -> Html:
    """Draw a row of shaded cells for each series, with one SVG `<path>` for each shade."""
    low, high = _heat_range(chart)
    path_of_shade = [""] * _SHADES
    for row, (_, ys) in enumerate(chart.series):
        for column, y in enumerate(ys[start:stop]):
            shade = min(_SHADES - 1, int((y - low) / (high - low or 1) * _SHADES))
            path_of_shade[shade] += f"M{column} {row}h.94v.94h-.94z"
    paths = [
        html('<path class="h{}" d="{}"/>', shade, path) for shade, path in enumerate(path_of_shade)
    ]
    markup = '{}<svg viewBox="0 0 {} {}" preserveAspectRatio="none">{}</svg>'
    return html(markup, axes.horizontal_x_labels(chart), stop - start, len(chart.series), paths)


def _heat_row_names(chart: Chart) -> Html:
    """Draw the name of each row, leaving out any first words that all the names share."""
    names = [name.split(" ") for name, _ in chart.series]
    while len(names) > 1 and all(len(name) > 1 and name[0] == names[0][0] for name in names):
        names = [name[1:] for name in names]
    labels = [html("<span>{}</span>", " ".join(name)) for name in names]
    return html('<p class="down">{}</p>', labels)


def _heat_legend(chart: Chart) -> Html:
    low, high = _heat_range(chart)
    shades = [html('<path class="h{0}" d="M{0} 0h1v1h-1z"/>', shade) for shade in range(_SHADES)]
    markup = '<span>{} <svg class="scale" viewBox="0 0 {} 1">{}</svg> {}</span>'
    return html(markup, y_text(chart, low), _SHADES, shades, y_text(chart, high))


def _heat_caption(chart: Chart) -> str:
    top_name, _ = chart.series[0]
    bottom_name, _ = chart.series[-1]
    rows = chart.rows_label or f"“{top_name}” to “{bottom_name}”"
    return f"From left to right: {chart.x_label}. From top to bottom: {rows}."


# Rankings


def _ranking(chart: Chart) -> Html:
    """Draw a chart's values as labelled bars, with the highest value first.

    If there are too many values, only the highest few are drawn.
    """
    _, ys = chart.series[0]
    largest = max([abs(y) for y in ys])
    # The index breaks ties, because MicroPython's sort is not stable.
    ranked = [index for _, index in sorted([(-y, index) for index, y in enumerate(ys)])]
    note = NOTHING
    if len(ranked) > _LONGEST_FULL_RANKING:
        ranked = ranked[:_TOP_OF_A_LONGER_RANKING]
        markup = '<p class="axis">These are the top {}. All {} are under “The numbers”.</p>'
        note = html(markup, len(ranked), len(ys))
    rows = []
    for index in ranked:
        y = ys[index]
        bar = answers.meter([(abs(y) / largest, "bad" if y < 0 else "good")])
        markup = "<div><p><span>{}</span> <b>{}</b></p>{}</div>"
        rows.append(html(markup, x_text(chart.xs[index]), y_text(chart, y), bar))
    return html('<div class="ranks">{}</div>{}', rows, note)
