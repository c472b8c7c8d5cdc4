"""A chart's picture. Positions are percentages, so it fits any width with its text unscaled."""

from jteam import words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.charts import Chart

_SMALLEST_IN_FULL = 0.00099
_LOWEST_TOP_FOR_CHANCES = 0.001  # Any smaller chance is written as “<0.1%”.
_X_LABELS = 12
_X_LETTERS = 36  # across a phone
_NAMES_ON_END = 20  # across a phone
_RANKED_IN_FULL = 30
_RANKS_SHOWN = 8  # of a longer ranking
_SHADES = 9
_UNITS = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"), (1.0, ""))


def x_text(x: int | str) -> str:
    return words.number(x) if isinstance(x, int) else x


def y_text(chart: Chart, y: float) -> str:
    if chart.chances:
        return words.percent(min(y, 1.0))
    return words.number(int(y)) if y == int(y) else words.fixed(y, max(2, _places(y)))


def _places(value: float) -> int:
    """The decimal places that show two of a small number's digits."""
    return next((n for n in range(12) if abs(value) * 10**n >= 9.95), 12)


def _short(tick: float) -> str:
    """A round number in the few letters that fit beside an axis."""
    unit, suffix = next(((u, s) for u, s in _UNITS if abs(tick) >= u * 0.999), (1.0, ""))
    if 0 < abs(tick) < _SMALLEST_IN_FULL:
        power = _places(tick) - 1
        unit, suffix = 10.0**-power, f"e−{power}"
    return words.fixed(tick / unit, 4).rstrip("0").rstrip(".") + suffix


