"""Recording who changed each merge unit, when, and by how much.

A unit's version has a *mark* for each device that has changed it. A mark holds the time of that
device's last change, and the net of all its changes. The marks that one copy has and another lacks
therefore add up to exactly what the first copy has done since the two parted. Clocks need not
agree, because a time is only ever compared with the same device's earlier times.
"""

import binascii
import hashlib

from jteam import limits
from jteam.hints import Sequence, TypeAlias
from jteam.merge import numeric_changes, split_into_units
from jteam.merge.campaign_copy import Versions
from jteam.merge.numeric_changes import Change
from jteam.merge.split_into_units import EXISTS, LATEST
from jteam.play.records import Campaign, without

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

    def deciding(self) -> "Author":
        """Return this author with a suffix on the device's name, for recording a merge's decisions.

        The suffix lets a later merge tell those decisions apart from changes that were made in
        play.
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
    """Parse a version from its stored text, leaving out any mark that is damaged.

    Marks are separated by spaces. Each is "DEVICE:TIME:NET,NET", with its numbers in hexadecimal.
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
    """Return a version as the text that is stored, which `parse` reads."""
    marks = []
    for device in sorted(version):
        time, net = version[device]
        mark = f"{device}:{time:x}" if time else device
        if net is not None:
            mark += ":" + ",".join([f"{number:x}" for number in net])
        marks.append(mark)
    return " ".join(marks)


def _origin(unit: str, value: object) -> Version:
    """Return the starting version for a value that nobody has changed yet.

    The version has one entry, named by the value's hash where a device's name would be. So a copy
    with no stored version is known to be older only if it still has that same value.
    """
    return {} if unit == EXISTS else {fingerprint([unit, value]): (0, None)}


def version_of(versions: dict[str, str], unit: str, value: object) -> Version:
    """Return a unit's stored version, or the starting version for `value` if none is stored."""
    return parse(versions[unit]) if unit in versions else _origin(unit, value)


def unseen(version: Version, other: Version) -> "dict[str, Change | None]":
    """Return the changes that `version` has and `other` lacks, by device."""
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
    """Return the sum of some changes, or None if any of them is unknown."""
    summed: Change = []
    for change in changes:
        if change is None:
            return None
        summed = numeric_changes.add(summed, change)
    return summed


def unseen_change(version: Version, other: Version) -> "Change | None":
    """Return the sum of the changes that `version` has and `other` lacks, or None if unknown."""
    return total(list(unseen(version, other).values()))


def joined(version: Version, other: Version) -> Version:
    """Return a version that includes both versions, by taking each device's later mark."""
    return version | {device: other[device] for device in unseen(other, version)}


def with_change(version: Version, change: Change, author: Author) -> Version:
    """Return a version with one more change recorded for its author.

    The author's time always increases, even if the device's clock has gone back.
    """
    time, net = version.get(author.device, (0, []))
    mark: Mark = (max(author.now, time + 1), numeric_changes.add(net or [], change))
    return version | {author.device: mark}


def after_play(versions: Versions, before: Campaign, after: Campaign, author: Author) -> Versions:
    """Return the versions updated for the author's change from `before` to `after`."""
    for subject in split_into_units.changed_subjects(before, after):
        old = split_into_units.units_of(before, subject)
        new = split_into_units.units_of(after, subject)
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
    """Drop the versions of the sheets that were deleted longest ago, once there are too many.

    A deleted sheet leaves its versions behind, so that an older copy cannot bring the sheet back.
    """
    if len(versions) <= 2 * limits.CHARACTERS:
        return versions
    deleted = without(versions, *split_into_units.subjects_of(campaign))
    oldest_first = sorted(
        [(last_time(parse(units.get(EXISTS, ""))), subject) for subject, units in deleted.items()]
    )
    return without(versions, *[subject for _, subject in oldest_first[:-_DELETED_SHEETS_KEPT]])


def last_time(version: Version) -> int:
    """Return the time of the latest change in a version, or 0 if there has been none."""
    return max([0] + [time for time, _ in version.values()])


def changes_between(before: Versions, after: Versions) -> "list[VersionChange]":
    """Return the path, old version and new version of each unit whose version differs."""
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
    """Return the versions after an Undo, a Redo or a Restore that has led to `campaign`.

    Other devices' marks go back to what they were, so their changes can be imported again. This
    device's marks may already have been shared, so taking its play back counts as a new change.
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
            version |= _origin(unit, split_into_units.units_of(campaign, subject).get(unit))
        versions[subject] = unit_versions | {unit: as_text(version)}
    return {subject: units for subject, units in versions.items() if units}


def _parse_if_any(text: object) -> Version:
    return parse(text) if isinstance(text, str) else {}


def _has_origin_mark(version: Version) -> bool:
    return any(time == 0 for time, _ in version.values())


def _version_after_going_back(
    present: Version, source: Version, target: Version, author: Author
) -> Version:
    """Return the version after a step from the `source` version back to the `target` version."""
    decider = author.deciding()
    own_names = (author.device, decider.device)
    own_marks = {name: present[name] for name in own_names if name in present}
    version = without(target, *own_names) | own_marks
    # Another tab may have played since, so take back only the play that was in this step.
    version = _with_net_moved(version, source, target, author)
    # A merge's corrections cancel other devices' marks, so they go all the way back with those.
    return _with_net_moved(version, present, target, decider)


def _with_net_moved(version: Version, start: Version, end: Version, author: Author) -> Version:
    """Return `version` with one more change: what the author did between `start` and `end`.

    All three are versions of one value, and each holds the running total of every device's changes.
    """
    _, old_net = start.get(author.device, (0, []))
    _, new_net = end.get(author.device, (0, []))
    change = numeric_changes.subtract(new_net or [], old_net or [])
    return with_change(version, change, author) if any(change) else version
