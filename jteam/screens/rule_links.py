"""Links to the rule behind a result. The shell opens them over the screen."""

from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.hints import Sequence
from jteam.play.common_records import Report
from jteam.screens.reports import report_list
from jteam.screens.widget import PlayWidget

_PAGES = {
    "modifier": "janus/modifier", "check": "janus/checks", "contest": "janus/checks",
    "initiative": "janus/combat", "attack": "janus/combat", "duel": "janus/combat",
    "wounds": "janus/wounds", "experience": "janus/experience",
    "rest": "janus/fatigue", "sleep": "janus/fatigue",
    "move": "spacecrew/moves", "suffering": "spacecrew/suffering",
    "complication": "spacecrew/complications",
    "lifestyle": "spacecrew/costs", "healing": "spacecrew/costs",
}  # fmt: skip
_HEADINGS = {"initiative": "initiative-and-rounds"}


def path(rule: str) -> str:
    """A rule's section is the one that holds the calculator of its name. "" if it is unknown."""
    kind = rule.partition("/")[0]
    anchor = _HEADINGS.get(kind) or rule.rpartition("/")[2] + "-calculator"
    return f"{_PAGES[kind]}/#{anchor}" if kind in _PAGES else ""


@cached
def _link(root: str, rule: str, label: str) -> Html | None:
    markup = '<a class="rule-link" data-over href="{}{}">{}</a>'
    return html(markup, root, path(rule), label) if path(rule) else None


def link(widget: PlayWidget, rule: str, label: str = "The rule") -> Html | None:
    return _link(widget.context.root, rule, label)


def reports_with_links(widget: PlayWidget, kept: Sequence[Report]) -> Html:
    return report_list(kept, widget.context.when, lambda rule: link(widget, rule))
