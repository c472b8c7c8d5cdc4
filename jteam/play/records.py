"""The stored data of a campaign: a group's sheets, fight, ship and rule settings.

Values that the rules can work out are not stored. For example, a sheet stores a character's wounds,
but not the penalty for those wounds. Each game declares its own data types in a separate module.
"""

import binascii
import hashlib

from jteam import limits, parsing
from jteam.fields import Choice, Text
from jteam.play.crew_data_types import MEMBER, Member, OpenChoice, OwedRoll
from jteam.play.data_types_for_both_games import PERSON, REPORTS, SESSIONS, Ordered, Report, one_of
from jteam.play.house_rule_data_types import HOUSE_RULE, HouseRule
from jteam.play.janus_data_types import (
    CHARACTER,
    PAIRING,
    Character,
    Encounter,
    Fighter,
    LastCheck,
    Pairing,
)
from jteam.play.schema import APART, EachKey, Keyed, Listed, Record, Stored, Together, record_of
from jteam.rulings import DEFAULTS, SWITCHES
from jteam.typing_compat import Annotated, Literal, Mapping, NotRequired, T, TypedDict, TypeVar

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


def _by_id(
    plural_name: str, record: Record, max_records: int, merge: "str | EachKey | Together" = APART
) -> Stored:
    """Declare a campaign field that holds a dict of records, keyed by their ids.

    `plural_name`, such as "characters", is what error messages call the records.
    """
    return Stored(Keyed(plural_name, record, max_records), default={}, merge=merge)


_SWITCHES = Record(
    {name: Stored(one_of(name, *SWITCHES[name])) for name in SWITCHES}, optional=list(SWITCHES)
)
_RULINGS = Stored(_SWITCHES, default={}, merge=EachKey("switch", defaults=DEFAULTS.settings))
_HOUSE = Stored(
    Keyed("house rules", HOUSE_RULE, limits.HOUSE_RULES), default={}, merge=EachKey("house")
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
            "dict[str, Character]", _by_id("characters", CHARACTER, limits.CHARACTERS)
        ],
        "checks": Annotated[
            "dict[str, LastCheck]", _by_id("checks", record_of(LastCheck), limits.CHARACTERS)
        ],
        "fighters": Annotated[
            "dict[str, Fighter]", _by_id("fighters", record_of(Fighter), limits.CHARACTERS, _FIGHT)
        ],
        "pairings": Annotated[
            "dict[str, Pairing]", _by_id("pairings", PAIRING, limits.CHARACTERS, _FIGHT)
        ],
        "encounters": Annotated[
            "dict[str, Encounter]",
            _by_id("encounters", record_of(Encounter), limits.ENCOUNTERS, EachKey("encounter")),
        ],
        "crew": Annotated["dict[str, Member]", _by_id("crew members", MEMBER, limits.CHARACTERS)],
        "ship": Annotated[Ship, Stored(SHIP, default=SHIP.defaults(), merge=APART)],
        "choices": Annotated[
            "dict[str, OpenChoice]", _by_id("open choices", record_of(OpenChoice), 1_000)
        ],
        "owed": Annotated["dict[str, OwedRoll]", _by_id("owed rolls", record_of(OwedRoll), 1_000)],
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
    """Return `records[key]`, or raise `ValueError` to tell the reader that it has been deleted."""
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
    """Return a new id that is not a key of any of the `taken` dicts.

    The id is made by hashing `seed`, or `name` if `seed` is empty, so the same arguments always
    give the same id.
    """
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
