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
from jteam.merge import numeric_changes, split_campaign_into_values
from jteam.merge.campaign_copy import Versions
from jteam.merge.numeric_changes import Change
from jteam.merge.split_campaign_into_values import EXISTS, LATEST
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
    """Return a ten-character hash of a value, ignoring the `order` field of its records."""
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
    """Parse the stored record of who changed a value, as {device: (time, total change)}.

    For example, "ab12:ff:0,2" gives {"ab12": (255, [0, 2])}. The numbers are hexadecimal, and
    spaces separate the devices. A damaged entry is left out.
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
    """Return the record of who changed a value as text to store, such as "ab12:ff:0,2".

    Each device's entry is "DEVICE:TIME:TOTAL CHANGE" in hexadecimal. `parse` reads it back.
    """
    marks = []
    for device in sorted(version):
        time, net = version[device]
        mark = f"{device}:{time:x}" if time else device
        if net is not None:
            mark += ":" + ",".join([f"{number:x}" for number in net])
        marks.append(mark)
    return " ".join(marks)


def _origin(unit: str, value: object) -> Version:
    """Return the starting record of changes for a value that nobody has edited yet.

    The record holds only the value's hash, stored where a device's name would go. The hash lets a
    merge tell whether two copies of the campaign started from the same value.
    """
    return {} if unit == EXISTS else {fingerprint([unit, value]): (0, None)}


def version_of(versions: dict[str, str], unit: str, value: object) -> Version:
    """Return the record of which devices changed the field `unit`, such as "wounds".

    A field with no record in `versions` is treated as if it had always held `value`.
    """
    return parse(versions[unit]) if unit in versions else _origin(unit, value)


def unseen(version: Version, other: Version) -> "dict[str, Change | None]":
    """Return each device's edits that are recorded in `version` but not in `other`.

    The arguments record who changed the same value, in two copies of a campaign. For example,
    {"ab12": [0, 2]} means that the device ab12 added 2, and the other copy does not know.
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
    """Add up changes to a value, so that [0, 2] and [0, 3] give [0, 5].

    None stands for a change of unknown size. If any change is None, so is the result.
    """
    summed: Change = []
    for change in changes:
        if change is None:
            return None
        summed = numeric_changes.add(summed, change)
    return summed


def unseen_change(version: Version, other: Version) -> "Change | None":
    """Return the total of the edits to a value that `version` records and `other` does not.

    For example, [0, 2] means a rise of 2. Return None if the size of any of the edits is unknown.
    """
    return total(list(unseen(version, other).values()))


def joined(version: Version, other: Version) -> Version:
    """Combine two records of who changed a value, keeping the later entry for each device."""
    return version | {device: other[device] for device in unseen(other, version)}


def with_change(version: Version, change: Change, author: Author) -> Version:
    """Return the record of who changed a value, with `change` added to the author's total.

    The author's time always increases, even if the device's clock has gone back.
    """
    time, net = version.get(author.device, (0, []))
    mark: Mark = (max(author.now, time + 1), numeric_changes.add(net or [], change))
    return version | {author.device: mark}


def after_play(versions: Versions, before: Campaign, after: Campaign, author: Author) -> Versions:
    """Record the edits that one action made, and return the updated `versions`.

    Every value that differs between `before` and `after` is recorded as an edit by `author`.
    """
    for subject in split_campaign_into_values.changed_subjects(before, after):
        old = split_campaign_into_values.units_of(before, subject)
        new = split_campaign_into_values.units_of(after, subject)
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
    """Drop the change records of the sheets that were deleted longest ago, if there are too many.

    A deleted sheet's records are kept for a while, so that an old backup cannot bring it back.
    """
    if len(versions) <= 2 * limits.CHARACTERS:
        return versions
    deleted = without(versions, *split_campaign_into_values.subjects_of(campaign))
    oldest_first = sorted(
        [(last_time(parse(units.get(EXISTS, ""))), subject) for subject, units in deleted.items()]
    )
    return without(versions, *[subject for _, subject in oldest_first[:-_DELETED_SHEETS_KEPT]])


def last_time(version: Version) -> int:
    """Return when any device last changed a value, given its record of changes, or 0 if never."""
    return max([0] + [time for time, _ in version.values()])


def changes_between(before: Versions, after: Versions) -> "list[VersionChange]":
    """List the campaign values whose record of edits differs between `before` and `after`.

    An item looks like (["crew/ID", "credit"], old record, new record). A missing record is None.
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
    """Record an Undo, a Redo or a Restore, and return the updated `versions`.

    This device may already have shared its edits, so reversing one is recorded as a new edit.
    Entries for other devices are simply reset, so that their edits can be imported again.
    `campaign` is the campaign after going back.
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
            version |= _origin(
                unit, split_campaign_into_values.units_of(campaign, subject).get(unit)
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
    """Return the record of who changed one value, after an Undo, a Redo or a Restore.

    The step goes from the record `source` to the record `target`. `present` is the record now, and
    may include later edits from another tab. This device records the step as a new edit. Entries
    for other devices are copied from `target`.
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
    """Add to `version` however much the author's total changed from `start` to `end`.

    All three are records of who changed one value, with a running total for each device. A total
    of 1 in `start` and 3 in `end` adds 2. Return the updated record.
    """
    _, old_net = start.get(author.device, (0, []))
    _, new_net = end.get(author.device, (0, []))
    change = numeric_changes.subtract(new_net or [], old_net or [])
    return with_change(version, change, author) if any(change) else version
