"""A track as boxes, which end at its threshold."""

from jteam.spacecrew.suffering import THRESHOLDS, Track
from jteam.widgets.html import Html
from jteam.widgets.strip import strip


def boxes(track: Track, marked: int, added: int = 0) -> Html:
    return strip((THRESHOLDS[track],), 9, marked, added)
