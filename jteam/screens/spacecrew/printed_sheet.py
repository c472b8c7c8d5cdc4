"""A crew member's sheet, laid out for printing. With no crew member, it is a blank sheet."""

from jteam import words
from jteam.book.html import Html, join
from jteam.play.crew_data_types import Member
from jteam.screens import printing
from jteam.screens.carried_gear_list import printed_gear
from jteam.spacecrew.moves import STATS, SUFFERING
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS


def _stats_credit_and_gear(member: Member | None) -> Html:
    lines = []
    for stat in STATS:
        score = words.signed(member["stats"][stat.lower()]) if member else ""
        lines.append(printing.line(stat, score))
    lines.append(printing.line("Credit", f"{member['credit']:,}" if member else ""))
    lines += [printing.line(item) for item in printed_gear(member)]
    return join(lines)


def _tracks(member: Member | None) -> Html:
    parts = []
    for track in TRACKS:
        marked = member[track] if member else 0
        threshold = THRESHOLDS[track]
        overflow_note = f"{marked} in all" if marked > threshold else ""
        parts.append(printing.heading(f"{track}: at {threshold}, roll {SUFFERING[track].adds()}"))
        parts.append(printing.boxes(threshold, marked, overflow_note))
    return join(parts)


def printed_sheet(member: Member | None) -> Html:
    """Draw a crew member's sheet for printing, or a blank sheet for None."""
    return printing.sheet(
        game="Space Crew, NPC" if member and member["npc"] else "Space Crew",
        name=member["name"] if member else "",
        fate="Gone" if member and member["gone"] else "",
        body=printing.halves(_stats_credit_and_gear(member), _tracks(member)),
        notes=member["notes"] if member else "",
    )
