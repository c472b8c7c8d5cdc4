"""A chart with its table of numbers and its CSV download."""

from jteam.book import answers
from jteam.book.charts import plots
from jteam.book.html import Content, Html, html
from jteam.charts import Chart
from jteam.hints import Iterator

_COLUMNS = 4  # as many as a phone holds without scrolling sideways


def _download(chart: Chart) -> Html:
    text = chart.csv()
    for mark in '%#\r\n" ':
        text = text.replace(mark, f"%{ord(mark):02X}")
    letters = chart.title.encode().lower()
    name = "".join([chr(byte) if chr(byte).isalpha() and byte < 128 else " " for byte in letters])
    markup = '<a class="csv" download="{}.csv" href="data:text/csv;charset=utf-8,{}">Download'
    markup += ' CSV<span class="unseen">: {}</span></a>'
    return html(markup, "-".join(name.split()) or "chart", text, chart.title)


def draw(chart: Chart, into: list[Content]) -> Iterator[None]:
    """Add the figure to `into`, pausing between its parts, as a big one takes a while."""
    picture = plots.plot(chart)
    yield None
    tables = []
    for start in range(0, len(chart.series), _COLUMNS):
        series = chart.series[start : start + _COLUMNS]
        rows = [
            [plots.x_text(x)] + [plots.y_text(chart, ys[index]) for _, ys in series]
            for index, x in enumerate(chart.xs)
        ]
        headings = [chart.x_label] + [name for name, _ in series]
        tables.append(answers.table(chart.title, headings, rows))
        yield None
    markup = '<figure class="chart"><figcaption>{}</figcaption>{}<details>'
    markup += "<summary>The numbers</summary>{}</details>{}</figure>"
    into.append(html(markup, chart.title, picture, tables, _download(chart)))


def figure(chart: Chart) -> list[Content]:
    drawn: list[Content] = []
    for _ in draw(chart, drawn):
        pass
    return drawn
