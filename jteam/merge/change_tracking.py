"""Recording which devices changed each value in a campaign, when, and by how much.

The record for one value, such as Ann's wounds, is called its *version*. It has an entry, called a
*mark*, for each device that has changed the value. A mark holds the time of that device's last
change, and the total of all its changes. Comparing the marks in two copies of a campaign therefore
shows what each copy has done that the other has not seen. Clocks need not agree, because a time is
only ever compared with the same device's earlier times.
"""

import binascii
import hashlib

from jteam import limits
from jteam.merge import mergeable_parts, numeric_changes
from jteam.merge.mergeable_parts import EXISTS, LATEST
from jteam.merge.numeric_changes import Change
from jteam.merge.versioned_campaign import Versions
from jteam.play.records import Campaign, without
from jteam.typing_compat import Sequence, TypeAlias

# The time of one device's last change to a unit, and the net of all its changes to that unit. The
# net is None if it is unknown, as it is in format 2.
Mark: TypeAlias = "tuple[int, Change | None]"
Version: TypeAlias = "dict[str, Mark]"  # by device
# A unit's subject and name, its version before, and its version after. None is no version.
VersionChange: TypeAlias = "tuple[list[str], object, object]"

DECIDED = "*"
"""A suffix for a device's name, which keeps what it changed in merges apart from its own play."""

_DELETED_SHEETS_KEPT = limits.CHARACTERS // 2


class Author:
    """The device that is making a change, and the time by that device's clock."""

    def __init__(self, device: str, now: int) -> None:
        self.device = device
        self.now = now

    def for_merge_edits(self) -> "Author":
        """Return an `Author` that marks a change as made by a merge, and not during play.

        The mark is a star after the device's id, so "ab12" becomes "ab12*". A later merge needs to
        tell the two kinds of change apart.
        """
        return Author(self.device + DECIDED, self.now)


def fingerprint(value: object) -> str:
    """Return a ten-character hash of a value.

    The key "order" is ignored in every dict, at any depth. That key only says where an item comes
    in a list, so moving the item does not change the hash.
    """
    digest = hashlib.sha256()

    def feed(part: object) -> None:
        if isinstance(part, dict):
            part = [[key, part[key]] for key in sorted(part) if key != "order"]
        if isinstance(part, list):
            digest.update(f"[{len(part)}:".encode())
            for item in part:
                feed(item)
        else:
            digest.update(str(part).encode() + b"\xff")

    feed(value)
    return binascii.hexlify(digest.digest()[:5]).decode()


def parse(text: str) -> Version:
    """Parse the stored text that says which devices changed a value, when, and by how much.

    The text has a "device:time:change" entry for each device, with spaces between entries. Times
    and changes are hexadecimal. A damaged entry is left out.

    For example, "ab12:ff:0,2" gives {"ab12": (255, [0, 2])}. Device ab12 last changed the value at
    time 255. The 0 means that it changed nothing but numbers. The 2 is how much it has added in
    all. The `numeric_changes` module explains lists like [0, 2].
    """
    version: Version = {}
    for mark in text.split():
        device, time, net = (mark.split(":") + ["", ""])[:3]
        try:
            change = [int(number, 16) for number in net.split(",")] if net else None
            version[device] = (int(time or "0", 16), change)
        except ValueError:
            continue
    return version


def as_text(version: Version) -> str:
    """Return a value's edit history as text, which `parse` can read back.

    The text has a "device:time:change" entry for each device that has edited the value. Spaces
    separate the entries, and numbers are hexadecimal.

    For example, {"ab12": (255, [0, 2])} gives "ab12:ff:0,2". Device ab12 last edited the value at
    time 255. The list [0, 2] means that its edits have added 2 in all. The `numeric_changes` module
    describes these lists.
    """
    marks = []
    for device in sorted(version):
        time, net = version[device]
        mark = f"{device}:{time:x}" if time else device
        if net is not None:
            mark += ":" + ",".join([f"{number:x}" for number in net])
        marks.append(mark)
    return " ".join(marks)


def _version_before_any_edit(field: str, value: object) -> Version:
    """Return the starting edit history for a value that nobody has edited yet.

    The history holds only a hash of `field` and `value`. A merge compares these hashes to tell
    whether two copies of the campaign started from the same value.

    The exception is `EXISTS`, the field that says whether a character sheet exists. Its history
    starts empty.
    """
    return {} if field == EXISTS else {fingerprint([field, value]): (0, None)}


