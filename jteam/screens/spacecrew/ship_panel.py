"""The ship's panel on the Crew screen, which unfolds to name the ship or set its state."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html
from jteam.play import crew, records
from jteam.screens.layout import table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayWidget
from jteam.spacecrew.moves import ALL_MOVES

_MOVES_AFTER_DAMAGE = " or ".join([move.title for move in ALL_MOVES if move.answers_damage])
_NOTE_FOR_STATE = {
    "sound": "",
    "damaged": f"{_MOVES_AFTER_DAMAGE} is due when you next bring her in.",
    "wrecked": "The MC goes on from there.",
}
_NO_RULE_FOR_REPAIRS = (
    "The rules say nothing of repairs, or of what a wreck can do. Set her state by hand."
)


def ship_editor(screen: PlayWidget) -> RecordEditor:
    """Return the editor for the ship's name and state."""
    ship = screen.campaign["ship"]
    editor = RecordEditor(screen, "ship", "ship")
    # An editor passes a record's id to each command. There is only one ship, so it has no id.
    editor.bind(
        "name",
        records.SHIP_NAME,
        ship["name"],
        lambda campaign, _, name: crew.name_ship(campaign, name),
    )
    editor.bind(
        "state",
        records.SHIP_STATE,
        ship["state"],
        lambda campaign, _, state: crew.set_ship(campaign, state),
    )
    return editor


def _ship_form(screen: PlayWidget) -> Html:
    editor = ship_editor(screen)
    return controls.unfolded(
        screen,
        "ship",
        controls.text_field(editor, "name", "What she is called"),
        controls.choices(editor, "state"),
        table_answers(screen, "repairs") or table_aid(_NO_RULE_FOR_REPAIRS),
    )


def ship_panel(screen: PlayWidget) -> Html:
    """Draw the ship's name and state, as a button that opens a form for editing them.

    For the form to work, `screen` must have a `ship()` method that returns `ship_editor(screen)`.
    """
    ship = screen.campaign["ship"]
    markup = "<span><bdi>{}</bdi> is <b>{}</b> <small>{}</small></span>"
    label = html(
        markup, f"The ship {ship['name']}".strip(), ship["state"], _NOTE_FOR_STATE[ship["state"]]
    )
    button = controls.fold(screen, "ship", label)
    form = _ship_form(screen) if screen.state.get("ship") else NOTHING
    return html('<div class="panel ship {}">{}{}</div>', ship["state"], button, form)
