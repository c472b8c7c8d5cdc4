"""Saves a change to a Space Crew campaign, such as a rolled move, and scrolls to its result."""

from jteam.play.facts import Played
from jteam.screens.widget_base_classes import PlayWidget


def apply_and_show(widget: PlayWidget, played: Played) -> None:
    """Save the campaign changes in `played`, then move the focus to the result and scroll to it."""
    widget.context.do(played)
    widget.context.reply["focus"] = widget.element_id("latest")
    widget.context.reply["roll_ended"] = True
    widget.reveal("move-results")
    widget.context.reply["reveal_outcomes"] = True
