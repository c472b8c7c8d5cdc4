"""The list from which one of a J Team character's skills is picked."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.book.widget import Widget
from jteam.play.janus_records import Character
from jteam.play.records import in_order


def skill_select(widget: Widget, field: str, sheet: Character) -> Html:
    """Draw the list of this sheet's skills, or nothing if it has none."""
    options = [(key, f"{s['name']} ({s['xp']} xp)") for key, s in in_order(sheet["skills"])]
    return controls.select(widget, field, [("", "None")] + options, "Skill") if options else NOTHING
