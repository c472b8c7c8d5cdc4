"""Draws a crew member's harm, stress or jadedness as a small row of boxes."""

from jteam.book.html import Html
from jteam.book.progress_boxes_svg import track_strip
from jteam.spacecrew.suffering import THRESHOLDS, Track

_BOX_WIDTH = 9


def boxes(track: Track, marked: int, added: int = 0) -> Html:
    """Draw someone's harm, stress or jaded as a row of boxes, with `marked` of them filled.

    `added` is how many points they are about to gain, and those boxes are highlighted. The row ends
    at the number that forces a Suffering roll.
    """
    return track_strip((THRESHOLDS[track],), _BOX_WIDTH, marked, added)
