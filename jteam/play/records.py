"""A campaign: one group's sheets, fight, ship and switches, as plain data.

It holds facts (boxes, xp) and nothing that the rules derive from them.
"""

import binascii
import hashlib

from jteam import limits, parsing
from jteam.fields import Choice, Number, Text
from jteam.hints import TYPE_CHECKING, Literal, Mapping, NotRequired, T, TypedDict, TypeVar
from jteam.play.house_records import HouseRule

if TYPE_CHECKING:
    from jteam.spacecrew.moves import Band

PlayedBy = Literal["player", "opponent"]
Holder = Literal["none", "a", "b"]
Role = Literal["attack", "defence"]
ShipState = Literal["sound", "damaged", "wrecked"]


class Ordered(TypedDict):
    order: int


class Named(Ordered):
    name: str


class Skill(Named):
    xp: int


class Bonus(TypedDict):
    """A modifier that the table has named. It counts for rolls that are `to` this, or for all."""

    name: str
    amount: int
    to: str


class Gear(Bonus):
    order: int
    in_use: bool


class Usual(TypedDict):
    call: str
    skill: str


class Character(Named):
    """`usual` is how they last chose to attack and defend."""

    side: PlayedBy
    stats: str
    hero: bool
    skills: dict[str, Skill]
    wounds: int
    short: int
    long: int
    notes: str
    usual: NotRequired[dict[Role, Usual]]
    gear: NotRequired[dict[str, Gear]]


class Report(TypedDict):
    """A fact as a screen keeps it on show. A blow in a fight has the `round` it was struck in."""

    title: str
    dice: list[str]
    lines: list[str]
    results: dict[str, str]
    when: str
    rule: NotRequired[str]
    who: NotRequired[str]
    round: NotRequired[int]
    says: NotRequired[list[str]]


class LastCheck(TypedDict):
    """What it was `against` is a difficulty or a rival's total, in words, as is its `working`.

    Unopposed boxcars keep the outcome of each of their `picks`, as the SG may yet choose another.
    """

    call: str
    against: str
    dice: str
    total: int
    outcome: str
    working: str
    says: NotRequired[list[str]]
    when: str
    picks: NotRequired[dict[str, "BoxcarsOutcome"]]


class BoxcarsOutcome(TypedDict):
    """What one of the SG's picks makes of boxcars: the `check`, and its words in the log."""

    check: LastCheck
    title: str
    lines: list[str]


class Stance(Usual):
    modifier: int


class Fighter(Ordered):
    """One with a sheet has that character's id, and no name or wounds of its own.

    Unless it has a `side`, that is the sheet's, or else the opponents'. One who `waits` is not
    proposed for a pairing. `named` lists the table's modifiers that they have been given.
    """

    name: NotRequired[str]
    wounds: NotRequired[int]
    attack: Stance
    defence: Stance
    side: NotRequired[PlayedBy]
    waits: NotRequired[bool]
    named: NotRequired[list[str]]


class Pairing(Ordered):
    """Two fighters who face each other.

    `due` means that a round has begun and this pairing's turn is not over. `played` means that it
    has no turn left in this round. An `ending` pairing is dropped when the round is over.
    """

    a: str
    b: str
    single: bool
    holder: Holder
    opening: NotRequired[int]
    round: int
    latest: list[Report]
    due: NotRequired[bool]
    played: NotRequired[bool]
    ending: NotRequired[bool]


class Foe(TypedDict):
    """So many opponents of one name, who have no sheet."""

    name: str
    count: int
    attack: int
    defence: int


class Encounter(Named):
    foes: list[Foe]
    sheets: list[str]


class Member(Named):
    npc: bool
    gone: bool
    stats: dict[str, int]
    harm: int
    stress: int
    jaded: int
    credit: int
    notes: str
    gear: NotRequired[dict[str, Gear]]


class Ship(TypedDict):
    """`unpaid` lists who led each job whose pay is still to be handed out, oldest first."""

    name: str
    state: ShipState
    leader: str
    sessions: int
    latest: list[Report]
    unpaid: NotRequired[list[str]]


class Due(Ordered):
    member: str
    move: str


class OpenChoice(Due):
    """For a move of the table's own, which may change, it keeps the `title` and the `picks`."""

    band: "Band"
    title: NotRequired[str]
    picks: NotRequired[int]


class OwedRoll(Due):
    """`raised_from` is where the track stood, if it was raised by hand."""

    raised_from: NotRequired[int]


class Campaign(TypedDict):
    name: str
    rulings: dict[str, str]
    house: dict[str, HouseRule]
    characters: dict[str, Character]
    checks: dict[str, LastCheck]
    fighters: dict[str, Fighter]
    pairings: dict[str, Pairing]
    encounters: dict[str, Encounter]
    crew: dict[str, Member]
    ship: Ship
    choices: dict[str, OpenChoice]
    owed: dict[str, OwedRoll]


class Tally(TypedDict):
    """A change in someone's wounds, xp, credit or tracks, for an evening's recap."""

    who: str
    name: str
    what: str
    before: int
    after: int


class Entry(TypedDict):
    """A fact or a `note` in the log. `at` is in milliseconds since 1970; `when` is local time."""

    id: str
    at: int
    when: str
    title: str
    lines: list[str]
    who: NotRequired[list[str]]
    session: NotRequired[int]
    tally: NotRequired[list[Tally]]
    note: NotRequired[bool]
    rule: NotRequired[str]


InOrder = TypeVar("InOrder", bound=Ordered)

_SHIP: Ship = {"name": "", "state": "sound", "leader": "", "sessions": 0, "latest": []}
EMPTY: Campaign = {"name": "My campaign", "rulings": {}, "house": {}, "characters": {},
    "checks": {}, "fighters": {}, "pairings": {}, "encounters": {}, "crew": {}, "ship": _SHIP,
    "choices": {}, "owed": {}}  # fmt: skip

ID = Text("Id", 32)
ORDER = Number("Order", 0, 10**9)
NAME = Text("Name", limits.NAME, required=True)
CAMPAIGN_NAME = Text("Campaign name", limits.NAME, required=True)
NOTES = Text("Notes", limits.NOTES)

HARM = Number("Harm", 0, limits.TOTAL)
STRESS = Number("Stress", 0, limits.TOTAL)
JADED = Number("Jaded", 0, limits.TOTAL)
CREDIT = Number("Credit", 0, limits.CREDIT)
COUNTS = {"harm": HARM, "stress": STRESS, "jaded": JADED, "credit": CREDIT}
SHIP_NAME = Text("Name", limits.NAME)
SHIP_STATE: Choice[ShipState] = Choice(
    "Condition", (("sound", "Sound"), ("damaged", "Damaged"), ("wrecked", "Wrecked"))
)


def in_order(records: Mapping[str, InOrder]) -> list[tuple[str, InOrder]]:
    """Each id and record, oldest first."""
    return [(key, records[key]) for _, key in sorted([(r["order"], k) for k, r in records.items()])]


def next_order(records: Mapping[str, Ordered]) -> int:
    return max([0] + [record["order"] for record in records.values()]) + 1


def found(records: Mapping[str, T], key: str) -> T:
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