def version_of(versions: dict[str, str], unit: str, value: object) -> Version:
    """Return a field's edit history, which says which devices have changed the field.

    `unit` is the field's name, such as "wounds". `versions` holds the stored histories as text, by
    field name.

    A field with no stored history counts as never edited. It is taken to have started with `value`.
    """
    return parse(versions[unit]) if unit in versions else _version_before_any_edit(unit, value)


def unseen(version: Version, other: Version) -> "dict[str, Change | None]":
    """Return the edits to a value that one copy of a campaign has and another copy lacks.

    `version` is the value's edit history in the first copy, and `other` is its history in the
    second. The result is {device id: total of that device's missing edits}. A total is None if it
    is unknown.

    For example, {"ab12": [0, 2]} means that the second copy does not know that device ab12 added 2.
    The leading 0 says that no text, such as a name, was changed. `numeric_changes` explains these
    lists.
    """
    changes: dict[str, Change | None] = {}
    for device, (time, net) in version.items():
        seen_time, seen_net = other.get(device, (-1, []))
        if time > seen_time:
            if net is None or seen_net is None:
                changes[device] = None
            else:
                changes[device] = numeric_changes.subtract(net, seen_net)
    return changes


def total(changes: "Sequence[Change | None]") -> "Change | None":
    """Add up several changes that were made to the same value.

    Each change is a list of numbers (see `numeric_changes`), and the lists are added item by item.
    For example, [0, 2] and [0, 3] give [0, 5].

    None stands for a change of unknown size. If any change is None, so is the result.
    """
    summed: Change = []
    for change in changes:
        if change is None:
            return None
        summed = numeric_changes.add(summed, change)
    return summed


def unseen_change(version: Version, other: Version) -> "Change | None":
    """Add up the edits to a value that one copy of a campaign has and the other lacks.

    `version` and `other` are the value's edit histories in the first and second copies. Return None
    if the size of any missing edit is unknown.

    For example, [0, 2] means that the first copy has added 2 wounds that the second lacks. The 0
    means that nothing but the number changed (see `numeric_changes`).
    """
    return total(list(unseen(version, other).values()))


def joined(version: Version, other: Version) -> Version:
    """Combine two records of which devices have changed a value, and when.

    If a device is in both records, keep its later entry.
    """
    return version | {device: other[device] for device in unseen(other, version)}


def with_change(version: Version, change: Change, author: Author) -> Version:
    """Return a copy of a value's edit history, `version`, with one more edit recorded.

    The history has one entry for each device: the time of its last edit, and the total of its
    changes. Only the entry for the author's device is updated. The new time is always later than
    the old time, even if the device's clock has been set back.
    """
    time, net = version.get(author.device, (0, []))
    mark: Mark = (max(author.now, time + 1), numeric_changes.add(net or [], change))
    return version | {author.device: mark}


def after_play(versions: Versions, before: Campaign, after: Campaign, author: Author) -> Versions:
    """Record the edits that one action made, and return the updated `versions`.

    Every value that differs between `before` and `after` is recorded as an edit by `author`.
    """
    for subject in mergeable_parts.changed_subjects(before, after):
        old = mergeable_parts.units_of(before, subject)
        new = mergeable_parts.units_of(after, subject)
        unit_versions = versions.get(subject, {})
        # Adding or deleting a sheet is one change, to whether the sheet exists.
        units = set(old) | set(new) if old and new else {EXISTS}
        changed = {}
        for unit in units:
            if unit != LATEST and old.get(unit) != new.get(unit):
                change = numeric_changes.measure_of(subject, unit).change(
                    old.get(unit), new.get(unit)
                )
                version = version_of(unit_versions, unit, old.get(unit))
                changed[unit] = as_text(with_change(version, change, author))
        if changed:
            versions = versions | {subject: unit_versions | changed}
        if not new:
            versions = _without_oldest_deleted(versions, after)
    return versions


