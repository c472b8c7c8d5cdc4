"""The boxes, arrows and labels that a game's diagrams are drawn with, as SVG.

A diagram is 340 units wide, and `y` runs down from its top.
"""

from jteam.book.html import Content, Html, html, join

LINE_HEIGHT = 15
_ARROWHEAD_LENGTH = 7
_ARROWHEAD_SPREAD = 4


def diagram(height: int, description: str, caption: str, *parts: Content) -> Html:
    """Put parts together as a figure. The `description` is for a screen reader."""
    markup = '<figure class="drawing" data-search-exclude><svg viewBox="0 0 340 {}" role="img"'
    markup += ' aria-label="{}">{}</svg><figcaption>{}</figcaption></figure>'
    return html(markup, height, description, parts, caption)


def label(x: int, y: int, text: str, style: str = "") -> Html:
    """Draw text that is centred on `x`. `style` is a CSS class, such as "small" or "strong"."""
    return html('<text x="{}" y="{}" class="{}">{}</text>', x, y, style, text)


def box(x: int, y: int, title: str, *lines: str, width: int = 128, height: int = 46) -> Html:
    """Draw a box with a title and any lines beneath. Its middle is at `x`, and its top at `y`."""
    markup = '<rect x="{}" y="{}" width="{}" height="{}" rx="4"/>'
    outline = html(markup, x - width // 2, y, width, height)
    beneath = [
        label(x, y + 20 + LINE_HEIGHT * number, line, "small")
        for number, line in enumerate(lines, 1)
    ]
    return join(outline, label(x, y + 19, title, "strong"), beneath)


def _sign(number: int) -> int:
    return number // abs(number) if number else 0


def arrow(x: int, y: int, *stretches: tuple[int, int]) -> Html:
    """Draw an arrow that starts at (x, y) and may turn corners.

    Each of the `stretches` is a horizontal or vertical segment, given as (distance right, distance
    down).
    """
    shaft = "".join(f"l{across} {down}" for across, down in stretches)
    across, down = map(_sign, stretches[-1])
    back_x = -_ARROWHEAD_LENGTH * across
    back_y = -_ARROWHEAD_LENGTH * down
    aside_x = _ARROWHEAD_SPREAD * down
    aside_y = _ARROWHEAD_SPREAD * across
    head = (
        f"m{back_x - aside_x} {back_y - aside_y}"  # to the end of one barb,
        f"l{aside_x - back_x} {aside_y - back_y}"  # back to the tip,
        f"l{back_x + aside_x} {back_y + aside_y}"  # and out along the other barb
    )
    return html('<path class="arrow" d="M{} {}{}{}"/>', x, y, shaft, head)
