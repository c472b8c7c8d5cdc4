"""Logs each change to someone's wounds, xp, credit, harm, stress or jadedness.

Each change must be logged only once, so that the log adds up to the number on the sheet.

A `Count` identifies one number on a sheet, such as (Ann's id, "wounds"). A `Tally` is a logged
change to that number, such as from 0 to 3.
"""

from jteam.merge import mergeable_parts
from jteam.play import display_names
from jteam.play.campaign_diffs import Change
from jteam.play.log_entry_types import Entry, Tally
from jteam.play.records import Campaign, id_from
from jteam.play.schema import COUNTED
from jteam.play.undo_history import LogChange
from jteam.typing_compat import Sequence, TypeAlias

# Someone's id, and one of their counts: a `COUNTED` field such as "wounds", or "skill/ID".
Count: TypeAlias = "tuple[str, str]"

_COLLECTIONS = ("characters", "fighters", "crew")
_SKILL = "skill/"
_XP = " xp"


def count_in(tally: Tally, campaign: Campaign) -> Count:
    """Return (person's id, field) for the number that a logged change affects.

    The field is a name such as "wounds", or "skill/ID" for a skill's xp.
    """
    who = tally["who"]
    what = tally["what"]
    if "count" in tally or not what.endswith(_XP):
        return who, tally.get("count", what)
    # A log in save format 2 has only the skill's name, so find the id from that.
    skill_name = what[: -len(_XP)]
    sheet = campaign["characters"].get(who)
    if sheet:
        for key, skill in sheet["skills"].items():
            if skill["name"] == skill_name:
                return who, _SKILL + key
    return who, _SKILL + id_from(skill_name)


def value_of(count: Count, campaign: Campaign) -> int | None:
    """Return one of a person's numbers, such as their wounds, or None if it does not exist.

    `count` says whose number and which, as in (Ann's id, "wounds"). A skill that a character lacks
    has 0 xp.
    """
    who, what = count
    character = campaign["characters"].get(who)
    if character and what.startswith(_SKILL):
        skill = character["skills"].get(what[len(_SKILL) :])
        return skill["xp"] if skill else 0
    person = character or campaign["crew"].get(who) or campaign["fighters"].get(who)
    value = person.get(what) if person else None
    return value if isinstance(value, int) else None


def label_of(count: Count, campaign: Campaign) -> str:
    """Return the label of a number on a sheet, such as "Sword xp", or "" for a deleted skill."""
    who, what = count
    if not what.startswith(_SKILL):
        return what
    sheet = campaign["characters"].get(who)
    skill = sheet["skills"].get(what[len(_SKILL) :]) if sheet else None
    return skill["name"] + _XP if skill else ""


def _is_tallied(collection: str, who: str, field: str) -> bool:
    """Return whether the log records each change to this field, such as wounds or credit.

    `collection` is where the campaign stores the person: "characters", "crew" or "fighters". `who`
    is the person's id.
    """
    if collection == "fighters":
        return field == "wounds"
    return mergeable_parts.record_for(f"{collection}/{who}").fields[field].merge == COUNTED


def _counts_changed_by(campaign_changes: "list[Change]") -> "set[Count]":
    """Return whose numbers these changes affect, such as {(Ann's id, "wounds")}.

    Only numbers that the log tracks are included. A skill's xp appears as (Ann's id, "skill/ID").
    """
    counts = set()
    for path, _, _ in campaign_changes:
        if path[0] in _COLLECTIONS and len(path) > 2:
            if path[2] == "skills":
                counts.add((path[1], _SKILL + path[3]))
            elif _is_tallied(path[0], path[1], path[2]):
                counts.add((path[1], path[2]))
    return counts


def _net_changes(entries: Sequence[Entry], campaign: Campaign) -> "dict[Count, int]":
    """Add up the changes that log entries record, giving a dict like {(Ann's id, "wounds"): 3}."""
    net: dict[Count, int] = {}
    for entry in entries:
        for tally in entry.get("tally", ()):
            count = count_in(tally, campaign)
            net[count] = net.get(count, 0) + tally["after"] - tally["before"]
    return net


def unexplained(
    campaign_changes: "list[Change]",
    before: Campaign,
    after: Campaign,
    log_change: LogChange | None,
) -> list[Tally]:
    """Return the changes to wounds, xp and so on that an action made but did not log.

    For example, an action takes Ann from 0 wounds to 3, but its log entries (`log_change`) record
    only 2 wounds. The result is the missing change, from 2 to 3.
    """
    added = _net_changes(log_change["add"], after) if log_change else {}
    removed = _net_changes(log_change["remove"], before) if log_change else {}
    tallies: list[Tally] = []
    for count in sorted(_counts_changed_by(campaign_changes) | set(added) | set(removed)):
        old = value_of(count, before)
        new = value_of(count, after)
        if old is None or new is None:
            continue
        explained = old + added.get(count, 0) - removed.get(count, 0)
        if explained != new:
            who, field = count
            label = label_of(count, after) or label_of(count, before) or "xp"
            name = (
                display_names.crew(after)[who]
                if who in after["crew"]
                else display_names.janus(after)[who]
            )
            tallies.append(
                {
                    "who": who,
                    "name": name,
                    "what": label,
                    "count": field,
                    "before": explained,
                    "after": new,
                }
            )
    return tallies
