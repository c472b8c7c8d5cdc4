"""The stored records and fields that both games use."""

from jteam import limits
from jteam.caching import cached
from jteam.dice import Roll
from jteam.fields import Choice, Flag, Line, Number, Text
from jteam.play.schema import APART, EachKey, Keyed, Listed, Stored, record_of
from jteam.typing_compat import Annotated, Literal, NotRequired, TypedDict

Game = Literal["janus", "spacecrew"]
PlayedBy = Literal["player", "opponent"]
Holder = Literal["none", "a", "b"]
Role = Literal["attack", "defence"]

ID = Text("Id", 32)
PERSON = Text("Id", 32)
"""The id of a character, a fighter or a crew member. A duplicated campaign gets new ones."""

NAME = Text("Name", limits.NAME, required=True)
NOTES = Text("Notes", limits.NOTES)
BONUS_NAME = Text("A modifier’s name", limits.BONUS_NAME, required=True)
BONUS_AMOUNT = Number("A named modifier", -limits.BONUS, limits.BONUS)
KIND_OF_ROLL = Text("Kind of roll", limits.NAME)
ROUND = Number("Round", 1, 10**6)
SESSIONS = Number("Game sessions", 0, 10**6)

SENTENCE = Text("Text", 5_000)
SENTENCES = Listed("lines", SENTENCE, 1_000)
LOCAL_TIME = Text("Local time", 32)
DICE = Line("Dice", cached(Roll.parse))
RULE = Text("Rule", 100)

FIRST_NAMES = {
    "rule": "New rule",
    "call": "New call",
    "move": "New move",
    "complication": "New complication",
}
"""The placeholder name of a new house rule, by its kind."""

ORDER = Stored(Number("Order", 0, 10**9), merge=APART)
"""A record's place in its list. Each device keeps its own order."""


def one_of(label: str, *values: str) -> Choice[str]:
    """Return a field that accepts only these strings, and shows each string as its own label."""
    return Choice(label, [(value, value) for value in values])


class Ordered(TypedDict):
    """Any stored record with an `order`, the number that sorts it in its list."""

    order: int


class Named(Ordered):
    """Any stored record that has a `name`, and an `order` that sorts it in its list."""

    name: str


Gear = TypedDict(
    "Gear",
    {
        "order": Annotated[int, ORDER],
        "name": Annotated[str, Stored(BONUS_NAME)],
        "amount": Annotated[int, Stored(BONUS_AMOUNT)],
        "to": Annotated[str, Stored(KIND_OF_ROLL)],
        "in_use": Annotated[bool, Stored(Flag("In use"))],
    },
)
"""A `Bonus` that is kept on a sheet."""

GEAR = Stored(Keyed("pieces of gear", record_of(Gear), limits.BONUSES), merge=EachKey("gear"))

Report = TypedDict(
    "Report",
    {
        "title": Annotated[str, Stored(SENTENCE)],
        "dice": Annotated["list[str]", Stored(Listed("sides", DICE, 2))],
        "lines": Annotated["list[str]", Stored(SENTENCES)],
        "results": Annotated["dict[str, str]", Stored(Keyed("results", SENTENCE, 10))],
        "when": Annotated[str, Stored(LOCAL_TIME)],
        "rule": NotRequired[Annotated[str, Stored(RULE)]],
        "who": NotRequired[Annotated[str, Stored(PERSON)]],
        "round": NotRequired[Annotated[int, Stored(ROUND)]],
        "says": NotRequired[Annotated["list[str]", Stored(SENTENCES)]],
    },
)
"""A recent roll, stored so that a screen can go on showing it. A fight's roll has its `round`."""

REPORTS = Listed("rolls", record_of(Report), 50)
