"""Finds and applies the differences between two states of a campaign, for Undo.

Each difference is a tuple of (path of keys, old value, new value), such as (["crew", "ID", "harm"],
0, 2). None stands for a missing value.

Undoing a difference touches only the value at its path, so another tab's edits to other values are
kept.
"""

from jteam.play.records import Campaign
from jteam.typing_compat import Any, Sequence, T, TypeAlias

Change: TypeAlias = "tuple[list[str], object, object]"

# A record in this collection is one change, so that undo never mixes the parts of two rolls.
_CHANGED_AS_A_WHOLE = "checks"


def _get(value: object, path: Sequence[str]) -> object:
    """Return the value at a path of keys, or None if there is none."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _put(record: Any, path: Sequence[str], value: object) -> Any:
    """Return a copy of a record with `value` at this path. A value of None removes the key."""
    if record is None:
        raise ValueError("That has been deleted, perhaps in another tab.")
    copy = dict(record)
    key = path[0]
    if len(path) > 1:
        copy[key] = _put(record.get(key), path[1:], value)
    elif value is None:
        copy.pop(key, None)
    else:
        copy[key] = value
    return copy


def between(before: object, after: object, path: tuple[str, ...] = ()) -> "list[Change]":
    """Return (path of keys, old value, new value) for each difference between two nested dicts.

    For example, [(["crew", "ID", "harm"], 0, 2)].
    """
    if before is after:
        return []
    if (
        not isinstance(before, dict)
        or not isinstance(after, dict)
        or path[:-1] == (_CHANGED_AS_A_WHOLE,)
    ):
        return [] if before == after else [(list(path), before, after)]
    keys = [key for key, value in after.items() if before.get(key) is not value]
    keys += [key for key in before if key not in after]
    changes = []
    for key in sorted(keys):
        changes += between(before.get(key), after.get(key), path + (key,))
    return changes


def reverse(changes: "list[Change]") -> "list[Change]":
    """Return the changes that undo `changes`, each of which is (path, old value, new value).

    The old and new values are swapped, and the list is put in reverse order.
    """
    return [(path, after, before) for path, before, after in reversed(changes)]


def apply(campaign: Campaign, changes: "list[Change]") -> Campaign:
    """Return the campaign with each (path, old value, new value) in `changes` applied to it.

    Raise `ValueError` if the campaign no longer has the old value at one of the paths.
    """
    for path, before, after in changes:
        if _get(campaign, path) != before:
            raise ValueError("It has been changed since.")
        campaign = _put(campaign, path, after)
    return campaign


def apply_where_possible(record: T, changes: "list[Change]") -> T:
    """Return a nested dict with each (path, old value, new value) in `changes` applied to it.

    A change is skipped if the dict no longer has the old value at that path.
    """
    for path, before, after in changes:
        if _get(record, path) == before and _get(record, path[:-1]) is not None:
            record = _put(record, path, after)
    return record
