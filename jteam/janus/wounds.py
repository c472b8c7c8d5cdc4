"""The wound pyramid."""

from jteam import limits

ROWS = 6
"""The last is Dead, the one above it Incapacitated, and each of the others a penalty."""

PYRAMID = tuple([row * (row + 1) // 2 for row in range(1, ROWS + 1)])
"""The boxes marked once each row is full."""

INCAPACITATED = PYRAMID[-2]
DEAD = PYRAMID[-1]
WORST_PENALTY = 2 - ROWS


def full_rows(boxes: int) -> int:
    """The inverse pyramid: the largest n with 1 + 2 + ... + n <= `boxes`."""
    limits.whole_number("The boxes", boxes)
    rows = 0
    while boxes > rows:
        rows += 1
        boxes -= rows
    return rows


def checked(boxes: int) -> int:
    return limits.within("Wound boxes", boxes, 0, DEAD)


def penalty(boxes: int) -> int:
    """The penalty of the deepest full row. It grows no worse once someone cannot act.

    Examples:
        >>> [penalty(boxes) for boxes in (0, 2, 4, 10)]
        [0, -1, -2, -4]
    """
    return max(-full_rows(checked(boxes)), WORST_PENALTY)


def state(boxes: int) -> str:
    """One of "normal", "wounded", "incapacitated" and "dead"."""
    if checked(boxes) == DEAD:
        return "dead"
    if boxes >= INCAPACITATED:
        return "incapacitated"
    return "wounded" if boxes else "normal"


def mark(boxes: int, more: int) -> int:
    """The boxes marked after taking `more`. The pyramid ends at Dead."""
    return checked(min(checked(boxes) + limits.whole_number("The boxes taken", more), DEAD))
