"""What people are called, so that two of one name can be told apart: "Ann" and "Ann (2)"."""

from jteam import limits, parsing
from jteam.caching import cache_latest, cached
from jteam.hints import TYPE_CHECKING, Mapping, Sequence
from jteam.play.common_records import NAME, Named
from jteam.play.records import Campaign, in_order

if TYPE_CHECKING:
    from jteam.play.crew_records import Member
    from jteam.play.janus_records import Character, Fighter

# MicroPython lowers only ASCII. Each run of capitals is (first, last, step, distance to lower).
_CAPITALS = (
    (0xC0, 0xD6, 1, 32), (0xD8, 0xDE, 1, 32), (0x100, 0x12E, 2, 1), (0x132, 0x136, 2, 1),
    (0x139, 0x147, 2, 1), (0x14A, 0x176, 2, 1), (0x178, 0x178, 1, -121), (0x179, 0x17D, 2, 1),
    (0x1A0, 0x1A0, 1, 1), (0x1AF, 0x1AF, 1, 1), (0x218, 0x21A, 2, 1), (0x1E00, 0x1E94, 2, 1),
    (0x1EA0, 0x1EFE, 2, 1), (0x386, 0x386, 1, 38), (0x388, 0x38A, 1, 37), (0x38C, 0x38C, 1, 64),
    (0x38E, 0x38F, 1, 63), (0x391, 0x3A9, 1, 32), (0x3C2, 0x3C2, 1, 1), (0x400, 0x40F, 1, 80),
    (0x410, 0x42F, 1, 32), (0x48A, 0x4BE, 2, 1), (0x531, 0x556, 1, 48),
)  # fmt: skip


def _lower(letter: str) -> str:
    code = ord(letter)
    for first, last, step, distance in _CAPITALS:
        if first <= code <= last and (code - first) % step == 0:
            return chr(code + distance)
    return letter


@cached
def folded(name: str) -> str:
    """A name without its letter case or extra spaces, the same on every interpreter."""
    lowered = b" ".join(name.encode().lower().split()).decode()
    return "".join([letter if letter <= "~" else _lower(letter) for letter in lowered])


def numbered_if_repeated(people: list[tuple[str, str]]) -> dict[str, str]:
    """Each name by its id, numbered if one before it is the same."""
    written = {name for _, name in people}
    shown: dict[str, str] = {}
    counts: dict[str, int] = {}
    for key, name in people:
        count = counts.get(name, 0) + 1
        while count > 1 and f"{name} ({count})" in written:
            count += 1
        counts[name], shown[key] = count, name if count == 1 else f"{name} ({count})"
    return shown


@cache_latest
def _janus(characters: "dict[str, Character]", fighters: "dict[str, Fighter]") -> dict[str, str]:
    sheets = [(key, sheet["name"]) for key, sheet in in_order(characters)]
    return numbered_if_repeated(
        sheets + [(key, f["name"]) for key, f in in_order(fighters) if "name" in f]
    )


@cache_latest
def _crew(crew: "dict[str, Member]") -> dict[str, str]:
    return numbered_if_repeated([(key, member["name"]) for key, member in in_order(crew)])


def janus(campaign: Campaign) -> dict[str, str]:
    """The name of each J Team character and fighter, by id."""
    return _janus(campaign["characters"], campaign["fighters"])


def crew(campaign: Campaign) -> dict[str, str]:
    """The name of each crew member, by id."""
    return _crew(campaign["crew"])


@cache_latest
def _listed(sheets: Mapping[str, Named], called: dict[str, str]) -> list[tuple[str, str]]:
    return [(key, called[key]) for key, _ in in_order(sheets)]


def of_party(campaign: Campaign) -> list[tuple[str, str]]:
    """Each character's id and name, in order."""
    return _listed(campaign["characters"], janus(campaign))


def of_crew(campaign: Campaign) -> list[tuple[str, str]]:
    """Each crew member's id and name, in order."""
    return _listed(campaign["crew"], crew(campaign))


def for_rename(name: str, key: str, called: dict[str, str]) -> str:
    """The name, numbered if another goes by it, as they must keep what the log calls them."""
    others = [(other, shown) for other, shown in called.items() if other != key]
    return NAME.check(numbered_if_repeated(others + [(key, NAME.check(name))])[key])


def renamed(old: str, new: str) -> str:
    return f"{old} is now called {new}"


def stem(name: str) -> str:
    """The name without a number at its end."""
    start, _, number = name.rpartition(" ")
    return start if start and parsing.is_digits(number) else name


def for_copy(name: str, taken: Sequence[str]) -> str:
    """The name with the next free number: "Guard" and "Guard 2" give "Guard 3"."""
    start, copy = stem(name)[: limits.NAME - 4], 2
    while f"{start} {copy}" in taken:
        copy += 1
    return f"{start} {copy}"
