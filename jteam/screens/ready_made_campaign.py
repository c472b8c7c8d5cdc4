"""Finding or making the campaign that a game's ready-made characters are played in."""

from jteam.play.records import EMPTY
from jteam.screens.context import PlayContext


def switch_to(context: PlayContext, name: str) -> None:
    """Open the campaign of this name, or else a blank one. One with only switches set is blank."""
    index = context.index
    made = [key for key, summary in index.listed() if summary["name"] == name]
    is_blank = context.stored_campaign == EMPTY | {"rulings": context.stored_campaign["rulings"]}
    if made:
        context.switch_to(index.open(made[0], context.action))
    elif not is_blank or not context.open_campaign.is_editable:
        index.check_room()
        context.switch_to(index.blank(context.action))
