"""A small picture of a row of boxes, some of them marked, which shows a count at a glance."""

from jteam.book.html import Html, html
from jteam.caching import cached

_BOX_HEIGHT = 10
_GAP_BETWEEN_BOXES = 2
_GAP_BETWEEN_GROUPS = 3


@cached
def track_strip(groups: tuple[int, ...], box_width: int, marked: int, added: int) -> Html:
    """Draw a small SVG row of boxes, with a vertical line at its end to mark the limit.

    `groups` has the number of boxes in each group, so (3, 2) draws three boxes, a gap and two more.
    The first `marked` boxes are filled in. The next `added` are highlighted, as about to be marked.
    """
    is_one_group = len(groups) == 1
    # Where there are several groups, the boxes in each one touch, so that the groups stand out.
    step = box_width + _GAP_BETWEEN_BOXES if is_one_group else box_width
    boxes = []
    left = 1
    for size in groups:
        for _ in range(size):
            boxes.append(f"M{left} 1h{box_width}v{_BOX_HEIGHT}h-{box_width}z")
            left += step
        left += _GAP_BETWEEN_GROUPS
    bar = left - _GAP_BETWEEN_GROUPS
    if not is_one_group:
        bar += 1
    first_empty = marked + max(0, added)
    marked_path = "".join(boxes[:marked])
    added_path = "".join(boxes[marked:first_empty])
    empty_path = "".join(boxes[first_empty:])
    markup = '<svg class="progress-boxes" viewBox="0 0 {} 12" aria-hidden="true">'
    markup += '<path class="marked" d="{}"/><path class="added" d="{}"/><path d="{}"/>'
    markup += '<path class="limit" d="M{} 0v12"/></svg>'
    return html(markup, left, marked_path, added_path, empty_path, bar)
