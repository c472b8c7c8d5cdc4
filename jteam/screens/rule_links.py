"""Links from a roll's result to the rule behind it, which opens on top of the play screen."""

from jteam.book.html import NOTHING, Html, html
from jteam.caching import cached
from jteam.play.data_types_for_both_games import Report
from jteam.screens.past_rolls_html import report_list
from jteam.screens.widget_base_classes import PlayWidget
from jteam.typing_compat import Sequence

_PAGES = {
    "modifier": "janus/modifier",
    "check": "janus/checks",
    "contest": "janus/checks",
    "initiative": "janus/combat",
    "attack": "janus/combat",
    "duel": "janus/combat",
    "wounds": "janus/wounds",
    "experience": "janus/experience",
    "rest": "janus/fatigue",
    "sleep": "janus/fatigue",
    "move": "spacecrew/moves",
    "suffering": "spacecrew/suffering",
    "complication": "spacecrew/complications",
    "lifestyle": "spacecrew/costs",
    "healing": "spacecrew/costs",
}
_ANCHORS = {"initiative": "initiative-and-rounds"}
"""The heading of each rule that has no calculator. Other links lead to the rule's calculator."""


def path(rule: str) -> str:
    """Return the address of a rule such as "check" or "move/docking", or "" if it is unknown."""
    topic = rule.partition("/")[0]
    if topic not in _PAGES:
        return ""
    calculator = rule.rpartition("/")[2]
    anchor = _ANCHORS.get(topic, calculator + "-calculator")
    return f"{_PAGES[topic]}/#{anchor}"


@cached
def _link(root: str, rule: str, label: str) -> Html:
    address = path(rule)
    if not address:
        return NOTHING
    return html('<a class="rule-link" data-opens-overlay href="{}{}">{}</a>', root, address, label)


def link(widget: PlayWidget, rule: str, label: str = "The rule") -> Html:
    """Draw a link to a rule, or nothing if the rule is unknown."""
    return _link(widget.context.root, rule, label)


def reports_with_links(widget: PlayWidget, reports: Sequence[Report]) -> Html:
    """Draw a list of recorded rolls and results, each with a link to its rule."""
    return report_list(reports, widget.context.when, lambda rule: link(widget, rule))
