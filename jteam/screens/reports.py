"""Rolls and other facts as they were recorded, with the table's own answers beside them."""

from jteam.book.answers import result, written_faces
from jteam.book.html import Content, Html, html, join
from jteam.hints import Callable, Sequence
from jteam.play import house_lookup
from jteam.play.common_records import Report
from jteam.screens.widget import PlayWidget


def dated(when: str, now: str) -> Html:
    """A local time, with its date unless that is today."""
    return html("<small>{}</small>", when[11:] if when[:10] == now[:10] else when)


def table_says(lines: Sequence[str]) -> list[Html]:
    markup = '<p class="says house"><b class="kind">Our table says</b> <bdi>{}</bdi></p>'
    return [html(markup, line) for line in lines]


def table_answers(widget: PlayWidget, *topics: str) -> Html:
    """Draw the answers that the table has written for these gaps and rulings, if it has any."""
    return join(table_says(house_lookup.table_answers(widget.campaign, *topics)))


def headline(report: Report) -> Content:
    title: Content = report["title"]
    for name, value in sorted(report["results"].items()):
        title = result(name, value, title)
    return title


def report_list(
    kept: Sequence[Report], now: str, link: Callable[[str], object] = lambda _: None
) -> Html:
    """Facts as they were recorded, and a `link` to each one's rule. Nothing is worked out again."""
    items = []
    for report in kept:
        rolls = [written_faces(dice) for dice in report["dice"]]
        dice = rolls and html('<p class="report-dice">{}</p>', rolls)
        lines = [html("<p>{}</p>", line) for line in report["lines"]]
        lines += table_says(report.get("says", ()))
        when = dated(report["when"], now)
        markup = '<li><p class="report-title">{} {}</p>{}{}{}</li>'
        rule = link(report.get("rule", ""))
        items.append(html(markup, headline(report), when, dice, lines, rule))
    return html('<ol class="reports">{}</ol>', items)
