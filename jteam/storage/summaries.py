"""A campaign in a few words, so that a list can show it without opening it."""

from jteam import words
from jteam.hints import Sequence, TypedDict
from jteam.memo import latest
from jteam.play import names
from jteam.play.records import EMPTY, Campaign
from jteam.storage.key_value_store import KeyValueStore

_NAMES_SHOWN = 12
OWN_PAGES = {"characters": "character", "crew": "crewmate"}
"""A player's own screen, by the collection that has their sheet."""

GAMES = {"party": "janus", "fight": "janus", "character": "janus"}
GAMES |= {"crew": "spacecrew", "crewmate": "spacecrew"}
GAMES |= {"janus-house": "janus", "spacecrew-house": "spacecrew"}


class Summary(TypedDict):
    """What the index holds of a campaign. `writer` is its mark in stamps made on this device."""

    name: str
    writer: str
    born: int
    played: int
    when: str
    day: int  # the last day of play, which has its restore point
    standing: str
    screen: str
    changes: int  # since the last backup
    since: int  # when the first of those was made
    snoozed: int
    backed_up: int
    backed_up_when: str


_BLANK: Summary = {"name": EMPTY["name"], "writer": "", "born": 0, "played": 0, "when": "", "day": 0,
    "standing": "", "screen": "", "changes": 0, "since": 0, "snoozed": 0, "backed_up": 0,
    "backed_up_when": ""}  # fmt: skip


def about(storage: KeyValueStore, key: str) -> Summary:
    """A campaign's record in the index. A part that is damaged there is blank."""
    return _mended(storage.index.get("about/" + key)).copy()


@latest
def _mended(stored: object) -> Summary:
    given = stored if isinstance(stored, dict) else {}
    sound = {n: given[n] for n, blank in _BLANK.items() if type(given.get(n)) is type(blank)}
    return _BLANK | sound  # type: ignore[return-value]


def screens(campaign: Campaign) -> list[str]:
    """The play screens of the games that a campaign uses."""
    janus = bool(campaign["characters"] or campaign["fighters"] or campaign["encounters"])
    return ["party", "fight"] * janus + ["crew"] * bool(campaign["crew"])


def game_of(screen: str, campaign: Campaign) -> str:
    """A screen's game. One that serves both has the campaign's first, or "" if it has none."""
    return GAMES.get(screen) or "".join([GAMES[used] for used in screens(campaign)[:1]])


def few(people: Sequence[str], most: int = _NAMES_SHOWN) -> str:
    more = len(people) - most
    return ", ".join(people[:most]) + (f" and {more} more" if more > 0 else "")


def _under_way(campaign: Campaign) -> list[str]:
    every = campaign["pairings"].values()
    rounds = [p["round"] for p in every if not p.get("played")] or [p["round"] for p in every]
    sessions, owed = campaign["ship"]["sessions"], len(campaign["owed"])
    return (
        [f"In a fight, round {max([1] + rounds)}"] * bool(campaign["fighters"])
        + [f"Game session {sessions}"] * bool(sessions)
        + [words.count(owed, "roll") + " owed"] * bool(owed)
        + ["Complications to pick"] * bool(campaign["choices"])
    )


def standing(campaign: Campaign) -> str:
    """Where play stands, and who is in it."""
    people = [name for _, name in names.of_party(campaign) + names.of_crew(campaign)]
    return words.sentences(_under_way(campaign) + [few(people, 3) or "No sheets yet"])


def _marked(name: str, marks: Sequence[tuple[str, int]]) -> str:
    shown = ", ".join([f"{what} {count}" for what, count in marks if count])
    return f"{name} ({shown})" if shown else name


def holds(campaign: Campaign) -> list[str]:
    """Each game's sheets with their wounds or tracks, the ship, and what is under way."""
    sheets, crew, ship = campaign["characters"], campaign["crew"], campaign["ship"]
    party = [
        _marked(name, [("wounds", sheets[k]["wounds"])]) for k, name in names.of_party(campaign)
    ]
    aboard = [
        _marked(name, [(track, crew[key][track]) for track in ("harm", "stress", "jaded")])
        for key, name in names.of_crew(campaign)
    ]
    lines = [
        f"{words.count(len(people), noun)}: {few(people)}"
        for noun, people in (("J Team character", party), ("crew member", aboard))
        if people
    ] or ["No sheets"]
    lines += [f"{ship['name'] or 'The ship'}: {ship['state']}"] * bool(crew)
    switches = len(campaign["rulings"])
    rest = _under_way(campaign) + [words.count(switches, "switch", "switches") + " set"] * bool(
        switches
    )
    rest += [words.count(len(campaign["house"]), "house rule")] * bool(campaign["house"])
    return lines + [". ".join(rest)] * bool(rest)
