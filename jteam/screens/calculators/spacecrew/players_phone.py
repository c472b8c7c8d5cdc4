"""Whether a move is being made by a player who has neither the ship nor the rest of the crew."""

from jteam.book.widget import Widget
from jteam.storage.descriptions import OWN_PAGES


def is_away_from_mc(widget: Widget) -> bool:
    """A calculator beside the rules goes by the play screen that was last used."""
    context = widget.context
    return (context.action.screen or context.open_campaign.summary["screen"]) == OWN_PAGES["crew"]
