"""Shows a character's gear, as one line on the screen or as a list for printing."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.house_rule_modifiers import Bonus
from jteam.play import house_rule_lookup
from jteam.play.records import in_order
from jteam.screens.modifier_picker import bonus_label
from jteam.screens.widget_base_classes import PlayWidget
from jteam.typing_compat import TYPE_CHECKING

if TYPE_CHECKING:
    from jteam.play.crew_data_types import Member
    from jteam.play.janus_data_types import Character


def gear_editor(owner: PlayWidget, key: str) -> PlayWidget:
    """Return the component that edits the gear on the sheet with this id."""
    # This brings in the reader of typed gear, which would slow the start of every screen.
    from jteam.screens.gear_editor import GearEditor

    return GearEditor(owner, key)


def _item_label(owner: PlayWidget, key: str, item: Bonus) -> str:
    """Describe a piece of gear, adding "(no such move)" if its bonus is to an unknown move."""
    if key in owner.campaign["crew"]:
        from jteam.play import rename_custom_move  # this too brings in the reader of typed gear

        if rename_custom_move.lacks_its_move(owner.campaign, item):
            return bonus_label(item) + " (no such move)"
    return bonus_label(item)


def gear_fold(owner: PlayWidget, key: str, sheet: "Character | Member") -> Html:
    """Draw a line that lists a character's gear in use, and expands into the gear editor.

    `owner` must have a method `gear(key)` that returns `gear_editor(owner, key)`, so that taps
    reach the editor.
    """
    in_use = ", ".join(
        [_item_label(owner, key, item) for item in house_rule_lookup.gear_in_use(sheet)]
    )
    markup = '<span>Gear <b class="kind house-rule">House rule</b> <small>{}</small></span>'
    label = html(markup, in_use or "None in use")
    editor = gear_editor(owner, key).view() if owner.state.get("gear") == key else NOTHING
    return join(controls.fold(owner, "gear", label, key), editor)


def printed_gear(sheet: "Character | Member | None") -> list[str]:
    """Return a line of text for each piece of a character's gear, for their printed sheet.

    An example is "Rifle +1 to attack (house rule)".
    """
    if not sheet:
        return []
    return [
        bonus_label(item) + words.HOUSE_RULE_MARK for _, item in in_order(sheet.get("gear", {}))
    ]
