"""The kinds of house rule that a campaign can hold."""

from jteam.hints import Literal, TypeAlias, TypedDict

Game = Literal["janus", "spacecrew"]


class _Rule(TypedDict):
    order: int
    game: Game
    name: str


class Answer(_Rule):
    """What the table says `about` one gap or ruling."""

    kind: Literal["answer"]
    about: str
    text: str


class FreeRule(_Rule):
    """`page` is where in the game's book it stands, or "" for nowhere."""

    kind: Literal["rule"]
    page: str
    text: str


class Offered(_Rule):
    kind: Literal["modifier"]
    amount: int
    to: str


class NamedCall(_Rule):
    kind: Literal["call"]
    poles: str


class OwnMove(_Rule):
    kind: Literal["move"]
    when: str
    adds: str
    strong: str
    weak: str
    miss: str
    strong_picks: int
    weak_picks: int
    miss_picks: int


class OwnComplication(_Rule):
    kind: Literal["complication"]
    text: str
    track: Literal["none", "harm", "stress", "jaded"]
    amount: int
    shared: bool
    credit: int
    ship: Literal["none", "damaged", "wrecked"]


HouseRule: TypeAlias = "Answer | FreeRule | Offered | NamedCall | OwnMove | OwnComplication"
