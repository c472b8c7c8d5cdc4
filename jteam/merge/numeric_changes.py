"""Describes an edit to a saved value as a list of numbers, so edits can be added up.

The list has the form [hash change, amount, amount, ...]. Each amount says how much one number in
the value rose or fell. For example, gaining 5 credit is [0, 5].

The hash change covers everything that cannot be subtracted, such as a name. For a renaming, it is
the new name's hash minus the old name's hash. It is 0 if only the amounts changed.

An edit and its undoing add up to all zeros, which counts as no change.
"""

import binascii
import hashlib

from jteam.caching import cached
from jteam.fields import Number
from jteam.merge import mergeable_parts
from jteam.play.records import without
from jteam.play.schema import COUNTED, SUMMED, EachKey, Keyed, Record, Stored, Together
from jteam.typing_compat import Any, Sequence, TypeAlias

# The first number is the change in the hash of everything in the unit that is not a count. The
# other numbers are the changes in each of its counts.
Change: TypeAlias = "list[int]"
# Where a count is in the unit's value (None if it is the whole value), and its limits.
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
    """Return how much an edit added to each of a value's numbers, such as a skill's xp.

    An edit is stored as a list. Its first item tracks changes to anything that is not a number,
    such as a name. The other items are the amounts added, and only they are returned.

    For example, [0, 5] is a gain of 5 and gives [5]. None gives [].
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
    """Return a number that stands for an edit: the new value's hash minus the old one's.

    Undoing the edit gives the same number with the opposite sign, so the two add up to zero. Lists
    and dicts are compared item by item, and the results are added together.
    """
    if not isinstance(old, (dict, list)) and not isinstance(new, (dict, list)):
        return _hash(path, new) - _hash(path, old)
    old_parts = _by_key(old)
    new_parts = _by_key(new)
    total = 0
    for key in set(old_parts) | set(new_parts):
        if key not in _NOT_COMPARED and old_parts.get(key) != new_parts.get(key):
            total += _hash_change(old_parts.get(key), new_parts.get(key), f"{path}/{key}")
    return total


class Measure:
    """Expresses an edit to a saved value as numbers, so that edits can be added up.

    For example, raising a skill from 2 xp to 7 xp counts as +5.

    Args:
        counts: A pair (where to find it, allowed range) for each number in the value. A number is
            found by a dict key, such as "xp", or by a list index. Give None as the key if the whole
            value is a number, such as a crew member's money.
        largest_total: The most that the value's numbers may add up to, or None for no limit.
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
        """Return `value` without the numbers that a merge can add up.

        For example, a skill keeps its name but loses its xp. Return None if the whole value is such
        a number, or a list of such numbers.
        """
        if not self.counts:
            return value
        names = [str(place) for place, _ in self.counts]
        return without(value, *names) if isinstance(value, dict) else None

    def change(self, old: object, new: object) -> Change:
        """Return the difference between two versions of a value, as a list of numbers.

        For example, a skill that gains 5 xp and keeps its name gives [0, 5].

        The first item covers everything that cannot be added up, such as the name. It is 0 if none
        of that has changed, and otherwise a difference of hashes. Each later item is how much one
        number, such as the xp, rose or fell.
        """
        counted = subtract(self.amounts(new), self.amounts(old))
        return [_hash_change(self._without_counts(old), self._without_counts(new))] + counted

    def with_amounts(self, value: Any, amounts: list[int]) -> object:
        """Return `value` with its numbers, such as a skill's xp, replaced by `amounts`.

        An amount that is outside its allowed range is raised or lowered to fit.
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
    item = field.shape.item if isinstance(field.shape, Keyed) else None
    if not isinstance(item, Record):
        return Measure()
    names = [name for name in item.names if item.fields[name].merge == COUNTED]
    return Measure([_count(name, item.fields[name]) for name in names])


@cached
def measure_of(subject: str, unit: str) -> Measure:
    """Return the `Measure` for one field, which works out how much an edit changed it.

    `subject` says what the field belongs to, such as "crew/ID" for the crew member with that id.
    `unit` is the field's name, such as "credit".
    """
    if unit == mergeable_parts.EXISTS:
        return Measure()
    record = mergeable_parts.record_for(subject)
    (prefix, _, key) = unit.partition("/")
    for name, field in record.fields.items():
        merge = field.merge
        if isinstance(merge, EachKey) and merge.prefix == prefix:
            return _measure_of_key(field, key)
        if isinstance(merge, Together) and merge.name == unit and merge.largest_total is not None:
            counts = [_count(place, record.fields[part]) for place, part in enumerate(merge.fields)]
            return Measure(counts, merge.largest_total)
        if name == unit:
            return _measure_of_field(field)
    return Measure()
