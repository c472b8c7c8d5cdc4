"""Draws recorded rolls and results.

It also draws the answers that players have written for unclear or missing rules.
"""

from jteam.book.answers import result, written_faces
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.caching import cached
from jteam.play import house_rule_lookup
from jteam.play.data_types_for_both_games import Report
from jteam.screens.widget_base_classes import PlayWidget
from jteam.typing_compat import Callable, Sequence


def dated(when: str, now: str) -> Html:
    """Draw a time such as "2027-01-15 20:00", leaving out the date if it is today's."""
    is_today = when[:10] == now[:10]
    return html("<small>{}</small>", when[11:] if is_today else when)


def table_says(answers: Sequence[str]) -> Html:
    """Draw the players' own answers to unclear rules, each labelled "Our table says"."""
    markup = '<p class="house-card house"><b class="kind">Our table says</b> <bdi>{}</bdi></p>'
    return join([html(markup, answer) for answer in answers])


def table_answers(widget: PlayWidget, *topics: str) -> Html:
    """Draw any answers that the players have written for the rules named in `topics`.

    Each topic is a rule that is unclear or missing, such as "payout".
    """
    return table_says(house_rule_lookup.table_answers(widget.campaign, *topics))


def headline(report: Report) -> Html:
    """Draw the title of a recorded roll, with its results as `data-` attributes for scripts."""
    return _headline(report["title"], tuple(sorted(report["results"].items())))


@cached
def _headline(title: str, results: tuple[tuple[str, str], ...]) -> Html:
    marked: Content = title
    for name, value in results:
        marked = result(name, value, marked)
    return join(marked)


def report_list(
    reports: Sequence[Report], now: str, link_to_rule: Callable[[str], Html] = lambda _: NOTHING
) -> Html:
    """Draw a list of recorded results, each with the dice and arithmetic stored with it."""
    items = [_item(report, now, link_to_rule(report.get("rule", ""))) for report in reports]
    return html('<ol class="reports">{}</ol>', items)


def _item(report: Report, now: str, rule_link: Html) -> Html:
    details = []
    if report["dice"]:
        faces = [written_faces(dice) for dice in report["dice"]]
        details.append(html('<p class="report-dice">{}</p>', faces))
    details += [html("<p>{}</p>", line) for line in report["lines"]]
    details.append(table_says(report.get("says", ())))
    markup = '<li><p class="report-title">{} {}</p>{}{}</li>'
    return html(markup, headline(report), dated(report["when"], now), details, rule_link)
