"""Describes an edit to a saved value as a list of numbers, so edits can be added up.

For example, gaining 5 credit is [0, 5]. The list has an item for each count in the value, such as
credit or xp. One extra item comes first, and is 0 unless something else changed, such as a name.

An edit and its undo add up to all zeros, which means no change.
"""

import binascii
import hashlib

from jteam.caching import cached
from jteam.fields import Number
from jteam.merge import mergeable_parts
from jteam.play.records import without
from jteam.play.schema import COUNTED, SUMMED, EachKey, Keyed, Record, Stored, Together
from jteam.typing_compat import Any, Sequence, TypeAlias

# The first number is the change in the hash of everything in the value that is not a count. The
# other numbers are the changes in each of its counts.
Change: TypeAlias = "list[int]"
# Where a count is in the value (None if it is the whole value), and its limits.
Count: TypeAlias = "tuple[str | int | None, Number]"

_NOT_COMPARED = ("order", mergeable_parts.LATEST)


def add(first: Change, second: Change) -> Change:
    """Add two lists of numbers item by item, so that [0, 2] and [1] give [1, 2]."""
    total = list(first)
    while len(total) < len(second):
        total.append(0)
    for place, amount in enumerate(second):
        total[place] += amount
    return total


def subtract(first: Change, second: Change) -> Change:
    """Subtract one list of numbers from another item by item, so [0, 5] minus [0, 2] is [0, 3]."""
    return add(first, [-amount for amount in second])


def counts_in(change: "Change | None") -> list[int]:
    """Return how much an edit raised or lowered each number in a saved value.

    This is `change` without its first item, which stands for edits to anything but numbers. For
    example, [0, 5] (gaining 5 credit) gives [5].
    """
    return (change or [])[1:]


def changes_non_numbers(change: "Change | None") -> bool:
    """Return whether an edit changed anything other than a number.

    For example, renaming a skill gives True, but adding to its xp gives False.
    """
    return bool(change and change[0])


def _hash(path: str, value: object) -> int:
    if value is None:
        return 0
    digest = hashlib.sha256(f"{path}={value}".encode()).digest()
    return int(binascii.hexlify(digest)[:7], 16)


def _by_key(value: object) -> dict[str, object]:
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}


def _hash_change(old: object, new: object, path: str = "") -> int:
    """Return a number that identifies an edit: the hash of `new` minus the hash of `old`.

    Subtracting means that an edit and its undo add up to 0.
    """
    if not isinstance(old, (dict, list)) and not isinstance(new, (dict, list)):
        return _hash(path, new) - _hash(path, old)
    old_items = _by_key(old)
    new_items = _by_key(new)
    total = 0
    for key in set(old_items) | set(new_items):
        if key not in _NOT_COMPARED and old_items.get(key) != new_items.get(key):
            total += _hash_change(old_items.get(key), new_items.get(key), f"{path}/{key}")
    return total


class Measure:
    """Measures how an edit changes the numbers in a saved value, such as a skill's xp.

    Args:
        counts: A pair for each number: its key or index in the value, and a `Number` that gives its
            allowed range. The key is None if the value is just a number.
        largest_total: The most that the numbers may add up to, or None for no limit.
        summed: Whether a merge adds both devices' changes together without asking the reader.
    """

    def __init__(
        self, counts: "Sequence[Count]" = (), largest_total: int | None = None, summed: bool = False
    ) -> None:
        self.counts = counts
        self._largest_total = largest_total
        self.summed = summed

    def amounts(self, value: Any) -> list[int]:
        """Return the numbers in a saved value, such as [12] for a skill with 12 xp.

        If `value` is None, each number is 0.
        """
        if value is None:
            return [0 for _ in self.counts]
        return [value if place is None else value[place] for place, _ in self.counts]

    def _without_counts(self, value: object) -> object:
        """Return `value` with its numbers removed, such as a skill without its xp.

        Return None if `value` is just a number or a list of numbers.
        """
        if not self.counts:
            return value
        names = [str(place) for place, _ in self.counts]
        return without(value, *names) if isinstance(value, dict) else None

    def change(self, old: object, new: object) -> Change:
        """Return the difference between two versions of a saved value, as a list of numbers.

        The first item is 0 unless something other than a number changed, such as a name. The other
        items say how much each number changed. For example, a skill that gains 5 xp gives [0, 5].
        """
        counted = subtract(self.amounts(new), self.amounts(old))
        return [_hash_change(self._without_counts(old), self._without_counts(new))] + counted

    def with_amounts(self, value: Any, amounts: list[int]) -> object:
        """Return a copy of a saved value, with its numbers replaced by `amounts`.

        For example, a skill with `amounts` of [12] gets 12 xp. Amounts are clamped to their allowed
        ranges.
        """
        fitted = [
            max(kind.low, min(kind.high, amount)) for (_, kind), amount in zip(self.counts, amounts)
        ]
        if self._largest_total is not None:
            fitted[0] -= max(0, sum(fitted) - self._largest_total)
        first_place, _ = self.counts[0]
        if first_place is None:
            return fitted[0]
        value = value.copy()
        for (place, _), amount in zip(self.counts, fitted):
            value[place] = amount
        return value


def _count(place: str | int | None, declared: Stored) -> Count:
    assert isinstance(declared.shape, Number)
    return place, declared.shape


def _measure_of_field(declared: Stored) -> Measure:
    if declared.merge in (COUNTED, SUMMED):
        return Measure([_count(None, declared)], summed=declared.merge == SUMMED)
    return Measure()


def _measure_of_key(declared: Stored, key: str) -> Measure:
    if isinstance(declared.shape, Record):
        inner = declared.shape.fields.get(key)
        return _measure_of_field(inner) if inner else Measure()
    item = declared.shape.item if isinstance(declared.shape, Keyed) else None
    if not isinstance(item, Record):
        return Measure()
    names = [name for name in item.names if item.fields[name].merge == COUNTED]
    return Measure([_count(name, item.fields[name]) for name in names])


@cached
def measure_of(part: str, field: str) -> Measure:
    """Return a `Measure`, which works out how an edit changes the numbers in a saved field.

    For example, `measure_of("crew/ID", "credit")` measures changes to a crew member's credit.
    """
    if field == mergeable_parts.EXISTS:
        return Measure()
    record = mergeable_parts.record_for(part)
    (prefix, _, key) = field.partition("/")
    for name, declared in record.fields.items():
        merge = declared.merge
        if isinstance(merge, EachKey) and merge.prefix == prefix:
            return _measure_of_key(declared, key)
        if isinstance(merge, Together) and merge.name == field and merge.largest_total is not None:
            counts = [
                _count(place, record.fields[member]) for place, member in enumerate(merge.fields)
            ]
            return Measure(counts, merge.largest_total)
        if name == field:
            return _measure_of_field(declared)
    return Measure()
