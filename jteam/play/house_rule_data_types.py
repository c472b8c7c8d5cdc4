"""The stored fields of each kind of house rule, with the values that a new rule starts with."""

from jteam import limits, words
from jteam.fields import Choice, Flag, Line, Number, Text
from jteam.janus.input_fields import CALL
from jteam.janus.stats import POLES
from jteam.play.data_types_for_both_games import (
    BONUS_AMOUNT,
    BONUS_NAME,
    FIRST_NAMES,
    KIND_OF_ROLL,
    NAME,
    ORDER,
    Game,
    one_of,
)
from jteam.play.schema import OneOf, Stored, record_of
from jteam.spacecrew.complications import OWN_SHARE
from jteam.spacecrew.moves import BAND_TITLES, BANDS, CREW_SIZE, NO_STAT, STATS
from jteam.spacecrew.suffering import TRACKS
from jteam.typing_compat import Annotated, Literal, TypeAlias, TypedDict

GAME: Choice[Game] = Choice("Game", (("janus", "The J Team"), ("spacecrew", "Space Crew")))
ANSWER = Text("An answer", limits.HOUSE_TEXT)

_KIND = Stored(Text("The kind of house rule", limits.NAME))
_EITHER_GAME = Stored(GAME)
_JANUS = Stored(one_of(GAME.label, "janus"))
_SPACECREW = Stored(one_of(GAME.label, "spacecrew"))
_PLACE = Stored(Text("Place", limits.NAME), default="")
_ADDS = Choice("It adds", [(each, words.capital(each)) for each in STATS + (CREW_SIZE, NO_STAT)])
_TRACK = Choice("It marks", [("none", "No track")] + [(t, words.capital(t)) for t in TRACKS])
_AMOUNT = Number("How much", OWN_SHARE, limits.BONUS)
_COST = Number("Credit that it costs you", 0, limits.CREDIT)
_SHIP = Choice("The ship", (("none", "Unharmed"), ("damaged", "Damaged"), ("wrecked", "Wrecked")))
_STRONG, _WEAK, _MISS = [BAND_TITLES[band] for band in BANDS]


def _text(label: str) -> Stored:
    return Stored(Text(label, limits.HOUSE_TEXT), default="")


def _picks(band: str) -> Stored:
    return Stored(Number("Complications on a " + band, 0, limits.PICKS), default=0)


Answer = TypedDict(
    "Answer",
    {
        "order": Annotated[int, ORDER],
        "kind": Annotated[Literal["answer"], _KIND],
        "game": Annotated[Game, _EITHER_GAME],
        "name": Annotated[str, Stored(NAME, default="")],
        "about": Annotated[str, _PLACE],
        "text": Annotated[str, Stored(ANSWER, default="")],
    },
)
"""The table's own answer to the gap or ruling that `about` names."""

FreeRule = TypedDict(
    "FreeRule",
    {
        "order": Annotated[int, ORDER],
        "kind": Annotated[Literal["rule"], _KIND],
        "game": Annotated[Game, _EITHER_GAME],
        "name": Annotated[str, Stored(NAME, default=FIRST_NAMES["rule"])],
        "page": Annotated[str, _PLACE],
        "text": Annotated[str, _text("The rule")],
    },
)
"""A house rule in free text. `page` is the page of the book that shows it, or "" for none."""

Offered = TypedDict(
    "Offered",
    {
        "order": Annotated[int, ORDER],
        "kind": Annotated[Literal["modifier"], _KIND],
        "game": Annotated[Game, _EITHER_GAME],
        "name": Annotated[str, Stored(BONUS_NAME, default="New modifier")],
        "amount": Annotated[int, Stored(BONUS_AMOUNT, default=1)],
        "to": Annotated[str, Stored(KIND_OF_ROLL, default="")],
    },
)
"""A named modifier that can be tapped before a roll."""

NamedCall = TypedDict(
    "NamedCall",
    {
        "order": Annotated[int, ORDER],
        "kind": Annotated[Literal["call"], _KIND],
        "game": Annotated[Game, _JANUS],
        "name": Annotated[str, Stored(NAME, default=FIRST_NAMES["call"])],
        "poles": Annotated[str, Stored(Line("Poles", CALL.tidy), default=POLES[0])],
    },
)
"""A set of poles that the table has named, so that the SG can call for it with one tap."""

OwnMove = TypedDict(
    "OwnMove",
    {
        "order": Annotated[int, ORDER],
        "kind": Annotated[Literal["move"], _KIND],
        "game": Annotated[Game, _SPACECREW],
        "name": Annotated[str, Stored(NAME, default=FIRST_NAMES["move"])],
        "when": Annotated[str, _text("When it is made")],
        "adds": Annotated[str, Stored(_ADDS, default=STATS[0])],
        "strong": Annotated[str, _text("On a " + _STRONG)],
        "strong_picks": Annotated[int, _picks(_STRONG)],
        "weak": Annotated[str, _text("On a " + _WEAK)],
        "weak_picks": Annotated[int, _picks(_WEAK)],
        "miss": Annotated[str, _text("On a " + _MISS)],
        "miss_picks": Annotated[int, _picks(_MISS)],
    },
)
"""A Space Crew move that the table has written."""

OwnComplication = TypedDict(
    "OwnComplication",
    {
        "order": Annotated[int, ORDER],
        "kind": Annotated[Literal["complication"], _KIND],
        "game": Annotated[Game, _SPACECREW],
        "name": Annotated[str, Stored(NAME, default=FIRST_NAMES["complication"])],
        "text": Annotated[str, _text("What happens")],
        "track": Annotated[
            Literal["none", "harm", "stress", "jaded"], Stored(_TRACK, default="none")
        ],
        "amount": Annotated[int, Stored(_AMOUNT, default=OWN_SHARE)],
        "shared": Annotated[bool, Stored(Flag("Shared out among the crew"), default=False)],
        "credit": Annotated[int, Stored(_COST, default=0)],
        "ship": Annotated[Literal["none", "damaged", "wrecked"], Stored(_SHIP, default="none")],
    },
)
"""A Space Crew complication that the table has written."""

HouseRule: TypeAlias = "Answer | FreeRule | Offered | NamedCall | OwnMove | OwnComplication"

HOUSE_RULE = OneOf(
    "kind",
    {
        "answer": record_of(Answer),
        "rule": record_of(FreeRule),
        "modifier": record_of(Offered),
        "call": record_of(NamedCall),
        "move": record_of(OwnMove),
        "complication": record_of(OwnComplication),
    },
)
