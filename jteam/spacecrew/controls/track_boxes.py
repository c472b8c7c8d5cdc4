"""A track as boxes, which end at its threshold."""

from jteam.book.html import Html
from jteam.book.track_strip import track_strip
from jteam.spacecrew.suffering import THRESHOLDS, Track


def boxes(track: Track, marked: int, added: int = 0) -> Html:
    return track_strip((THRESHOLDS[track],), 9, marked, added)
