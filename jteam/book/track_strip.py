"""A track as a small picture of boxes, to take in at a glance."""

from jteam.book.html import Html, html
from jteam.caching import cached

_HEIGHT = 10


@cached
def track_strip(groups: tuple[int, ...], width: int, marked: int, added: int) -> Html:
    """Boxes of one `width`, in `groups`. Those `added` follow the `marked`. A bar ends them."""
    paths, left, box = ["", "", ""], 1, 0
    for size in groups:
        for _ in range(size):
            kind = 0 if box < marked else 1 if box < marked + added else 2
            paths[kind] += f"M{left} 1h{width}v{_HEIGHT}h-{width}z"
            left, box = left + width + 2 * (len(groups) == 1), box + 1
        left += 3
    markup = '<svg class="strip" viewBox="0 0 {} 12" aria-hidden="true">'
    markup += '<path class="marked" d="{}"/><path class="added" d="{}"/><path d="{}"/>'
    markup += '<path class="limit" d="M{} 0v12"/></svg>'
    return html(markup, left, paths[0], paths[1], paths[2], left - 3 + (len(groups) > 1))
