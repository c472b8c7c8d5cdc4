"""Charts as plain data, for the odds pages and for workbench scripts."""

from jteam import parsing
from jteam.immutable_value import Value
from jteam.typing_compat import Callable, Iterable, SupportsFloat

BUNDLE = "charts"  # A page with no chart does not load this module.

Numbers = Iterable[SupportsFloat]

KINDS = ("lines", "columns", "ranking", "heat")
MOST_POINTS = 200
MOST_LETTERS = 100
_MOST_SERIES = {"lines": 4, "columns": 4, "ranking": 1, "heat": 30}
_LARGEST = 1e12


class Chart(Value):
    """A chart of one or more named series of numbers, over the evenly spaced points `xs`.

    `kind` is "lines", "columns", "ranking" (one series, as bars) or "heat" (a row for each
    series). With `chances`, the numbers run from 0 to 1 and are shown as percentages.
    `rows_label` says what the rows of a heat chart stand for.
    """

    def __init__(
        self,
        title: str,
        x_label: str,
        xs: Iterable[object],
        series: dict[str, Numbers] | Iterable[tuple[str, Numbers]],
        kind: str = "lines",
        chances: bool = True,
        rows_label: str = "",
    ) -> None:
        self.title = _label(parsing.of_kind("The title", title, str))
        self.x_label = _label(parsing.of_kind("The label", x_label, str))
        self.rows_label = _label(parsing.of_kind("The label of the rows", rows_label, str))
        self.kind = parsing.choice("The kind of chart", kind, KINDS)
        self.chances = parsing.of_kind("chances", chances, bool)
        named = series.items() if isinstance(series, dict) else series
        try:
            self.xs = [_point(x) for x in xs]
            self.series = [(_label(name), [_number(y) for y in ys]) for name, ys in named]
        except TypeError:
            raise ValueError("A chart takes a list of points, and of numbers by name.") from None
        if not 1 <= len(self.xs) <= MOST_POINTS:
            raise ValueError(f"A chart has 1 to {MOST_POINTS} points, not {len(self.xs)}.")
        if not 1 <= len(self.series) <= _MOST_SERIES[self.kind]:
            raise ValueError(f"A {self.kind} chart has 1 to {_MOST_SERIES[self.kind]} series.")

        low, high = (0, 1 + 1e-9) if chances else (-_LARGEST, _LARGEST)
        for name, ys in self.series:
            if len(ys) != len(self.xs):
                raise ValueError(f"{name} has {len(ys)} numbers for {len(self.xs)} points.")
            if not all(low <= y <= high for y in ys):
                hint = "a chance from 0 to 1 (pass chances=False)" if chances else "of a sane size"
                raise ValueError(f"{name} has a number that is not {hint}.")

    def csv(self) -> str:
        """Return the chart's numbers as CSV, with a heading row.

        A label that a spreadsheet would run as a formula is escaped.
        """
        rows = [[_cell(self.x_label)] + [_cell(name) for name, _ in self.series]]
        for index, x in enumerate(self.xs):
            rows.append([_cell(x)] + [repr(ys[index]) for _, ys in self.series])
        return "".join([",".join(row) + "\r\n" for row in rows])


def _label(text: object) -> str:
    """Return a chart's label as text, or raise `ValueError` if it is too long."""
    if len(str(text)) > MOST_LETTERS:
        raise ValueError(f"A chart's labels hold {MOST_LETTERS} letters each.")
    return str(text)


def _point(x: object) -> int | str:
    """Return the label for one point on the x axis."""
    if type(x) is int and abs(x) < _LARGEST:
        return x
    if isinstance(x, float):
        # Without the float's last digits, 3 * 0.1 is labelled 0.3 and not 0.30000000000000004.
        return str(float(f"{x:.12g}"))
    return _label(x)


def _number(value: SupportsFloat) -> float:
    if isinstance(value, str):
        raise ValueError(f"A series holds numbers, not {parsing.quoted(value)}.")
    return float(value)


def _cell(value: int | str) -> str:
    """Return a label as a CSV cell that a spreadsheet will not run as a formula."""
    if isinstance(value, int):
        return str(value)
    is_number = parsing.is_digits(value.lstrip("-").replace(".", "", 1))
    if value.lstrip()[:1] in ("=", "+", "-", "@") and not is_number:
        value = "'" + value
    return '"' + value.replace('"', '""') + '"'


def _print_csv(chart: Chart) -> None:
    print(chart.title + "\n" + chart.csv().replace("\r", ""), end="")


# The function that `show` calls. The workbench replaces it with one that draws the chart.
display: Callable[[Chart], None] = _print_csv


def show(chart: Chart) -> None:
    """Draw a chart in the workbench. Outside the workbench, print its numbers.

    Examples:
        >>> show(Chart("A coin", "Side", ["heads", "tails"], {"Chance": [0.5, 0.5]}, "columns"))
        A coin
        "Side","Chance"
        "heads",0.5
        "tails",0.5
    """
    display(parsing.of_kind("What is shown", chart, Chart))
