"""Finding or making the campaign that a game's ready-made characters are played in."""

from jteam.play.records import EMPTY
from jteam.screens.play_widget_context import PlayContext


def switch_to(context: PlayContext, name: str) -> None:
    """Open the campaign called `name`, or an empty campaign if there is none of that name.

    In the second case, the campaign that is already open is used if it can be edited and nothing
    but its rule options has been changed.
    """
    index = context.index
    for key, summary in index.listed():
        if summary["name"] == name:
            context.switch_to(index.open(key, context.action))
            return
    campaign = context.stored_campaign
    is_blank = campaign == EMPTY | {"rulings": campaign["rulings"]}
    if not is_blank or not context.open_campaign.is_editable:
        index.check_room()
        context.switch_to(index.blank(context.action))
