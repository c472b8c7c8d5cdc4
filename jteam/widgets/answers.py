"""Results, chances and working, as they are shown."""

from jteam import words
from jteam.odds import Chance
from jteam.widgets.html import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.working import Working


def result(name: str, value: int | float | str, shown: object = None) -> Html:
    """A value that scripts can read, by the contract in the manual."""
    plain = words.decimal(value) if isinstance(value, float) else value
    return html(
        '<span data-result="{}" data-value="{}">{}</span>',
        name,
        plain,
        plain if shown is None else shown,
    )


def figure(label: object, value: object, tone: str = "") -> Html:
    return html('<p class="figure {}"><b>{}</b> <span>{}</span></p>', tone, value, label)


def figures(*parts: object) -> Html:
    return html('<div class="figures">{}</div>', parts)


def meter(parts: "Sequence[tuple[float, str]]") -> Html:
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


def chance(label: str, odds: Chance) -> Html:
    return html(
        '<div class="chance"><p><b>{}</b> {} <small>{}</small></p>{}</div>',
        result("chance", float(odds), words.percent(odds)),
        label,
        words.fraction(odds),
        meter([(float(odds), "good")]),
    )


def split(parts: "Sequence[tuple[object, object, float, str]]") -> Html:
    """Chances that add up to one, as (label, number, share, tone)."""
    return html(
        '<div class="chance">{}<p class="key">{}</p></div>',
        meter([(share, tone) for _, _, share, tone in parts]),
        [html('<span class="{}">{} <b>{}</b></span> ', p[3], p[0], p[1]) for p in parts],
    )


def _line(label: object, value: str, style: str = "") -> Html:
    return html('<div class="{}"><dt>{}</dt><dd>{}</dd></div>', style, label, value)


def working(summed: "Working", total_label: str, signed: bool = False) -> Html:
    lines = []
    for term in summed.terms:
        lines += [_line(part.label, words.signed(part.value), "part") for part in term.parts]
        label = f"{term.label}: {words.division(term)}" if term.parts else term.label
        lines.append(_line(label, words.term_value(term)))
    total = words.signed(summed.total) if signed else words.number(summed.total)
    return html('<dl class="working">{}{}</dl>', lines, _line(total_label, total, "sum"))


def table(caption: str, headings: "Sequence[object]", rows: "Sequence[Sequence[object]]") -> Html:
    # The spaces keep cells apart in the search index.
    body = [
        html(
            '<tr><th scope="row">{}</th> {}</tr>',
            cells[0],
            [html("<td>{}</td> ", cell) for cell in cells[1:]],
        )
        for cells in rows
    ]
    return html(
        '<table class="data"><caption>{}</caption> <thead><tr>{}</tr></thead>'
        "<tbody>{}</tbody></table>",
        caption,
        [html('<th scope="col">{}</th> ', heading) for heading in headings],
        body,
    )


def bars(caption: str, rows: "Sequence[tuple[str, float, str]]", marked: int | None = None) -> Html:
    """A distribution as a table of (label, chance, number), with a bar in each row."""
    tallest = max([share for _, share, _ in rows]) or 1.0
    body = [
        html(
            '<tr class="{}"><th scope="row">{}</th><td>{}</td><td>{}</td></tr>',
            "marked" if index == marked else "",
            label,
            meter([(share / tallest, "good")]),
            shown,
        )
        for index, (label, share, shown) in enumerate(rows)
    ]
    return html('<table class="bars"><caption>{}</caption><tbody>{}</tbody></table>', caption, body)
