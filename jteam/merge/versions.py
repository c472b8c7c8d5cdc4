"""Who last changed each value, so that two copies can tell which is the newer.

Each field has a version vector, here called a clock: for each device that has changed it, when.
One value is newer than another if its clock covers the other's. A field that nobody has changed
has no stamp, and its clock is the fingerprint of its value. So a copy from before there were
stamps is older only where it still has the value that this one started from.
"""

from jteam import limits
from jteam.hints import TypeAlias
from jteam.merge import merge_units as subjects
from jteam.merge.campaign_copy import Versions
from jteam.merge.merge_units import ON_SHOW, Values, fingerprint
from jteam.play.records import Campaign, without

Clock: TypeAlias = "dict[str, int]"
Author: TypeAlias = "tuple[str, int]"  # this campaign's mark on this device, and the time

HERE = "here"
"""The field whose clock says when a sheet was deleted or brought back."""
_WAS = "was"  # a deleted sheet's fingerprint, which is no clock
_HEX = "0123456789abcdef"


def _read(stamp: str) -> Clock:
    pairs = [word.partition(":") for word in stamp.split()]
    return {who: 0 if when.strip(_HEX) else int(when[:12] or "0", 16) for who, _, when in pairs}


def written(clock: Clock) -> str:
    return " ".join([f"{who}:{clock[who]:x}" if clock[who] else who for who in sorted(clock)])


def clock_of(stamps: dict[str, str], field: str, given: Values) -> Clock:
    """A field's clock, from its subject's stamps and values."""
    if field in stamps:
        return _read(stamps[field])
    return {} if field == HERE else {fingerprint([field, given.get(field)]): 0}


def whole_clock(stamps: dict[str, str], given: Values) -> Clock:
    """Every change that a sheet has seen, its deletion included."""
    fields = [field for field in set(stamps) | set(given) if field not in (ON_SHOW, _WAS)]
    return joined(*[clock_of(stamps, field, given) for field in fields])


def joined(*clocks: Clock) -> Clock:
    found: Clock = {}
    for clock in clocks:
        for who, when in clock.items():
            found[who] = max(when, found.get(who, 0))
    return found


def covers(clock: Clock, other: Clock) -> bool:
    return all(clock.get(who, -1) >= when for who, when in other.items())


def ticked(clock: Clock, author: Author) -> Clock:
    """The clock after one more change. It moves on even if the device's time has gone back."""
    who, now = author
    return clock | {who: max(now, clock.get(who, 0) + 1)}


def after_change(stamps: Versions, before: Campaign, after: Campaign, author: Author) -> Versions:
    for subject in subjects.touched(before, after):
        old, new = subjects.values(before, subject), subjects.values(after, subject)
        own = _restamped(stamps.get(subject, {}), old, new, author)
        if own != stamps.get(subject, {}):
            stamps = stamps | {subject: own}
        if not new:
            stamps = _without_oldest_deleted(stamps, after)
    return stamps


def _restamped(own: dict[str, str], old: Values, new: Values, author: Author) -> dict[str, str]:
    if not new:
        deleted = ticked(whole_clock(own, old), author)
        return own | {HERE: written(deleted), _WAS: fingerprint(old)}
    if not old and not own:
        return own
    changed = [field for field in set(old) | set(new) if old.get(field) != new.get(field)]
    if not old:
        # A sheet that comes back as it left has not been changed.
        changed = [HERE] + ([] if own.get(_WAS) == fingerprint(new) else changed)
        own = without(own, _WAS)
    fields = [field for field in changed if field != ON_SHOW]
    return own | {field: written(ticked(clock_of(own, field, old), author)) for field in fields}


def _without_oldest_deleted(stamps: Versions, campaign: Campaign) -> Versions:
    if len(stamps) <= 2 * limits.CHARACTERS:
        return stamps
    deleted = without(stamps, *subjects.listed(campaign))
    ages = sorted(
        [(max(whole_clock(own, {}).values()), key) for key, own in deleted.items() if own]
    )
    return without(stamps, *[key for _, key in ages[: -limits.CHARACTERS // 2]])
