"""The parts of a crew member's sheet that the Crew and My crewmate screens share."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html, join
from jteam.caching import cached
from jteam.play import crew
from jteam.play.crew_data_types import CREW_STATS, GONE, NPC, Member
from jteam.play.data_types_for_both_games import NAME, NOTES
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayWidget
from jteam.spacecrew.controls.harm_and_stress_boxes import boxes
from jteam.spacecrew.input_fields import COUNTS, CREDIT
from jteam.spacecrew.moves import STATS
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS
from jteam.typing_compat import Sequence

STAT_FIELDS = [stat.lower() for stat in STATS]


def member_editor(owner: PlayWidget, key: str) -> RecordEditor:
    """Return the editor for every field of a crew member's sheet."""
    member = crew.sheet_of(owner.campaign, key)
    editor = RecordEditor(owner, "member:" + key, "crew/" + key, key)
    editor.bind("name", NAME, member["name"], crew.rename)
    editor.bind("notes", NOTES, member["notes"], crew.set_notes)
    editor.bind("npc", NPC, NPC.show(member["npc"]), crew.set_npc)
    editor.bind("gone", GONE, GONE.show(member["gone"]), crew.set_gone)
    editor.bind("credit", CREDIT, str(member["credit"]), crew.set_credit)
    for stat in STAT_FIELDS:
        kind = CREW_STATS[stat]
        editor.bind(stat, kind, kind.show(member["stats"][stat]), crew.set_stat, stat)
    for track in TRACKS:
        editor.bind(track, COUNTS[track], str(member[track]), crew.set_track, track)
    return editor


def track_and_credit_steppers(editor: RecordEditor) -> Html:
    return controls.steppers(editor, *TRACKS, "credit")


def edit_form(editor: RecordEditor, checkboxes: Sequence[str]) -> Html:
    """Draw the fields for the name and stats, and a checkbox for each field in `checkboxes`."""
    return join(
        controls.text_field(editor, "name"),
        controls.steppers(editor, *STAT_FIELDS),
        controls.row([controls.checkbox(editor, field) for field in checkboxes]),
    )


def tracks_summary(member: Member) -> Html:
    """Draw a crew member's harm, stress and jaded as small rows of boxes, and their credit."""
    return _tracks_summary(tuple([member[track] for track in TRACKS]), member["credit"])


@cached
def _tracks_summary(marked_by_track: tuple[int, ...], credit: int) -> Html:
    cells = []
    for track, marked in zip(TRACKS, marked_by_track):
        threshold = THRESHOLDS[track]
        markup = '{} {}<span class="unseen"> of {},</span>'
        label = html(markup, words.capital(track), marked, threshold)
        style = "warn" if marked >= threshold else ""
        markup = '<span class="{}"><small>{}</small>{}</span> '
        cells.append(html(markup, style, label, boxes(track, marked)))
    balance = html(
        '<span class="credit-balance"><small>Credit</small> <b>{}</b></span>', f"{credit:,}"
    )
    return html('<span class="tracks-and-credit">{}{}</span>', cells, balance)
