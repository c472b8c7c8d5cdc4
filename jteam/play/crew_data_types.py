"""Defines what is saved for Space Crew, such as crew sheets and rolls yet to be made."""

from jteam import fields, limits
from jteam.fields import Flag, Number
from jteam.play.data_types_for_both_games import (
    GEAR,
    ID,
    NAME,
    NOTES,
    ORDER,
    PERSON,
    SENTENCE,
    Gear,
    one_of,
)
from jteam.play.schema import APART, COUNTED, SUMMED, EachKey, Record, Stored, record_of
from jteam.spacecrew.input_fields import CREDIT, HARM, JADED, STRESS
from jteam.spacecrew.moves import BANDS, NAMES, STATS, Band
from jteam.typing_compat import Annotated, NotRequired, TypedDict

NPC = Flag("NPC")
GONE = Flag("Gone")
CREW_STATS = {stat.lower(): fields.modifier(stat) for stat in STATS}


def _count_awaiting_mc(label: str) -> Stored:
    """Declare a field that counts effects, such as harm, that the referee has yet to apply."""
    # A player's phone raises the count, and the MC's device lowers it once the effect is applied.
    # Both changes matter, so a merge adds them together.
    return Stored(Number(label, 0, 10**6), merge=SUMMED)


_FOR_MC_FIELDS = {
    "harm": _count_awaiting_mc("Harm for the rest of the crew"),
    "stress": _count_awaiting_mc("Stress for the rest of the crew"),
    "jaded": _count_awaiting_mc("Jaded for the rest of the crew"),
    "victims": _count_awaiting_mc("People harmed, whom the MC is to name"),
    "wrecks": _count_awaiting_mc("Wrecks of the ship"),
    "ship": _count_awaiting_mc("Times that the ship was damaged or docked"),
    # 1 if the last of those times was damage, and 0 if it was a docking.
    "damaged": Stored(Number("Left the ship damaged", 0, 1)),
}
FOR_MC = Record(_FOR_MC_FIELDS, optional=list(_FOR_MC_FIELDS))
"""What someone's moves on their own page have left for the MC to settle."""

_FOR_MC_MERGE = EachKey("for_mc", defaults=dict.fromkeys(FOR_MC.names, 0))
_STATS = Record({stat: Stored(kind, default=0) for stat, kind in CREW_STATS.items()})
_OTHERS_ABOARD = Stored(Number("Others aboard", 0, limits.CHARACTERS), merge=APART)

Member = TypedDict(
    "Member",
    {
        "order": Annotated[int, ORDER],
        "name": Annotated[str, Stored(NAME)],
        "npc": Annotated[bool, Stored(NPC, default=False)],
        "gone": Annotated[bool, Stored(GONE, default=False)],
        "stats": Annotated["dict[str, int]", Stored(_STATS, merge=EachKey("stat"))],
        "harm": Annotated[int, Stored(HARM, default=0, merge=COUNTED)],
        "stress": Annotated[int, Stored(STRESS, default=0, merge=COUNTED)],
        "jaded": Annotated[int, Stored(JADED, default=0, merge=COUNTED)],
        "credit": Annotated[int, Stored(CREDIT, default=0, merge=COUNTED)],
        "notes": Annotated[str, Stored(NOTES, default="")],
        "gear": NotRequired[Annotated["dict[str, Gear]", GEAR]],
        "for_mc": NotRequired[Annotated["dict[str, int]", Stored(FOR_MC, merge=_FOR_MC_MERGE)]],
        # A player's phone lacks the other sheets, so the MC's link says how many others are aboard.
        "others_aboard": NotRequired[Annotated[int, _OTHERS_ABOARD]],
    },
)

OpenChoice = TypedDict(
    "OpenChoice",
    {
        "order": Annotated[int, ORDER],
        "member": Annotated[str, Stored(PERSON)],
        "move": Annotated[str, Stored(ID)],
        "band": Annotated[Band, Stored(one_of("Band", *BANDS))],
        # A house move can be changed or deleted, so its choice keeps a copy of these fields.
        "title": NotRequired[Annotated[str, Stored(SENTENCE)]],
        "picks": NotRequired[Annotated[int, Stored(Number("Picks", 1, limits.PICKS))]],
    },
)
"""A move that has been rolled, and whose complications are still to be picked."""

OwedRoll = TypedDict(
    "OwedRoll",
    {
        "order": Annotated[int, ORDER],
        "member": Annotated[str, Stored(PERSON)],
        "move": Annotated[str, Stored(one_of("Move", *NAMES))],
        # Where the track stood, if it was raised by hand.
        "raised_from": NotRequired[Annotated[int, Stored(HARM)]],
    },
)
"""A Suffering roll that a crew member has yet to make."""

MEMBER = record_of(Member)
