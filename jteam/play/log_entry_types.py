"""The stored records of a campaign's log."""

from jteam import limits
from jteam.fields import Flag, Number
from jteam.play.data_types_for_both_games import (
    ID,
    LOCAL_TIME,
    PERSON,
    RULE,
    SENTENCE,
    SENTENCES,
    SESSIONS,
)
from jteam.play.schema import Listed, Stored, record_of
from jteam.typing_compat import Annotated, NotRequired, TypedDict

_AMOUNT = Number("Count", -(10**9), 10**9)

Tally = TypedDict(
    "Tally",
    {
        "who": Annotated[str, Stored(PERSON)],
        "name": Annotated[str, Stored(SENTENCE)],
        "what": Annotated[str, Stored(SENTENCE)],
        # Which count it is, whatever that is called: "wounds", "credit" or "skill/ID".
        "count": NotRequired[Annotated[str, Stored(SENTENCE)]],
        "before": Annotated[int, Stored(_AMOUNT)],
        "after": Annotated[int, Stored(_AMOUNT)],
    },
)
"""A change in someone's wounds, xp, credit or tracks, for an evening's recap."""

Entry = TypedDict(
    "Entry",
    {
        "id": Annotated[str, Stored(ID)],
        # Milliseconds since 1970.
        "at": Annotated[int, Stored(Number("Time", 0, 10**14))],
        "when": Annotated[str, Stored(LOCAL_TIME)],
        "title": Annotated[str, Stored(SENTENCE)],
        "lines": Annotated["list[str]", Stored(SENTENCES)],
        "who": NotRequired[
            Annotated["list[str]", Stored(Listed("people", PERSON, 4 * limits.CHARACTERS))]
        ],
        # The device that wrote the entry, and the game session as that device knew it.
        "device": NotRequired[Annotated[str, Stored(ID)]],
        "session": NotRequired[Annotated[int, Stored(SESSIONS)]],
        "tally": NotRequired[
            Annotated["list[Tally]", Stored(Listed("tallies", record_of(Tally), 5_000))]
        ],
        "note": NotRequired[Annotated[bool, Stored(Flag("Note"))]],
        # An adjustment makes one device's log agree with its sheets, so it is never merged.
        "adjustment": NotRequired[Annotated[bool, Stored(Flag("Adjustment"))]],
        "rule": NotRequired[Annotated[str, Stored(RULE)]],
    },
)
"""A roll, a change or a note in the log."""

ENTRY = record_of(Entry)
