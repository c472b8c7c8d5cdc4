"""A calculator's `Answer`, and functions that draw its dice, numbers, chances and tables."""

from jteam import words
from jteam.book.html import NOTHING, Content, Html, html
from jteam.book.widget_context import SITE_ROOT
from jteam.caching import cached
from jteam.dice import Roll
from jteam.odds import Chance
from jteam.rulings import ruling
from jteam.typing_compat import Callable, NotRequired, Sequence, TypedDict
from jteam.working import Working


class LogEntry(TypedDict):
    """The title and lines of text that record a finished roll in the campaign's log."""

    title: str
    lines: list[str]
    rule: NotRequired[str]  # the rule that the entry links to, such as "check"


class Answer:
    """What a calculator's function returns: HTML to show, and text to announce and log.

    Args:
        shown: The answer itself, which appears beneath the controls.
        spoken: The same answer as plain words, for a screen reader.
        result: The value that the rules code returned. A Markdown `example` block can quote it.
        details: Extra information, such as arithmetic, for the calculator's collapsible section.
        rulings: The names of the unclear rules that affected the answer. Each gets a link.
        gaps: The names of any missing rules that the answer needed.
        outcome: The result of a finished roll, such as a success. This appears beneath the dice.
        sums: The arithmetic of a finished roll. This appears beneath `outcome`.
        beneath: Anything else to show beneath the dice and `outcome`.
        log: What to write in the log, if the roll is to be logged.
        brief: A short answer for search results. It defaults to `outcome`, or else `shown`.
        more_work: A function that does the next step of an unfinished calculation, and returns
            whether the answer changed. The calculator must use a `SlowForm`.
    """

    def __init__(
        self,
        shown: Content,
        spoken: str,
        *,
        result: object = None,
        details: Content = None,
        rulings: Sequence[str] = (),
        gaps: Sequence[str] = (),
        outcome: Content = None,
        sums: Content = None,
        beneath: Content = None,
        log: LogEntry | None = None,
        brief: Content = None,
        more_work: "Callable[[], bool] | None" = None,
    ) -> None:
        self.shown = shown
        self.spoken = spoken
        self.result = result
        self.details = details
        self.rulings = tuple(rulings)
        self.gaps = tuple(gaps)
        self.outcome = outcome
        self.sums = sums
        self.beneath = beneath
        self.log = log
        self.brief = brief
        self.more_work = more_work


_CENTRE = "M6 6h0"
_DIAGONAL = "M3.2 3.2h0M8.8 8.8h0"
_OTHER_DIAGONAL = "M8.8 3.2h0M3.2 8.8h0"
_PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _DIAGONAL + _OTHER_DIAGONAL,
    5: _DIAGONAL + _CENTRE + _OTHER_DIAGONAL,
    6: "M3.2 3h0M8.8 3h0M3.2 6h0M8.8 6h0M3.2 9h0M8.8 9h0",
}
BLANK_DIE = html('<i class="die blank"></i>')
_UNROLLED = html('<span class="dice">{0}{0}</span>', BLANK_DIE)
_NARROWEST_SHARE = 0.008
"""The least part of a bar that a chance above zero is drawn as, so that it can be seen."""

_LARGEST_DENOMINATOR = 100
"""A fraction with a larger denominator is too hard to take in, and is left out."""


@cached
def face(pips: int) -> Html:
    """Draw one face of a six-sided die."""
    markup = '<svg class="die" viewBox="0 0 12 12" role="img" aria-label="{}"><path d="{}"/></svg>'
    return html(markup, pips, _PIPS[pips])


def faces(rolled: Roll | None) -> Html:
    """Draw a roll's dice, or their total if the faces are unknown, or blank dice for None."""
    if rolled is None:
        return _UNROLLED
    shown = [face(pips) for pips in rolled.faces]
    if not shown:
        shown = [html('<b class="die called">{}</b>', rolled.natural)]
    if rolled.extra:
        shown.append(html("+{}", face(rolled.extra)))
    return html('<span class="dice">{}</span>', shown)


@cached
def written_faces(dice: str) -> Html:
    """Draw dice that are given as text, such as "3,4"."""
    return faces(Roll.parse(dice))


def result(name: str, value: int | float | str, shown: Content = None) -> Html:
    """Wrap a value in a `<span data-result=NAME data-value=VALUE>`, for scripts to read.

    The reader sees `shown`, such as "50%" for 0.5, or the value itself if `shown` is None.
    """
    plain = words.decimal(value) if isinstance(value, float) else value
    markup = '<span data-result="{}" data-value="{}">{}</span>'
    return html(markup, name, plain, plain if shown is None else shown)


def figure(label: Content, value: Content, tone: str = "") -> Html:
    """Draw a value in large type, followed by its label.

    `tone` is a CSS class that colours it as "good", "mixed" or "bad" news for the reader.
    """
    return html('<p class="figure {}"><b>{}</b> <span>{}</span></p>', tone, value, label)


def figures(*parts: Content) -> Html:
    """Draw several large labelled numbers, each made by `figure`, side by side."""
    return html('<div class="figures">{}</div>', parts)


def sentence(*parts: Content) -> Html:
    """Join these parts into one paragraph."""
    return html("<p>{}</p>", parts)


def statement(*parts: Content) -> Html:
    """Show a paragraph that stands out, such as the rules' own words for an outcome."""
    return html('<p class="outcome">{}</p>', parts)


