"""One crew member's sheet: its fields, its tracks as boxes, and on paper."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.play import crew
from jteam.play.common_records import NAME, NOTES
from jteam.play.crew_records import CREW_STATS, GONE, NPC, Member
from jteam.screens import printing
from jteam.screens.record_editor import RecordEditor
from jteam.screens.sheet_gear import printed_gear
from jteam.screens.widget import PlayWidget
from jteam.spacecrew.controls.track_boxes import boxes
from jteam.spacecrew.fields import COUNTS, CREDIT
from jteam.spacecrew.moves import STATS, SUFFERING
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS

STAT_FIELDS = [stat.lower() for stat in STATS]


def editor(owner: PlayWidget, key: str) -> RecordEditor:
    made, member = (
        RecordEditor(owner, "member:" + key, "crew/" + key, key),
        crew.sheet_of(owner.campaign, key),
    )
    made.bind("name", NAME, member["name"], crew.rename)
    made.bind("notes", NOTES, member["notes"], crew.set_notes)
    made.bind("npc", NPC, NPC.show(member["npc"]), crew.set_npc)
    made.bind("gone", GONE, GONE.show(member["gone"]), crew.set_gone)
    made.bind("credit", CREDIT, str(member["credit"]), crew.set_credit)
    for stat in STAT_FIELDS:
        kind = CREW_STATS[stat]
        made.bind(stat, kind, kind.show(member["stats"][stat]), crew.set_stat, stat)
    for track in TRACKS:
        made.bind(track, COUNTS[track], str(member[track]), crew.set_track, track)
    return made


def counts(fields: RecordEditor) -> Html:
    return controls.steppers(fields, *TRACKS, "credit")


def editing(fields: RecordEditor, *flags: str) -> object:
    checkboxes = controls.row([controls.checkbox(fields, flag) for flag in flags])
    return [
        controls.text_field(fields, "name"),
        controls.steppers(fields, *STAT_FIELDS),
        checkboxes,
    ]


@cached
def _at_a_glance(marks: tuple[int, ...], credit: int) -> Html:
    cells = []
    for track, marked in zip(TRACKS, marks):
        label = html(
            '{} {}<span class="unseen"> of {},</span>',
            words.capital(track),
            marked,
            THRESHOLDS[track],
        )
        markup = '<span class="{}"><small>{}</small>{}</span> '
        cells.append(
            html(markup, marked >= THRESHOLDS[track] and "warn", label, boxes(track, marked))
        )
    markup = (
        '<span class="glance">{}<span class="purse"><small>Credit</small> <b>{}</b></span></span>'
    )
    return html(markup, cells, f"{credit:,}")


def at_a_glance(member: Member) -> Html:
    return _at_a_glance(tuple([member[track] for track in TRACKS]), member["credit"])


def on_paper(member: Member | None) -> Html:
    left = [printing.line(s, member and words.signed(member["stats"][s.lower()])) for s in STATS]
    left.append(printing.line("Credit", member and f"{member['credit']:,}"))
    left += [printing.line(each) for each in printed_gear(member)]
    right = []
    for track in TRACKS:
        marked, threshold = member[track] if member else 0, THRESHOLDS[track]
        right.append(printing.heading(f"{track}: at {threshold}, roll {SUFFERING[track].adds()}"))
        right.append(printing.boxes(threshold, marked, marked > threshold and f"{marked} in all"))
    game = "Space Crew, NPC" if member and member["npc"] else "Space Crew"
    name, notes = (member["name"], member["notes"]) if member else ("", "")
    return printing.sheet(
        game, name, member and member["gone"] and "Gone", printing.halves(left, right), notes
    )
