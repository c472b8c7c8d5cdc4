"""Measuring a change to a merge unit as numbers that can be added up.

A count, such as credit, is its own measure. Anything else is measured by a hash of its content.
Either way, changes that cancel out add up to zero, so a change that was undone is no change.
"""

import binascii
import hashlib

from jteam.caching import cached
from jteam.fields import Number
from jteam.hints import Any, Sequence, TypeAlias
from jteam.merge import merge_units
from jteam.play.records import without
from jteam.play.schema import COUNTED, SUMMED, EachKey, Keyed, Record, Stored, Together

# The change in the hash of what is not counted, and then the change in each count.
Change: TypeAlias = "list[int]"
# Where a count is in the unit's value (None if it is the whole value), and its limits.
Count: TypeAlias = "tuple[str | int | None, Number]"

_NOT_COMPARED = ("order", merge_units.LATEST)


def add(first: Change, second: Change) -> Change:
    if len(first) < len(second):
        first, second = second, first
    return [n + second[place] if place < len(second) else n for place, n in enumerate(first)]


def subtract(first: Change, second: Change) -> Change:
    return add(first, [-n for n in second])


def counts_in(change: "Change | None") -> list[int]:
    """Return how far each count has moved. An unknown change has no counts."""
    return (change or [])[1:]


def changes_the_rest(change: "Change | None") -> bool:
    """Whether something other than a count has changed, such as a skill's name."""
    return bool(change and change[0])


def _hash(path: str, value: object) -> int:
    if value is None:
        return 0
    return int(binascii.hexlify(hashlib.sha256(f"{path}={value}".encode()).digest())[:7], 16)


def _by_key(value: object) -> dict[str, object]:
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _hash_change(old: object, new: object, path: str = "") -> int:
    """A value's hash is the sum of its parts' hashes, so only the parts that differ are read."""
    if not isinstance(old, (dict, list)) and not isinstance(new, (dict, list)):
        return _hash(path, new) - _hash(path, old)
    old_parts, new_parts, total = _by_key(old), _by_key(new), 0
    for key in set(old_parts) | set(new_parts):
        if key not in _NOT_COMPARED and old_parts.get(key) != new_parts.get(key):
            total += _hash_change(old_parts.get(key), new_parts.get(key), f"{path}/{key}")
    return total


class Measure:
    """How one unit's changes are measured. A unit with no `counts` is just compared."""

    def __init__(
        self, counts: "Sequence[Count]" = (), largest_total: int | None = None, summed: bool = False
    ) -> None:
        self.counts, self._largest_total, self.summed = counts, largest_total, summed

    def amounts(self, value: Any) -> list[int]:
        if value is None:
            return [0 for _ in self.counts]
        return [value if place is None else value[place] for place, _ in self.counts]

    def _uncounted(self, value: object) -> object:
        if not self.counts:
            return value
        names = [str(place) for place, _ in self.counts]
        return without(value, *names) if isinstance(value, dict) else None

    def change(self, old: object, new: object) -> Change:
        counted = subtract(self.amounts(new), self.amounts(old))
        return [_hash_change(self._uncounted(old), self._uncounted(new))] + counted

    def with_amounts(self, value: Any, amounts: list[int]) -> object:
        """Return the value with these counts, each cut down to what it can hold."""
        fitted = [max(kind.low, min(kind.high, n)) for (_, kind), n in zip(self.counts, amounts)]
        if self._largest_total is not None:
            fitted[0] -= max(0, sum(fitted) - self._largest_total)
        if self.counts[0][0] is None:
            return fitted[0]
        value = value.copy()
        for (place, _), amount in zip(self.counts, fitted):
            value[place] = amount
        return value


def _count(place: str | int | None, field: Stored) -> Count:
    assert isinstance(field.shape, Number)
    return place, field.shape


def _measure_of_field(field: Stored) -> Measure:
    if field.merge in (COUNTED, SUMMED):
        return Measure([_count(None, field)], summed=field.merge == SUMMED)
    return Measure()


def _measure_of_key(field: Stored, key: str) -> Measure:
    if isinstance(field.shape, Record):
        inner = field.shape.fields.get(key)
        return _measure_of_field(inner) if inner else Measure()
    item = field.shape.item() if isinstance(field.shape, Keyed) else None
    if not isinstance(item, Record):
        return Measure()
    names = [name for name in item.names if item.fields[name].merge == COUNTED]
    return Measure([_count(name, item.fields[name]) for name in names])


@cached
def measure_of(subject: str, unit: str) -> Measure:
    """Return the measure that a unit's declaration calls for."""
    if unit == merge_units.EXISTS:
        return Measure()
    record, (prefix, _, key) = merge_units.record_for(subject), unit.partition("/")
    for name, field in record.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey) and merge.prefix == prefix:
            return _measure_of_key(field, key)
        if isinstance(merge, Together) and merge.name == unit and merge.largest_total is not None:
            counts = [_count(n, record.fields[each]) for n, each in enumerate(merge.fields)]
            return Measure(counts, merge.largest_total)
        if name == unit:
            return _measure_of_field(field)
    return Measure()
