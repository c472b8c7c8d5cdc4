"""The drop-down list that picks another campaign to send a character or house rules to."""

from jteam.book import controls
from jteam.book.html import Html
from jteam.screens.widget_base_classes import PlayWidget
from jteam.storage.loaded_campaign import OpenCampaign

FIELD = "elsewhere"
"""The field that holds the picked campaign's id. A widget that uses the list must declare it."""


def other_campaigns(widget: PlayWidget) -> list[tuple[str, str]]:
    """Return the id and the name of every campaign except the open one."""
    open_id = widget.context.open_campaign.id
    listed = widget.context.index.listed()
    return [(key, summary["name"]) for key, summary in listed if key != open_id]


def select(widget: PlayWidget) -> Html:
    return controls.select(widget, FIELD, other_campaigns(widget), "To the campaign")


def picked(widget: PlayWidget) -> OpenCampaign:
    """Load and return the campaign chosen in the drop-down list, which defaults to the first."""
    ids = [key for key, _ in other_campaigns(widget)]
    chosen = widget.text(FIELD)
    if chosen not in ids:
        chosen = ids[0] if ids else ""
    return widget.context.index.open(chosen, widget.context.action)
