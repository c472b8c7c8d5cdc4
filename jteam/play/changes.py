"""The difference between two campaigns, which is all that undo needs to keep.

A change is (path, before, after), with None for "not there". Because it names single values,
taking it back leaves alone whatever another tab did to the others.
"""

from jteam.hints import Any, Sequence, T, TypeAlias
from jteam.play.records import Campaign

Change: TypeAlias = "tuple[list[str], object, object]"

_WHOLE = "checks"  # half of one roll and half of another would be no fact


def _get(value: object, path: Sequence[str]) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _put(record: Any, path: Sequence[str], value: object) -> Any:
    if record is None:
        raise ValueError("That has been deleted, perhaps in another tab.")
    copy, key = dict(record), path[0]
    if len(path) > 1:
        copy[key] = _put(record.get(key), path[1:], value)
    elif value is None:
        copy.pop(key, None)
    else:
        copy[key] = value
    return copy


def between(before: object, after: object, path: tuple[str, ...] = ()) -> "list[Change]":
    if before is after:
        return []
    if not isinstance(before, dict) or not isinstance(after, dict) or path[:-1] == (_WHOLE,):
        return [] if before == after else [(list(path), before, after)]
    keys = [key for key, value in after.items() if before.get(key) is not value]
    keys += [key for key in before if key not in after]
    found = []
    for key in sorted(keys):
        found += between(before.get(key), after.get(key), path + (key,))
    return found


def reverse(changes: "list[Change]") -> "list[Change]":
    return [(path, after, before) for path, before, after in reversed(changes)]


def apply(campaign: Campaign, changes: "list[Change]") -> Campaign:
    """Make these changes. Each value must still be what it started from."""
    for path, before, after in changes:
        if _get(campaign, path) != before:
            raise ValueError("It has been changed since.")
        campaign = _put(campaign, path, after)
    return campaign


def where_they_fit(record: T, changes: "list[Change]") -> T:
    """Make those changes whose value is still what it started from."""
    for path, before, after in changes:
        if _get(record, path) == before and _get(record, path[:-1]) is not None:
            record = _put(record, path, after)
    return record