def _without_oldest_deleted(versions: Versions, campaign: Campaign) -> Versions:
    """Return `versions` without the oldest deleted sheets, if it holds too many.

    `versions` records when each part of the campaign was changed. A deleted character sheet stays
    in it for a while, so that importing an old backup cannot bring the sheet back.
    """
    if len(versions) <= 2 * limits.CHARACTERS:
        return versions
    deleted = without(versions, *mergeable_parts.subjects_of(campaign))
    oldest_first = sorted(
        [(last_time(parse(units.get(EXISTS, ""))), subject) for subject, units in deleted.items()]
    )
    return without(versions, *[subject for _, subject in oldest_first[:-_DELETED_SHEETS_KEPT]])


def last_time(version: Version) -> int:
    """Return when any device last changed a value, given its record of changes, or 0 if never."""
    return max([0] + [time for time, _ in version.values()])


def changes_between(before: Versions, after: Versions) -> "list[VersionChange]":
    """List the values in a campaign whose edit history differs between two moments.

    Each item is (path, history in `before`, history in `after`). The path says which value it is,
    such as ["crew/ID", "credit"] for a crew member's credit. A missing history is given as None.
    """
    changes: list[VersionChange] = []
    for subject in sorted(set(before) | set(after)):
        old = before.get(subject, {})
        new = after.get(subject, {})
        for unit in sorted(set(old) | set(new)):
            if old.get(unit) != new.get(unit):
                changes.append(([subject, unit], old.get(unit), new.get(unit)))
    return changes


def after_going_back(
    versions: Versions, changes: "Sequence[VersionChange]", campaign: Campaign, author: Author
) -> Versions:
    """Return the record of who edited each value, updated for an Undo, Redo or Restore.

    Taking back an edit works in one of two ways. This device's own edit may already have been
    shared, so an opposite edit is added to cancel it. Another device's edit is removed from the
    record, so that it can be imported again.

    `versions` is the record as it is now. `changes` lists the entries that the Undo, Redo or
    Restore would alter, as returned by `changes_between`. `campaign` is the campaign afterwards.
    """
    versions = dict(versions)
    for (subject, unit), source, target in changes:
        unit_versions = versions.get(subject, {})
        present = _parse_if_any(unit_versions.get(unit))
        version = _version_after_going_back(
            present, _parse_if_any(source), _parse_if_any(target), author
        )
        if not version:
            versions[subject] = without(unit_versions, unit)
            continue
        if not _has_origin_mark(version):
            version |= _version_before_any_edit(
                unit, mergeable_parts.units_of(campaign, subject).get(unit)
            )
        versions[subject] = unit_versions | {unit: as_text(version)}
    return {subject: units for subject, units in versions.items() if units}


def _parse_if_any(text: object) -> Version:
    return parse(text) if isinstance(text, str) else {}


def _has_origin_mark(version: Version) -> bool:
    return any(time == 0 for time, _ in version.values())


def _version_after_going_back(
    present: Version, source: Version, target: Version, author: Author
) -> Version:
    """Return one value's edit history, updated for an Undo, Redo or Restore.

    For an Undo, `source` is the history just after the action being undone, and `target` is the
    history just before that action. A Redo or Restore likewise goes from `source` to `target`.
    `present` is the history now, which may include later edits from another tab.

    Other devices' edits are reset to what `target` holds. This device's edits may already have been
    shared, so they stay in the history and are cancelled by an opposite edit.
    """
    decider = author.for_merge_edits()
    own_names = (author.device, decider.device)
    own_marks = {name: present[name] for name in own_names if name in present}
    version = without(target, *own_names) | own_marks
    # Another tab may have played since, so take back only the play that was in this step.
    version = _with_edits_between(version, source, target, author)
    # A merge's corrections cancel other devices' marks, so they go all the way back with those.
    return _with_edits_between(version, present, target, decider)


def _with_edits_between(version: Version, start: Version, end: Version, author: Author) -> Version:
    """Return the edit history `version`, with some of one device's edits added to it.

    `start` and `end` are two other histories of the same value, such as Ann's wounds. For example,
    suppose that the author's device has added a total of 1 wound according to `start`, and 3
    according to `end`. The difference, 2 wounds, is recorded in the result as a new edit by that
    device.
    """
    _, old_net = start.get(author.device, (0, []))
    _, new_net = end.get(author.device, (0, []))
    change = numeric_changes.subtract(new_net or [], old_net or [])
    return with_change(version, change, author) if any(change) else version
