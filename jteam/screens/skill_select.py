"""The list from which one of a J Team character's skills is picked."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.book.widget import Widget
from jteam.play.janus_data_types import Character
from jteam.play.records import in_order


def skill_select(widget: Widget, field: str, sheet: Character) -> Html:
    """Draw the list of this sheet's skills, or nothing if it has none."""
    if not sheet["skills"]:
        return NOTHING
    options = [("", "None")]
    for key, skill in in_order(sheet["skills"]):
        options.append((key, f"{skill['name']} ({skill['xp']} xp)"))
    return controls.select(widget, field, options, "Skill")
