"""Dice, results, chances and working, as they are shown."""

from jteam import words
from jteam.book.html import Html, html
from jteam.dice import Roll
from jteam.hints import Callable, Sequence
from jteam.memo import remembered
from jteam.odds import Chance
from jteam.play.common_records import Report
from jteam.rulings import ruling
from jteam.working import Working

_PIPS: tuple[str, ...] = ("", "M6 6h0", "M3.2 3.2h0M8.8 8.8h0", "M3.2 3.2h0M6 6h0M8.8 8.8h0")
_PIPS += (_PIPS[2] + "M8.8 3.2h0M3.2 8.8h0", _PIPS[3] + "M8.8 3.2h0M3.2 8.8h0")
_PIPS += ("M3.2 3h0M8.8 3h0M3.2 6h0M8.8 6h0M3.2 9h0M8.8 9h0",)
markup = '<svg class="die" viewBox="0 0 12 12" role="img" aria-label="{}"><path d="{}"/></svg>'
FACES = [html(markup, face, pips) for face, pips in enumerate(_PIPS)]
_UNROLLED = html('<span class="dice"><i class="die blank"></i><i class="die blank"></i></span>')


def faces(rolled: Roll | None) -> Html:
    if rolled is None:
        return _UNROLLED
    shown = [FACES[n] for n in rolled.faces] or html('<b class="die called">{}</b>', rolled.natural)
    extra = rolled.extra and ["+", FACES[rolled.extra]]
    return html('<span class="dice">{}{}</span>', shown, extra)


@remembered
def written_faces(dice: str) -> Html:
    return faces(Roll.parse(dice))


def result(name: str, value: int | float | str, shown: object = None) -> Html:
    """A value that scripts can read, by the contract in the manual."""
    plain = words.decimal(value) if isinstance(value, float) else value
    markup = '<span data-result="{}" data-value="{}">{}</span>'
    return html(markup, name, plain, plain if shown is None else shown)


def figure(label: object, value: object, tone: str = "") -> Html:
    return html('<p class="figure {}"><b>{}</b> <span>{}</span></p>', tone, value, label)


def figures(*parts: object) -> Html:
    return html('<div class="figures">{}</div>', parts)


def sentence(*parts: object) -> Html:
    return html("<p>{}</p>", parts)


def meter(parts: Sequence[tuple[float, str]]) -> Html:
    """One bar, divided by (share, tone). A share above zero is always wide enough to see."""
    shares = [share for share, _ in parts]
    if len(parts) == 1:
        shares.append(1 - shares[0])
    widths = [max(share, 0.008) if share > 0 else 0.0 for share in shares]
    scale, start = 100 / sum(widths), 0.0
    pieces = []
    for width, (_, tone) in zip(widths, parts):
        x, wide = words.fixed(start * scale), words.fixed(width * scale)
        pieces.append(html('<rect class="{}" x="{}%" width="{}%" height="100%"/>', tone, x, wide))
        start += width
    return html('<svg class="meter" aria-hidden="true">{}</svg>', pieces)


_bar = remembered(lambda share: meter([(share, "good")]))


def chance(label: str, odds: Chance, aside: object = None) -> Html:
    """A percentage and a bar. Beside them is the fraction, if that is easy to take in."""
    shown, bar = result("chance", float(odds), words.percent(odds)), _bar(float(odds))
    markup = '<div class="chance"><p><b>{}</b> {} <small>{}</small></p>{}</div>'
    return html(markup, shown, label, aside or (odds.out_of <= 100 and words.fraction(odds)), bar)


def split(*parts: tuple[str, float, str, str]) -> Html:
    """Chances that add up to one, as (label, share, tone, the result's name if it is one)."""
    key = []
    for label, share, tone, name in parts:
        shown = result(name, share, words.percent(share)) if name else words.percent(share)
        key.append(html('<span class="{}">{} <b>{}</b></span> ', tone, label, shown))
    bar = meter([(share, tone) for _, share, tone, _ in parts])
    return html('<div class="chance">{}<p class="key">{}</p></div>', bar, key)


