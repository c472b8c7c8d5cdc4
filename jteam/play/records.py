"""A campaign: one group's sheets, fight, ship and switches, as plain data.

It holds facts (boxes, xp) and nothing that the rules derive from them. Each game's own records are
declared in a module of their own, which is loaded only for a campaign that has some.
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


def _of_janus(name: str, most: int, merge: "str | EachKey | Together" = APART) -> Stored:
    def record() -> Shape:
        from jteam.play import janus_records  # loaded on demand

        return janus_records.BY_COLLECTION[name]

    return Stored(Keyed(name, record, most), default={}, merge=merge)


def _of_crew(name: str, what: str, most: int) -> Stored:
    def record() -> Shape:
        from jteam.play import crew_records  # loaded on demand

        return crew_records.BY_COLLECTION[name]

    return Stored(Keyed(what, record, most), default={}, merge=APART)


def _house_rule() -> Shape:
    from jteam.play import house_records  # loaded on demand

    return house_records.HOUSE_RULE


_SWITCHES = Record({n: Stored(one_of(n, *SWITCHES[n])) for n in SWITCHES}, optional=list(SWITCHES))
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
        "characters": Annotated["dict[str, Character]", _of_janus("characters", limits.CHARACTERS)],
        "checks": Annotated["dict[str, LastCheck]", _of_janus("checks", limits.CHARACTERS)],
        "fighters": Annotated[
            "dict[str, Fighter]", _of_janus("fighters", limits.CHARACTERS, _FIGHT)
        ],
        "pairings": Annotated[
            "dict[str, Pairing]", _of_janus("pairings", limits.CHARACTERS, _FIGHT)
        ],
        "encounters": Annotated[
            "dict[str, Encounter]", _of_janus("encounters", limits.ENCOUNTERS, EachKey("encounter"))
        ],
        "crew": Annotated["dict[str, Member]", _of_crew("crew", "crew members", limits.CHARACTERS)],
        "ship": Annotated[Ship, Stored(SHIP, default=SHIP.defaults(), merge=APART)],
        "choices": Annotated["dict[str, OpenChoice]", _of_crew("choices", "open choices", 1_000)],
        "owed": Annotated["dict[str, OwedRoll]", _of_crew("owed", "owed rolls", 1_000)],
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
    """Each id and record, oldest first."""
    return [(key, records[key]) for _, key in sorted([(r["order"], k) for k, r in records.items()])]


def next_order(records: Mapping[str, Ordered]) -> int:
    return max([0] + [record["order"] for record in records.values()]) + 1


def require(records: Mapping[str, T], key: str) -> T:
    if parsing.as_text("An id", key) not in records:
        raise ValueError("That is no longer here: it may have been changed in another tab.")
    return records[key]


def without(records: Mapping[str, T], *keys: str) -> dict[str, T]:
    return {key: record for key, record in records.items() if key not in keys}


def id_from(text: str) -> str:
    return binascii.hexlify(hashlib.sha256(text.encode()).digest()[:6]).decode()


def free_id(seed: str, *taken: Mapping[str, object], name: str = "") -> str:
    """An id that none of the collections has. The same seed, or else name, gives the same id."""
    key = id_from(parsing.as_text("The seed", seed) or name)
    return free_id(key, *taken) if [used for used in taken if key in used] else key


def check_room(campaign: Campaign, more: int = 1) -> None:
    people = len(campaign["characters"]) + len(campaign["crew"]) + more
    if people > limits.CHARACTERS:
        raise ValueError(f"There is room for {limits.CHARACTERS} characters, not {people}.")
