"""Keeping the log in step with the sheets: each change to wounds, xp, credit or a track is tallied.

Whatever happens, the tallies in the log add up to what has happened to the sheets. An action that
adds or removes entries, such as an import, tallies only what those entries do not explain.
"""

from jteam.hints import Sequence, TypeAlias
from jteam.merge import merge_units
from jteam.play import names
from jteam.play.changes import Change
from jteam.play.history import LogChange
from jteam.play.log_records import Entry, Tally
from jteam.play.records import Campaign, id_from
from jteam.play.schema import COUNTED

# Someone's id, and one of their counts: a `COUNTED` field such as "wounds", or "skill/ID".
Count: TypeAlias = "tuple[str, str]"

_COLLECTIONS = ("characters", "fighters", "crew")
_SKILL, _XP = "skill/", " xp"


def count_in(tally: Tally, campaign: Campaign) -> Count:
    """Return the count that a tally is about. In format 2 a skill was known only by its name."""
    who, what = tally["who"], tally["what"]
    if "count" in tally or not what.endswith(_XP):
        return who, tally.get("count", what)
    name, sheet = what[: -len(_XP)], campaign["characters"].get(who)
    named = (
        [key for key, skill in sheet["skills"].items() if skill["name"] == name] if sheet else []
    )
    return who, _SKILL + (named[0] if named else id_from(name))


def value_of(count: Count, campaign: Campaign) -> int | None:
    """Return where a count stands, or None if that person is not in the campaign."""
    who, what = count
    character = campaign["characters"].get(who)
    if character and what.startswith(_SKILL):
        skill = character["skills"].get(what[len(_SKILL) :])
        return skill["xp"] if skill else 0
    person = character or campaign["crew"].get(who) or campaign["fighters"].get(who)
    value = person.get(what) if person else None
    return value if isinstance(value, int) else None


def label_of(count: Count, campaign: Campaign) -> str:
    """Return what a count is called now, or "" for a skill that is not on the sheet."""
    who, what = count
    if not what.startswith(_SKILL):
        return what
    sheet = campaign["characters"].get(who)
    skill = sheet["skills"].get(what[len(_SKILL) :]) if sheet else None
    return skill["name"] + _XP if skill else ""


def _is_tallied(collection: str, who: str, field: str) -> bool:
    """Whether a field is declared as `COUNTED` on a sheet, or is a fighter's own wounds."""
    if collection == "fighters":
        return field == "wounds"
    return merge_units.record_for(f"{collection}/{who}").fields[field].merge == COUNTED


def _counts_in(made: "list[Change]") -> "set[Count]":
    counts = set()
    for path, _, _ in made:
        if path[0] in _COLLECTIONS and len(path) > 2:
            if path[2] == "skills":
                counts.add((path[1], _SKILL + path[3]))
            elif _is_tallied(path[0], path[1], path[2]):
                counts.add((path[1], path[2]))
    return counts


def _net_changes(entries: Sequence[Entry], campaign: Campaign) -> "dict[Count, int]":
    net: dict[Count, int] = {}
    for entry in entries:
        for tally in entry.get("tally", ()):
            count = count_in(tally, campaign)
            net[count] = net.get(count, 0) + tally["after"] - tally["before"]
    return net


def unexplained(
    made: "list[Change]", before: Campaign, after: Campaign, log_change: LogChange | None
) -> list[Tally]:
    """Return a tally for each change to a count that the `log_change` does not explain."""
    added = _net_changes(log_change["add"], after) if log_change else {}
    removed = _net_changes(log_change["remove"], before) if log_change else {}
    tallies: list[Tally] = []
    for count in sorted(_counts_in(made) | set(added) | set(removed)):
        old, new = value_of(count, before), value_of(count, after)
        if old is None or new is None:
            continue
        explained = old + added.get(count, 0) - removed.get(count, 0)
        if explained != new:
            who, label = count[0], label_of(count, after) or label_of(count, before) or "xp"
            name = names.crew(after)[who] if who in after["crew"] else names.janus(after)[who]
            tallies.append(
                {
                    "who": who,
                    "name": name,
                    "what": label,
                    "count": count[1],
                    "before": explained,
                    "after": new,
                }
            )
    return tallies
