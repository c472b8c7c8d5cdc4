"""Applies a Space Crew command and brings its result into view."""

from jteam.play.facts import Played
from jteam.screens.widget_base_classes import PlayWidget


def apply_and_show(widget: PlayWidget, played: Played) -> None:
    """Apply what a command did to the campaign, then focus on its result and scroll to it."""
    widget.context.do(played)
    widget.context.reply["focus"] = widget.element_id("latest")
    widget.context.reply["roll_ended"] = True
    widget.reveal("aftermath")