def page_link(path: str, label: str) -> Html:
    """Link to a page of this site. `path` starts from the site's root."""
    return html('<a href="{}{}">{}</a>', SITE_ROOT, path, label)


def pictured(picture: Html, *parts: Content) -> Html:
    """Set a picture beside the other parts of an answer."""
    return html('<div class="picture-beside-text">{}<div>{}</div></div>', picture, parts)


def meter(parts: Sequence[tuple[float, str]]) -> Html:
    """Draw a horizontal bar that is divided into coloured parts.

    Each part is a fraction of the bar and the CSS class that colours it, as in `(0.25, "good")`.
    """
    shares = [share for share, _ in parts]
    if len(parts) == 1:
        shares.append(1 - shares[0])
    widths = [max(share, _NARROWEST_SHARE) if share > 0 else 0.0 for share in shares]
    scale = 100 / sum(widths)
    start = 0.0
    pieces = []
    for width, (_, tone) in zip(widths, parts):
        markup = '<rect class="{}" x="{}%" width="{}%" height="100%"/>'
        pieces.append(html(markup, tone, words.fixed(start * scale), words.fixed(width * scale)))
        start += width
    return html('<svg class="meter" aria-hidden="true">{}</svg>', pieces)


@cached
def _bar(share: float) -> Html:
    return meter([(share, "good")])


def chance(label: str, odds: Chance, aside: Content = None) -> Html:
    """Draw a probability as a percentage and a label, with a bar beneath.

    `aside` is small print to put after the label. By default it is the exact odds, such as
    "7 in 12", unless the numbers are too large to take in.
    """
    if aside is None and odds.out_of <= _LARGEST_DENOMINATOR:
        aside = words.fraction(odds)
    shown = result("chance", float(odds), words.percent(odds))
    markup = '<div class="chance"><p><b>{}</b> {} <small>{}</small></p>{}</div>'
    return html(markup, shown, label, aside, _bar(float(odds)))


def split(*parts: tuple[str, float, str, str]) -> Html:
    """Draw the chances of several outcomes as one bar of coloured parts, with a legend beneath.

    Each part is (label, chance, CSS class, name for scripts), such as
    `("Win", 0.25, "good", "win")`. The chances must add up to 1. The name goes in a `data-result`
    attribute, unless it is "".
    """
    key = []
    for label, share, tone, name in parts:
        shown = result(name, share, words.percent(share)) if name else words.percent(share)
        key.append(html('<span class="{}">{} <b>{}</b></span> ', tone, label, shown))
    bar = meter([(share, tone) for _, share, tone, _ in parts])
    return html('<div class="chance">{}<p class="key">{}</p></div>', bar, key)


@cached
def _line(label: str, value: str, style: str) -> Html:
    return html('<div class="{}"><dt>{}</dt><dd>{}</dd></div>', style, label, value)


def working(summed: Working, total_label: str, signed: bool = False) -> Html:
    """Draw how a total was added up: a labelled line for each number, and then the total.

    With `signed`, a positive total is written with a plus sign, as in "+3".
    """
    lines = []
    for term in summed.terms:
        label = f"{term.label}: {words.division(term)}" if term.parts else words.label(term)
        style = "house-rule" if term.kind == "house" else ""
        lines.append(_line(label, words.term_value(term), style))
        lines += [_line(part.label, words.signed(part.value), "part") for part in term.parts]
    total = words.signed(summed.total) if signed else words.number(summed.total)
    return html('<dl class="working">{}{}</dl>', lines, _line(total_label, total, "sum"))


def table(caption: str, headings: Sequence[Content], rows: Sequence[Sequence[Content]]) -> Html:
    """Show a table. The first cell of each row is that row's heading."""
    # The spaces keep cells apart in the search index.
    markup = '<tr><th scope="row">{}</th> {}</tr>'
    body = [html(markup, row[0], [html("<td>{}</td> ", cell) for cell in row[1:]]) for row in rows]
    head = [html('<th scope="col">{}</th> ', heading) for heading in headings]
    markup = '<div class="wide-table"><table class="data"><caption>{}</caption> '
    markup += "<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>"
    return html(markup, caption, head, body)


@cached
def _bar_row(tallest: float, label: str, share: float, is_marked: bool) -> Html:
    markup = '<tr class="{}"><th scope="row">{}</th><td>{}</td><td>{}</td></tr>'
    style = "marked" if is_marked else ""
    return html(markup, style, label, _bar(share / tallest), words.percent(share))


def bars(caption: str, rows: Sequence[tuple[str, float, bool]]) -> Html:
    """Show a table with a bar in each row. A row is (label, chance, whether to highlight it)."""
    tallest = max([share for _, share, _ in rows]) or 1.0
    body = [_bar_row(tallest, *row) for row in rows]
    return html('<table class="bars"><caption>{}</caption><tbody>{}</tbody></table>', caption, body)


@cached
def ruling_links(root: str, names: tuple[str, ...]) -> Html:
    """Draw a link to the explanation of each named ruling, or nothing if there are none.

    A ruling is this site's decision on a point that a game's rules leave unclear.
    """
    used = [ruling(name) for index, name in enumerate(names) if name not in names[:index]]
    if not used:
        return NOTHING
    markup = '<a data-opens-overlay href="{}{}">{}</a> '
    links = [html(markup, root, each.address, each.title) for each in used]
    return html('<p class="rulings-used"><span>Rulings</span> {}</p>', links)
