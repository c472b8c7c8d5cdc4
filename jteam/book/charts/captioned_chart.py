"""A whole chart on a page: its caption, its picture, its table of numbers and its CSV download."""

from jteam.book import answers
from jteam.book.charts import plots
from jteam.book.charts.labels import x_text, y_text
from jteam.book.html import Content, Html, html, join
from jteam.charts import Chart
from jteam.typing_compat import Iterator

_SERIES_IN_A_TABLE = 4  # as many columns as a phone holds without scrolling sideways


def figure(chart: Chart) -> Html:
    """Draw a chart with its caption, a table of its numbers and a link to a CSV file.

    A large chart takes a while. To let the page answer taps in the meantime, use `draw` instead.
    """
    drawn: list[Content] = []
    for _ in draw(chart, drawn):
        pass
    return join(drawn)


def draw(chart: Chart, into: list[Content]) -> Iterator[None]:
    """Draw a chart in steps, and then append it to `into`.

    A large chart takes a while, so this yields after each step to let the page answer a tap.
    """
    picture = plots.plot(chart)
    yield None
    tables = []
    for start in range(0, len(chart.series), _SERIES_IN_A_TABLE):
        tables.append(_table(chart, chart.series[start : start + _SERIES_IN_A_TABLE]))
        yield None
    markup = '<figure class="chart"><figcaption>{}</figcaption>{}<details>'
    markup += "<summary>The numbers</summary>{}</details>{}</figure>"
    into.append(html(markup, chart.title, picture, tables, _download_link(chart)))


def _table(chart: Chart, series: list[tuple[str, list[float]]]) -> Html:
    """Draw a table of a chart's numbers, with a row for each x value.

    Each (name, y values) pair in `series` becomes a column.
    """
    headings = [chart.x_label] + [name for name, _ in series]
    rows = [
        [x_text(x)] + [y_text(chart, ys[index]) for _, ys in series]
        for index, x in enumerate(chart.xs)
    ]
    return answers.table(chart.title, headings, rows)


def _file_name(title: str) -> str:
    """Return a title's ASCII words in lower case, joined by hyphens."""
    letters = [
        chr(byte) if ord("a") <= byte <= ord("z") else " " for byte in title.encode().lower()
    ]
    return "-".join("".join(letters).split()) or "chart"


def _download_link(chart: Chart) -> Html:
    """Draw a link that downloads the chart's data as a CSV file, using a `data:` URL."""
    data = chart.csv()
    for character in '%#\r\n" ':
        data = data.replace(character, f"%{ord(character):02X}")
    markup = '<a class="csv" download="{}.csv" href="data:text/csv;charset=utf-8,{}">Download'
    markup += ' CSV<span class="unseen">: {}</span></a>'
    return html(markup, _file_name(chart.title), data, chart.title)
