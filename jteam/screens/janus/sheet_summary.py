"""A short summary of a character's stats, skills, wounds and fatigue.

The Party screen shows it in each character's row when the browser window is large.
"""

from jteam import words
from jteam.book.html import Html, html
from jteam.book.progress_boxes_svg import track_strip
from jteam.caching import cached
from jteam.janus import experience, fatigue
from jteam.play.janus_data_types import Character
from jteam.play.records import in_order
from jteam.screens.janus.miniature_wound_pyramid import wound_strip

_BOX_WIDTH = 8


def sheet_summary(sheet: Character) -> Html:
    """Draw the stat line, each skill's bonus, and the wound and fatigue tracks in miniature."""
    skills = tuple([(skill["name"], skill["xp"]) for _, skill in in_order(sheet["skills"])])
    return _summary(sheet["stats"], skills, sheet["wounds"], sheet["short"], sheet["long"])


@cached
def _summary(
    stats: str, skills: tuple[tuple[str, int], ...], boxes: int, short: int, long: int
) -> Html:
    # A pair with a score of 0 has no effect. The others are listed from the highest down.
    scores = sorted([score for score in stats.split(", ") if score[0] != "0"], reverse=True)
    bonuses = ", ".join([f"{name} {words.signed(experience.bonus(xp))}" for name, xp in skills])
    # A screen reader has already read the wounds and fatigue, with the character's name.
    markup = '<div class="sheet-summary"><p>{}<small>{}</small></p>'
    markup += '<small aria-hidden="true">Wounds{}</small>'
    markup += '<small class="fatigue" aria-hidden="true">Fatigue{}</small></div>'
    wound_boxes = wound_strip(boxes, _BOX_WIDTH)
    fatigue_boxes = track_strip((fatigue.LEVELS,), _BOX_WIDTH, long, short)
    return html(markup, ", ".join(scores), bonuses, wound_boxes, fatigue_boxes)
