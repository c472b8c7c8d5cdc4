"""A character's wound pyramid in miniature, laid out as one strip of boxes."""

from jteam.book.html import Html
from jteam.book.progress_boxes_svg import track_strip
from jteam.janus import wounds

_PYRAMID_ROW_SIZES = tuple(range(1, wounds.PYRAMID.index(wounds.INCAPACITATED) + 2))
"""The number of boxes in each row of the pyramid, down to the row that incapacitates."""


def wound_strip(boxes: int, box_width: int = 5) -> Html:
    """Draw a character's wounds as one small row of boxes, with the first `boxes` filled in."""
    return track_strip(_PYRAMID_ROW_SIZES, box_width, boxes, 0)
