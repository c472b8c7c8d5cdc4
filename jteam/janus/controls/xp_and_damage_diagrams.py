"""Small pictures of a skill's xp and of an attack's damage, for The J Team's calculators."""

from jteam import words
from jteam.book.html import Html, html
from jteam.janus import experience, wounds

BUNDLE = "janus-calculators"  # Only The J Team's calculators use this module.

_FEWEST_ROWS = 4
_MOST_ROWS_AT_FULL_SIZE = 7
_FILLED = html('<i class="on"></i>')
_EMPTY = html("<i></i>")


def xp_marks(xp: int) -> Html:
    """Draw a skill's progress as a row of marks, with one filled per experience point.

    The marks at which the skill's bonus rises are labelled "+1", "+2" and so on.
    """
    marks = []
    for mark in range(1, experience.STEPS[-1] + 1):
        label = words.signed(experience.bonus(mark)) if mark in experience.STEPS else ""
        marks.append(html('<i class="{}">{}</i>', "on" if mark <= xp else "", label))
    return html('<div class="xp-marks" aria-hidden="true">{}</div>', marks)


def margin_pyramid(margin: int) -> Html:
    """Draw an attack's damage as a pyramid of cells, in rows of 1, 2, 3 and so on.

    `margin` is how much the attack beat the defence by, and that many cells are filled. Each full
    row deals one wound, so a margin of 4 deals two.
    """
    full_rows = wounds.full_rows(margin)
    rows = []
    left = margin
    for width in range(1, max(full_rows + 1, _FEWEST_ROWS) + 1):
        filled = max(0, min(width, left))
        left -= width
        cells = [_FILLED] * filled + [_EMPTY] * (width - filled)
        rows.append(html('<div class="{}">{}</div>', "full" if width <= full_rows else "", cells))
    label = f"A margin of {words.number(margin)} fills {words.count(full_rows, 'row')}"
    style = "tall" if full_rows > _MOST_ROWS_AT_FULL_SIZE else ""
    return html('<div class="margin {}" role="img" aria-label="{}">{}</div>', style, label, rows)
