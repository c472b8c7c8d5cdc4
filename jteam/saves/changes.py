"""The difference between two saves, which is all that undo needs to keep.

A change is [path, before, after], with None for "not there". Because it names single values,
taking it back leaves alone whatever another tab did to the others.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record

    Change = list[Any]


def get(record: "Any", path: "Sequence[str]") -> "Any":
    for key in path:
        if record is None:
            break
        record = record.get(key)
    return record


def put(record: "Record", path: "Sequence[str]", value: "Any") -> "Record":
    """A copy of `record` with `value` at `path`, or with nothing there for None."""
    copy = dict(record)
    key = path[0]
    if len(path) > 1:
        if record.get(key) is None:
            raise ValueError("That has been deleted, perhaps in another tab.")
        copy[key] = put(record[key], path[1:], value)
    elif value is None:
        copy.pop(key, None)
    else:
        copy[key] = value
    return copy


def between(before: "Any", after: "Any", path: "tuple[str, ...]" = ()) -> "list[Change]":
    if not isinstance(before, dict) or not isinstance(after, dict):
        return [] if before == after else [[list(path), before, after]]
    keys = [key for key, value in after.items() if before.get(key) is not value]
    keys += [key for key in before if key not in after]
    found = []
    for key in sorted(keys):
        found += between(before.get(key), after.get(key), path + (key,))
    return found


def reverse(changes: "list[Change]") -> "list[Change]":
    return [[path, after, before] for path, before, after in reversed(changes)]


def apply(save: "Record", changes: "list[Change]") -> "Record":
    """Make these changes, provided that each value is still what the change started from."""
    for path, before, after in changes:
        if get(save, path) != before:
            raise ValueError("It has been changed since.")
        save = put(save, path, after)
    return save
