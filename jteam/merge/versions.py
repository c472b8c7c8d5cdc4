"""Who changed each merge unit, when, and by how much.

A unit's version has a mark for each device that has changed it: the time of that device's last
change, and the net of all its changes. The marks that one copy has and another lacks therefore add
up to exactly what the first copy has done since the two parted. Clocks need not agree, because a
time is only ever compared with the same device's earlier times.
"""

import binascii
import hashlib

from jteam import limits
from jteam.hints import Sequence, TypeAlias
from jteam.merge import merge_units, net_changes
from jteam.merge.campaign_copy import Versions
from jteam.merge.merge_units import EXISTS, LATEST
from jteam.merge.net_changes import Change
from jteam.play.records import Campaign, without

# A time, and a net change. The net is None if it is unknown, as it is in format 2.
Mark: TypeAlias = "tuple[int, Change | None]"
Version: TypeAlias = "dict[str, Mark]"  # by device
# A unit's subject and name, its version before, and its version after. None is no version.
VersionChange: TypeAlias = "tuple[list[str], object, object]"

DECIDED = "*"
"""Ends the name of a device's second mark, which holds what its answers to questions changed."""

_DELETED_SHEETS_KEPT = limits.CHARACTERS // 2


class Author:
    """The `device` that is making a change, and its time `now`."""

    def __init__(self, device: str, now: int) -> None:
        self.device, self.now = device, now

    def deciding(self) -> "Author":
        return Author(self.device + DECIDED, self.now)


def fingerprint(value: object) -> str:
    """Return ten letters that depend on a value's content, but not on its records' order."""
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
    """Read marks such as "DEVICE:TIME:NET,NET", in hexadecimal. A damaged mark is left out."""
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
    marks = []
    for device in sorted(version):
        time, net = version[device]
        mark = f"{device}:{time:x}" if time else device
        if net is not None:
            mark += ":" + ",".join([f"{number:x}" for number in net])
        marks.append(mark)
    return " ".join(marks)


def _origin(unit: str, value: object) -> Version:
    """A version starts from a mark that stands for the value before anyone changed it.

    So a copy with no version is known to be older only if it still has that same value.
    """
    return {} if unit == EXISTS else {fingerprint([unit, value]): (0, None)}


def version_of(versions: dict[str, str], unit: str, value: object) -> Version:
    """Return a unit's version, given its subject's versions and its own value."""
    return parse(versions[unit]) if unit in versions else _origin(unit, value)


def unseen(version: Version, other: Version) -> "dict[str, Change | None]":
    """Return what each device has changed in `version` that the `other` version has not seen."""
    changes: dict[str, Change | None] = {}
    for device, (time, net) in version.items():
        seen_time, seen_net = other.get(device, (-1, []))
        if time > seen_time:
            known = net is not None and seen_net is not None
            changes[device] = net_changes.subtract(net or [], seen_net or []) if known else None
    return changes


def total(changes: "Sequence[Change | None]") -> "Change | None":
    """Add up changes. The total is None if any of them is unknown."""
    summed: Change = []
    for change in changes:
        if change is None:
            return None
        summed = net_changes.add(summed, change)
    return summed


def unseen_change(version: Version, other: Version) -> "Change | None":
    """Return the net of all that the `other` version has not seen, or None if it is unknown."""
    return total(list(unseen(version, other).values()))


def joined(version: Version, other: Version) -> Version:
    """Return the version that has each device's later mark."""
    return version | {device: other[device] for device in unseen(other, version)}


def with_change(version: Version, change: Change, author: Author) -> Version:
    """Return the version after a change. Its time moves on even if the clock has gone back."""
    time, net = version.get(author.device, (0, []))
    mark: Mark = (max(author.now, time + 1), net_changes.add(net or [], change))
    return version | {author.device: mark}


def after_play(versions: Versions, before: Campaign, after: Campaign, author: Author) -> Versions:
    """Return the versions once the author has changed the campaign from `before` to `after`."""
    for subject in merge_units.touched(before, after):
        old, new = merge_units.units_of(before, subject), merge_units.units_of(after, subject)
        own, changed = versions.get(subject, {}), {}
        for unit in set(old) | set(new) if old and new else [EXISTS]:
            if unit != LATEST and old.get(unit) != new.get(unit):
                change = net_changes.measure_of(subject, unit).change(old.get(unit), new.get(unit))
                version = version_of(own, unit, old.get(unit))
                changed[unit] = as_text(with_change(version, change, author))
        if changed:
            versions = versions | {subject: own | changed}
        if not new:
            versions = _without_oldest_deleted(versions, after)
    return versions


def _without_oldest_deleted(versions: Versions, campaign: Campaign) -> Versions:
    """A deleted sheet leaves its versions behind, so that an older copy cannot bring it back."""
    if len(versions) <= 2 * limits.CHARACTERS:
        return versions
    deleted = without(versions, *merge_units.subjects_of(campaign))
    ages = sorted([(last_time(parse(own.get(EXISTS, ""))), key) for key, own in deleted.items()])
    return without(versions, *[subject for _, subject in ages[:-_DELETED_SHEETS_KEPT]])


def last_time(version: Version) -> int:
    return max([0] + [time for time, _ in version.values()])


def changes_between(before: Versions, after: Versions) -> "list[VersionChange]":
    changes: list[VersionChange] = []
    for subject in sorted(set(before) | set(after)):
        old, new = before.get(subject, {}), after.get(subject, {})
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
        own = versions.get(subject, {})
        texts = (own.get(unit), source, target)
        now, was, wanted = [parse(text) if isinstance(text, str) else {} for text in texts]
        version = _version_after_going_back(now, was, wanted, author)
        if version and not _has_origin_mark(version):
            version |= _origin(unit, merge_units.units_of(campaign, subject).get(unit))
        versions[subject] = own | {unit: as_text(version)} if version else without(own, unit)
    return {subject: own for subject, own in versions.items() if own}


def _has_origin_mark(version: Version) -> bool:
    return any(time == 0 for time, _ in version.values())


def _version_after_going_back(
    present: Version, source: Version, target: Version, author: Author
) -> Version:
    """Return the version after a step from the `source` version back to the `target` version."""
    decider = author.deciding()
    own = (author.device, decider.device)
    version = without(target, *own) | {each: present[each] for each in own if each in present}
    # Another tab may have played since, so take back only the play that was in this step.
    version = _with_net_moved(version, source, target, author)
    # Answers make up for other devices' marks, so they must go all the way back with those marks.
    return _with_net_moved(version, present, target, decider)


def _with_net_moved(version: Version, start: Version, end: Version, author: Author) -> Version:
    """Return the version with the change that takes the author's net from `start` to `end`."""
    old, new = [marks.get(author.device, (0, []))[1] or [] for marks in (start, end)]
    change = net_changes.subtract(new, old)
    return with_change(version, change, author) if any(change) else version
