"""The shape of Space Crew's records in a campaign."""

from jteam import limits
from jteam.fields import Number
from jteam.play import crew_fields, records
from jteam.play.records import ID, ORDER, Campaign
from jteam.spacecrew import moves
from jteam.storage.layout_parts import SHEET, WORDS, among
from jteam.storage.shapes import Optional, Parts

_MEMBER: Parts = SHEET | records.COUNTS | {"npc": crew_fields.NPC, "gone": crew_fields.GONE}
_MEMBER["stats"] = dict(crew_fields.CREW_STATS)
DUE: Parts = {"order": ORDER, "member": ID, "move": among("Move", *moves.NAMES)}
_CHOICE: Parts = DUE | {"move": ID, "band": among("Band", *moves.BANDS), "title": Optional(WORDS)}
_CHOICE["picks"] = Optional(Number("Picks", 1, limits.PICKS))
RECORDS = {
    "crew": _MEMBER,
    "choices": _CHOICE,
    "owed": DUE | {"raised_from": Optional(records.HARM)},
}


def check_choices(campaign: Campaign) -> None:
    for choice in campaign["choices"].values():
        move = moves.MOVES.get(choice["move"])
        kept = "picks" in choice and "title" in choice
        if not (kept or (move and move.outcomes[choice["band"]].picks)):
            raise ValueError("An open choice must belong to an outcome that has one.")
