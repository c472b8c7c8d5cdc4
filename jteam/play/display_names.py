"""Choosing the name to show for each person, so that two Anns appear as "Ann" and "Ann (2)"."""

from jteam import limits, parsing
from jteam.caching import cache_latest, cached
from jteam.play import unicode_lowercase
from jteam.play.data_types_for_both_games import NAME, Named
from jteam.play.records import Campaign, in_order
from jteam.typing_compat import TYPE_CHECKING, Mapping, Sequence

if TYPE_CHECKING:
    from jteam.play.crew_data_types import Member
    from jteam.play.janus_data_types import Character, Fighter


@cached
def folded(name: str) -> str:
    """Return a name in lower case and without extra spaces, for comparing it with another."""
    return unicode_lowercase.lower(b" ".join(name.encode().split()).decode())


def numbered_if_repeated(people: list[tuple[str, str]]) -> dict[str, str]:
    """Turn (id, name) pairs into a dict of unique names, such as {"a": "Ann", "b": "Ann (2)"}."""
    written = {name for _, name in people}
    shown: dict[str, str] = {}
    counts: dict[str, int] = {}
    for key, name in people:
        count = counts.get(name, 0) + 1
        while count > 1 and f"{name} ({count})" in written:
            count += 1
        counts[name] = count
        shown[key] = name if count == 1 else f"{name} ({count})"
    return shown


@cache_latest
def _janus_names(
    characters: "dict[str, Character]", fighters: "dict[str, Fighter]"
) -> dict[str, str]:
    sheets = [(key, sheet["name"]) for key, sheet in in_order(characters)]
    others = [(key, fighter["name"]) for key, fighter in in_order(fighters) if "name" in fighter]
    return numbered_if_repeated(sheets + others)


@cache_latest
def _crew_names(crew: "dict[str, Member]") -> dict[str, str]:
    return numbered_if_repeated([(key, member["name"]) for key, member in in_order(crew)])


def janus(campaign: Campaign) -> dict[str, str]:
    """Return the shown name of each J Team character and fighter, by id."""
    return _janus_names(campaign["characters"], campaign["fighters"])


def crew(campaign: Campaign) -> dict[str, str]:
    """Return the shown name of each crew member, by id."""
    return _crew_names(campaign["crew"])


@cache_latest
def _in_sheet_order(
    sheets: Mapping[str, Named], names_by_id: dict[str, str]
) -> list[tuple[str, str]]:
    return [(key, names_by_id[key]) for key, _ in in_order(sheets)]


def of_party(campaign: Campaign) -> list[tuple[str, str]]:
    """Return the id and the shown name of each J Team character, in order."""
    return _in_sheet_order(campaign["characters"], janus(campaign))


def of_crew(campaign: Campaign) -> list[tuple[str, str]]:
    """Return the id and the shown name of each crew member, in order."""
    return _in_sheet_order(campaign["crew"], crew(campaign))


def for_rename(name: str, key: str, names_by_id: dict[str, str]) -> str:
    """Return the name to give the person `key`, with a number added if `name` is already taken.

    If Bob is renamed "Ann" and there is already an Ann, Bob becomes "Ann (2)". The first Ann keeps
    her name, so the log still matches. `names_by_id` has the name that is shown for each person.
    """
    others = [(other, shown) for other, shown in names_by_id.items() if other != key]
    return NAME.check(numbered_if_repeated(others + [(key, NAME.check(name))])[key])


def renamed(old: str, new: str) -> str:
    """Return a sentence for the log, such as "Ann is now called Anna"."""
    return f"{old} is now called {new}"


def stem(name: str) -> str:
    """Return a name without the number at its end, so that "Guard 2" gives "Guard"."""
    base, _, number = name.rpartition(" ")
    return base if base and parsing.is_digits(number) else name


def for_copy(name: str, taken: Sequence[str]) -> str:
    """Return a name with the next free number, so that "Guard" and "Guard 2" give "Guard 3"."""
    base = stem(name)[: limits.NAME - 4]
    number = 2
    while f"{base} {number}" in taken:
        number += 1
    return f"{base} {number}"
