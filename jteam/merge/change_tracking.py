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
        """Return the author to record for a merge's own changes: device "ab12" becomes "ab12*".

        The star lets a later merge tell those changes apart from changes that were made in play.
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

    The text has a "device:time:change" entry for each device, with spaces between entries. Its
    numbers are hexadecimal. A damaged entry is left out.

    For example, "ab12:ff:0,2" gives {"ab12": (255, [0, 2])}. This means that device ab12 last
    changed the value at time 255. The list [0, 2] says that its edits have added 2 in all. The
    `numeric_changes` module describes these lists.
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
    """Return the record of who changed a value as text, which `parse` can read back.

    For example, {"ab12": (255, [0, 2])} gives "ab12:ff:0,2". This says that the device ab12 last
    changed the value at time 255, and has added 2 in all. `numeric_changes` explains why that
    change is the list [0, 2].

    In the text, numbers are hexadecimal, and spaces separate the devices' entries.
    """
    marks = []
    for device in sorted(version):
        time, net = version[device]
        mark = f"{device}:{time:x}" if time else device
        if net is not None:
            mark += ":" + ",".join([f"{number:x}" for number in net])
        marks.append(mark)
    return " ".join(marks)


def _version_before_any_edit(unit: str, value: object) -> Version:
    """Return the starting edit history for a value that nobody has edited yet.

    The history holds only a hash of the value and its field name (`unit`). A merge compares these
    hashes to tell whether two copies of the campaign started from the same value.

    The special field `EXISTS`, which says whether a sheet exists, starts with an empty history.
    """
    return {} if unit == EXISTS else {fingerprint([unit, value]): (0, None)}


def version_of(versions: dict[str, str], unit: str, value: object) -> Version:
    """Return a field's edit history, which says which devices have changed the field.

    `unit` is the field's name, such as "wounds". `versions` holds the stored histories as text, by
    field name.

    A field with no stored history counts as never edited. It is taken to have started with `value`.
    """
    return parse(versions[unit]) if unit in versions else _version_before_any_edit(unit, value)


def unseen(version: Version, other: Version) -> "dict[str, Change | None]":
    """Return the edits to a value that one copy of a campaign has and another copy lacks.

    `version` and `other` are the value's edit histories in the two copies. The result maps each
    device to the sum of its edits that are missing from `other`, or to None if that sum is unknown.

    For example, {"ab12": [0, 2]} means that device ab12 added 2, and `other` does not know it. The
    0 means that nothing but the number changed (see `numeric_changes`).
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

    `version` is the value's edit history in the first copy, and `other` is its history in the
    second. Return None if the size of any missing edit is unknown.

    For example, if only the first copy has gained 2 wounds, the result is [0, 2]. The first item
    tracks edits to anything that is not a number, such as a name. `numeric_changes` explains this
    format.
    """
    return total(list(unseen(version, other).values()))


def joined(version: Version, other: Version) -> Version:
    """Combine two records of which devices have changed a value, and when.

    If a device is in both records, keep its later entry.
    """
    return version | {device: other[device] for device in unseen(other, version)}


def with_change(version: Version, change: Change, author: Author) -> Version:
    """Return a copy of `version`, a value's edit history, with one more edit recorded.

    For each device, the history keeps the time of its last edit and the sum of all its changes.
    `change` is added to the sum for the author's device. That device's time always moves forward,
    even if its clock has been set back.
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
    """List the differences between two records of who edited each value in a campaign.

    Each item is (which value, its record in `before`, its record in `after`). For example, a crew
    member's credit is named as ["crew/ID", "credit"]. None means that the value has no record on
    that side.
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

    `versions` is the current record. `changes` says how the step alters that record, in the form
    that `changes_between` returns. `campaign` is the campaign after the step.

    An edit made on this device may already have been shared, so it is cancelled by adding an
    opposite edit. An edit made on another device is removed from the record, so that it can be
    imported again.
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
    """Return the record of who edited one value, updated for an Undo, Redo or Restore.

    The arguments are three records for that value. The step goes from `source` to `target`.
    `present` is the record as it is now, which differs from `source` if another tab has edited the
    value since.

    The result takes other devices' edits from `target`. It keeps this device's edits, and adds a
    new edit to cancel those that the step takes back.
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
    """Return `version` plus the change that `author` made between `start` and `end`.

    `version`, `start` and `end` are edit histories of the same value, such as Ann's wounds. A
    history records how much each device has added to the value in total.

    For example, suppose that the author's device has added 1 wound in `start`, and 3 in `end`. Its
    total in `version` then goes up by 2.
    """
    _, old_net = start.get(author.device, (0, []))
    _, new_net = end.get(author.device, (0, []))
    change = numeric_changes.subtract(new_net or [], old_net or [])
    return with_change(version, change, author) if any(change) else version
