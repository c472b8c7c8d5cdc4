"""The stored record of a campaign: a group's sheets, fight, ship and switches, as plain data.

A campaign holds what is marked, such as wound boxes and xp, and nothing that the rules work out
from those. Each game's records are declared in their own module, which is loaded only when a
campaign has such records.
"""

import binascii
import hashlib

from jteam import limits, parsing
from jteam.fields import Choice, Text
from jteam.hints import (
    TYPE_CHECKING,
    Annotated,
    Literal,
    Mapping,
    NotRequired,
    T,
    TypedDict,
    TypeVar,
)
from jteam.play.common_records import PERSON, REPORTS, SESSIONS, Ordered, Report, one_of
from jteam.play.schema import (
    APART,
    EachKey,
    Keyed,
    Listed,
    Record,
    Shape,
    Stored,
    Together,
    record_of,
)
from jteam.rulings import DEFAULTS, SWITCHES

if TYPE_CHECKING:
    from jteam.play.crew_records import Member, OpenChoice, OwedRoll
    from jteam.play.house_records import HouseRule
    from jteam.play.janus_records import Character, Encounter, Fighter, LastCheck, Pairing

ShipState = Literal["sound", "damaged", "wrecked"]
InOrder = TypeVar("InOrder", bound=Ordered)

CAMPAIGN_NAME = Text("Campaign name", limits.NAME, required=True)
SHIP_NAME = Text("Name", limits.NAME)
SHIP_STATE: Choice[ShipState] = Choice(
    "Condition", (("sound", "Sound"), ("damaged", "Damaged"), ("wrecked", "Wrecked"))
)

Ship = TypedDict(
    "Ship",
    {
        "name": Annotated[str, Stored(SHIP_NAME, default="")],
        "state": Annotated[ShipState, Stored(SHIP_STATE, default="sound")],
        "leader": Annotated[str, Stored(PERSON, default="")],
        "sessions": Annotated[int, Stored(SESSIONS, default=0)],
        "latest": Annotated["list[Report]", Stored(REPORTS, default=[])],
        # Who led each job whose pay is still to be handed out, oldest first.
        "unpaid": NotRequired[Annotated["list[str]", Stored(Listed("unpaid jobs", PERSON, 1_000))]],
    },
)
SHIP = record_of(Ship)


def _janus_collection(name: str, most: int, merge: "str | EachKey | Together" = APART) -> Stored:
    """Declare a collection of J Team records, whose schema is loaded only when it is needed."""

    def record() -> Shape:
        from jteam.play import janus_records  # loaded on demand

        return janus_records.BY_COLLECTION[name]

    return Stored(Keyed(name, record, most), default={}, merge=merge)


def _crew_collection(name: str, what: str, most: int) -> Stored:
    """Declare a collection of Space Crew records, whose schema is loaded only when it is needed."""

    def record() -> Shape:
        from jteam.play import crew_records  # loaded on demand

        return crew_records.BY_COLLECTION[name]

    return Stored(Keyed(what, record, most), default={}, merge=APART)


def _house_rule() -> Shape:
    """Return the shape of a house rule, loading its module only when a campaign has one."""
    from jteam.play import house_records  # loaded on demand

    return house_records.HOUSE_RULE


_SWITCHES = Record(
    {name: Stored(one_of(name, *SWITCHES[name])) for name in SWITCHES}, optional=list(SWITCHES)
)
_RULINGS = Stored(_SWITCHES, default={}, merge=EachKey("switch", defaults=DEFAULTS.settings))
_HOUSE = Stored(
    Keyed("house rules", _house_rule, limits.HOUSE_RULES), default={}, merge=EachKey("house")
)
_FIGHT = Together("fight", ("fighters", "pairings"))
_DELETED_NOTES = Keyed("deleted notes", Text("Key", 100), 5_000)

Campaign = TypedDict(
    "Campaign",
    {
        "name": Annotated[str, Stored(CAMPAIGN_NAME, default="My campaign")],
        "rulings": Annotated["dict[str, str]", _RULINGS],
        "house": Annotated["dict[str, HouseRule]", _HOUSE],
        "characters": Annotated[
            "dict[str, Character]", _janus_collection("characters", limits.CHARACTERS)
        ],
        "checks": Annotated["dict[str, LastCheck]", _janus_collection("checks", limits.CHARACTERS)],
        "fighters": Annotated[
            "dict[str, Fighter]", _janus_collection("fighters", limits.CHARACTERS, _FIGHT)
        ],
        "pairings": Annotated[
            "dict[str, Pairing]", _janus_collection("pairings", limits.CHARACTERS, _FIGHT)
        ],
        "encounters": Annotated[
            "dict[str, Encounter]",
            _janus_collection("encounters", limits.ENCOUNTERS, EachKey("encounter")),
        ],
        "crew": Annotated[
            "dict[str, Member]", _crew_collection("crew", "crew members", limits.CHARACTERS)
        ],
        "ship": Annotated[Ship, Stored(SHIP, default=SHIP.defaults(), merge=APART)],
        "choices": Annotated[
            "dict[str, OpenChoice]", _crew_collection("choices", "open choices", 1_000)
        ],
        "owed": Annotated["dict[str, OwedRoll]", _crew_collection("owed", "owed rolls", 1_000)],
        # The key of each note that has been deleted from the log, so that no copy brings it back.
        "deleted_notes": NotRequired[
            Annotated["dict[str, str]", Stored(_DELETED_NOTES, merge=EachKey("deleted_note"))]
        ],
    },
)
CAMPAIGN = record_of(Campaign)

EMPTY: Campaign = CAMPAIGN.defaults()  # type: ignore[assignment]
"""A campaign with nothing in it."""


def in_order(records: Mapping[str, InOrder]) -> list[tuple[str, InOrder]]:
    """Return the id and the record of everything in a collection, oldest first."""
    orders = sorted([(record["order"], key) for key, record in records.items()])
    return [(key, records[key]) for _, key in orders]


def next_order(records: Mapping[str, Ordered]) -> int:
    """Return the `order` that puts a new record at the end of a collection."""
    return max([0] + [record["order"] for record in records.values()]) + 1


def require(records: Mapping[str, T], key: str) -> T:
    """Return the record with this id, or refuse because it is no longer there."""
    if parsing.as_text("An id", key) not in records:
        raise ValueError("That is no longer here: it may have been changed in another tab.")
    return records[key]


def without(records: Mapping[str, T], *keys: str) -> dict[str, T]:
    """Return a copy of a collection without these keys."""
    return {key: record for key, record in records.items() if key not in keys}


def id_from(text: str) -> str:
    """Return a 12-character id that is always the same for the same text."""
    return binascii.hexlify(hashlib.sha256(text.encode()).digest()[:6]).decode()


def free_id(seed: str, *taken: Mapping[str, object], name: str = "") -> str:
    """Return an id that is in none of the `taken` collections, made from `seed` or else `name`."""
    key = id_from(parsing.as_text("The seed", seed) or name)
    for collection in taken:
        if key in collection:
            return free_id(key, *taken)
    return key


def check_room(campaign: Campaign, more: int = 1) -> None:
    """Refuse to add `more` characters if the campaign would then have too many."""
    people = len(campaign["characters"]) + len(campaign["crew"]) + more
    if people > limits.CHARACTERS:
        raise ValueError(f"There is room for {limits.CHARACTERS} characters, not {people}.")