def _ticks(chart: Chart) -> list[float]:
    """Round numbers, evenly spaced, that take in zero and every value."""
    values = [y for _, ys in chart.series for y in ys]
    low, high = min(0.0, min(values)), max(0.0, max(values))
    if chart.chances:
        high = max(high, _LOWEST_TOP_FOR_CHANCES)
    span = (high - low or 1.0) * 0.999
    steps = [m * 10.0**p for p in range(-9, 14) for m in (1, 2, 2.5, 5)]
    step = next(step for step in steps if step * 4 >= span)
    first, last = int((low / step + 1e-6) // 1), -int((1e-6 - high / step) // 1)
    return [n * step for n in range(first, max(last, first + 1) + 1)]


def _percent(share: float) -> str:
    return words.fixed(100 * share, 2)


def _every(chart: Chart) -> int:
    """Labels side by side have room for only every so many points."""
    # A decimal point is too narrow to count as a letter.
    longest = max([len(x_text(x).replace(".", "", 1)) for x in chart.xs])
    return -(-len(chart.xs) // max(1, min(_X_LABELS, _X_LETTERS // (longest + 1))))


def _has_crowded_names(chart: Chart) -> bool:
    """A reader can tell a number that is left out, but not a name, so these are turned on end."""
    has_names = any(str(x).strip("+-−.%0123456789") for x in chart.xs)
    return has_names and _every(chart) > 1


def _panels(chart: Chart) -> list[tuple[int, int]]:
    """Where each panel's points start and stop. Names that one panel cannot hold go on the next."""
    count = len(chart.xs)
    panels = -(-count // _NAMES_ON_END) if _has_crowded_names(chart) else 1
    return [(n * count // panels, (n + 1) * count // panels) for n in range(panels)]


def _names_on_end(names: list[int | str]) -> Html:
    return html('<p class="on-end">{}</p>', [html("<span>{}</span>", x_text(x)) for x in names])


def _x_axis(chart: Chart) -> list[Html]:
    if _has_crowded_names(chart):
        return []
    count, every = len(chart.xs), _every(chart)
    zero = chart.xs.index(0) if 0 in chart.xs else 0
    markup = '<text class="x" x="{}%" y="100%" dy="1.3em">{}</text>'
    shown = [(n, x) for n, x in enumerate(chart.xs) if (n - zero) % every == 0]
    return [html(markup, _percent((n + 0.5) / count), x_text(x)) for n, x in shown]


def _on_axes(chart: Chart, start: int, stop: int) -> Html:
    ticks = _ticks(chart)
    count, low, span = stop - start, ticks[0], ticks[-1] - ticks[0]

    def height(y: float) -> float:
        return max(0.0, 1 - (y - low) / span)

    marks, scale = [], 100 if chart.chances else 1
    for tick in ticks:
        label = _short(tick * scale)
        markup = '<line x2="100%" y1="{0}%" y2="{0}%"/>'
        markup += '<text class="y" x="-4" y="{0}%">{1}{2}</text>'
        marks.append(html(markup, _percent(height(tick)), label, chart.chances and "%"))
    shapes = []
    for index, (_, all_ys) in enumerate(chart.series):
        ys = all_ys[start:stop]
        if chart.kind == "lines":
            path = [((n + 0.5) / count, height(y)) for n, y in enumerate(ys)]
            path = path if count > 1 else [(x, height(ys[0])) for x in (0.4, 0.6)]
            points = [f"{_percent(x)},{_percent(y)}" for x, y in path]
            shapes.append(html('<polyline class="s{}" points="{}"/>', index, " ".join(points)))
            continue
        width = 0.8 / count / len(chart.series)
        bars = [
            f"M{_percent((n + 0.1) / count + index * width)} {_percent(height(0))}"
            f"V{_percent(height(y))}h{_percent(width)}V{_percent(height(0))}z"
            for n, y in enumerate(ys)
        ]
        shapes.append(html('<path class="s{}" d="{}"/>', index, "".join(bars)))
    markup = '{}{}<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg>'
    return html(markup, marks, _x_axis(chart), shapes)


def _heat(chart: Chart, start: int, stop: int) -> Html:
    values = [y for _, ys in chart.series for y in ys]
    low, high = (0.0, 1.0) if chart.chances else (min(values), max(values))
    cells = [""] * _SHADES
    for row, (_, ys) in enumerate(chart.series):
        for column, y in enumerate(ys[start:stop]):
            shade = min(_SHADES - 1, int((y - low) / (high - low or 1) * _SHADES))
            cells[shade] += f"M{column} {row}h.94v.94h-.94z"
    paths = [html('<path class="h{}" d="{}"/>', shade, path) for shade, path in enumerate(cells)]
    markup = '{}<svg viewBox="0 0 {} {}" preserveAspectRatio="none">{}</svg>'
    return html(markup, _x_axis(chart), stop - start, len(chart.series), paths)


def _rows(chart: Chart) -> Html:
    """A heat chart's row names, less the first words that they all share, which its caption has."""
    names = [name.split(" ") for name, _ in chart.series]
    while len(names) > 1 and all(len(name) > 1 and name[0] == names[0][0] for name in names):
        names = [name[1:] for name in names]
    return html('<p class="down">{}</p>', [html("<span>{}</span>", " ".join(n)) for n in names])


def _legend(chart: Chart) -> object:
    if chart.kind == "heat":
        values = [y for _, ys in chart.series for y in ys]
        ends = (0.0, 1.0) if chart.chances else (min(values), max(values))
        shades = [html('<path class="h{0}" d="M{0} 0h1v1h-1z"/>', n) for n in range(_SHADES)]
        markup = '<span>{} <svg class="scale" viewBox="0 0 {} 1">{}</svg> {}</span>'
        return html(markup, y_text(chart, ends[0]), _SHADES, shades, y_text(chart, ends[1]))
    if len(chart.series) == 1:
        return None
    markup = '<span><svg viewBox="0 0 28 10"><path class="s{}" d="M14 0h14v10H14z"/></svg>'
    if chart.kind == "lines":
        markup = '<span><svg viewBox="0 0 28 10"><polyline class="s{}" points="0,5 28,5"/></svg>'
    markup += " {}</span> "
    return [html(markup, index, name) for index, (name, _) in enumerate(chart.series)]


def _ranking(chart: Chart) -> Html:
    ys = chart.series[0][1]
    longest = max(map(abs, ys))
    rows = []
    markup = "<div><p><span>{}</span> <b>{}</b></p>{}</div>"
    shown = len(ys) if len(ys) <= _RANKED_IN_FULL else _RANKS_SHOWN
    for _, place in sorted([(-y, place) for place, y in enumerate(ys)])[:shown]:
        bar = answers.meter([(abs(ys[place]) / longest, "bad" if ys[place] < 0 else "good")])
        rows.append(html(markup, x_text(chart.xs[place]), y_text(chart, ys[place]), bar))
    note = None
    if shown < len(ys):
        markup = '<p class="axis">These are the top {}. All {} are under “The numbers”.</p>'
        note = html(markup, shown, len(ys))
    return html('<div class="ranks">{}</div>{}', rows, note)


def _axes(chart: Chart) -> str:
    if chart.kind != "heat":
        return chart.x_label
    top, bottom = chart.series[0][0], chart.series[-1][0]
    rows = chart.rows_label or f"“{top}” to “{bottom}”"
    return f"From left to right: {chart.x_label}. From top to bottom: {rows}."


def _panel(chart: Chart, start: int, stop: int) -> Html:
    """The points from `start` up to `stop`, on the scale of the whole chart."""
    is_heat = chart.kind == "heat"
    picture = _heat(chart, start, stop) if is_heat else _on_axes(chart, start, stop)
    rows = _rows(chart) if is_heat else None
    names = _names_on_end(chart.xs[start:stop]) if _has_crowded_names(chart) else None
    return html('<div class="plot {}">{}<svg>{}</svg>{}</div>', chart.kind, rows, picture, names)


def plot(chart: Chart) -> Html:
    if not any(y for _, ys in chart.series for y in ys):
        return html('<p class="nothing">There is nothing to draw: every value is 0.</p>')
    if chart.kind == "ranking":
        return _ranking(chart)
    panels = [_panel(chart, start, stop) for start, stop in _panels(chart)]
    markup = '<div role="img" aria-label="A chart. Its numbers follow."><p class="legend">{}</p>'
    markup += '{}<p class="axis">{}</p></div>'
    return html(markup, _legend(chart), panels, _axes(chart))