@remembered
def _line(label: str, value: str, style: str) -> Html:
    return html('<div class="{}"><dt>{}</dt><dd>{}</dd></div>', style, label, value)


def working(summed: Working, total_label: str, signed: bool = False) -> Html:
    lines = []
    for term in summed.terms:
        label = f"{term.label}: {words.division(term)}" if term.parts else words.label(term)
        lines.append(_line(label, words.term_value(term), "ours" * (term.kind == "house")))
        lines += [_line(part.label, words.signed(part.value), "part") for part in term.parts]
    total = words.signed(summed.total) if signed else words.number(summed.total)
    return html('<dl class="working">{}{}</dl>', lines, _line(total_label, total, "sum"))


def table(caption: str, headings: Sequence[object], rows: Sequence[Sequence[object]]) -> Html:
    # The spaces keep cells apart in the search index.
    markup = '<tr><th scope="row">{}</th> {}</tr>'
    body = [html(markup, row[0], [html("<td>{}</td> ", cell) for cell in row[1:]]) for row in rows]
    head = [html('<th scope="col">{}</th> ', heading) for heading in headings]
    markup = '<div class="wide-table"><table class="data"><caption>{}</caption> '
    markup += "<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>"
    return html(markup, caption, head, body)


@remembered
def _bar_row(tallest: float, label: str, share: float, marked: bool) -> Html:
    markup = '<tr class="{}"><th scope="row">{}</th><td>{}</td><td>{}</td></tr>'
    return html(markup, marked and "marked", label, _bar(share / tallest), words.percent(share))


def bars(caption: str, rows: Sequence[tuple[str, float, bool]]) -> Html:
    """A distribution as a table of (label, chance, marked), with a bar in each row."""
    tallest = max([share for _, share, _ in rows]) or 1.0
    body = [_bar_row(tallest, *row) for row in rows]
    return html('<table class="bars"><caption>{}</caption><tbody>{}</tbody></table>', caption, body)


def dated(when: str, now: str) -> Html:
    """A local time, with its date unless that is today."""
    return html("<small>{}</small>", when[11:] if when[:10] == now[:10] else when)


def says(lines: Sequence[str]) -> list[Html]:
    markup = '<p class="says house"><b class="kind">Our table says</b> <bdi>{}</bdi></p>'
    return [html(markup, line) for line in lines]


def headline(report: Report) -> object:
    title: object = report["title"]
    for name, value in sorted(report["results"].items()):
        title = result(name, value, title)
    return title


def reports(
    kept: Sequence[Report], now: str, link: Callable[[str], object] = lambda _: None
) -> Html:
    """Facts as they were recorded, and a `link` to each one's rule. Nothing is worked out again."""
    items = []
    for report in kept:
        rolls = [written_faces(dice) for dice in report["dice"]]
        dice = rolls and html('<p class="report-dice">{}</p>', rolls)
        lines = [html("<p>{}</p>", line) for line in report["lines"]]
        lines += says(report.get("says", ()))
        when = dated(report["when"], now)
        markup = '<li><p class="report-title">{} {}</p>{}{}{}</li>'
        rule = link(report.get("rule", ""))
        items.append(html(markup, headline(report), when, dice, lines, rule))
    return html('<ol class="reports">{}</ol>', items)


@remembered
def ruling_links(root: str, names: tuple[str, ...]) -> Html | None:
    """Links to the rulings that bore on an answer. Each name is an anchor on a rulings page."""
    used = [ruling(name) for index, name in enumerate(names) if name not in names[:index]]
    markup = '<a data-over href="{}{}/rulings/#{}">{}</a> '
    links = [html(markup, root, r.game, r.name, r.title) for r in used]
    return html('<p class="rulings-used"><span>Rulings</span> {}</p>', links) if links else None
