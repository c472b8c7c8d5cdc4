"""Counts a character's wounds, and gives the penalty that the wounds put on every roll.

Wounds are marked in a pyramid of boxes, whose rows have 1 box, 2 boxes, 3 boxes and so on. Each
full row makes the character's condition worse.
"""

from jteam import limits

ROWS = 6
"""The rows of the pyramid. The last two are Incapacitated and Dead, and the rest are penalties."""

PYRAMID = tuple([row * (row + 1) // 2 for row in range(1, ROWS + 1)])
"""For each row, the number of boxes that are marked when that row is full."""

INCAPACITATED = PYRAMID[-2]
DEAD = PYRAMID[-1]
WORST_PENALTY = 2 - ROWS


def full_rows(boxes: int) -> int:
    """Return how many rows `boxes` boxes fill, when the rows hold 1, 2, 3... boxes.

    For example, 5 boxes fill two rows, and 6 boxes fill three.
    """
    limits.whole_number("The boxes", boxes)
    rows = 0
    while boxes > rows:
        rows += 1
        boxes -= rows
    return rows


def checked(boxes: int) -> int:
    return limits.within("Wound boxes", boxes, 0, DEAD)


def penalty(boxes: int) -> int:
    """Return the penalty that this many marked wound boxes put on every roll.

    Each full row of the wound pyramid (1 box, then 2 more, then 3 more, and so on) adds -1, down to
    -4 at the worst.

    Examples:
        >>> [penalty(boxes) for boxes in (0, 2, 4, 10)]
        [0, -1, -2, -4]
    """
    return max(-full_rows(checked(boxes)), WORST_PENALTY)


def out_at(gives_up: int) -> int:
    """Return how many marked wound boxes put a fighter out of the fight.

    `gives_up` is the wound penalty at which the fighter flees or surrenders, such as -2. With 0,
    they fight on until they are incapacitated. Giving up is this site's addition to the original
    rules.

    Examples:
        >>> out_at(-2), out_at(0)
        (3, 15)
    """
    limits.within("Giving up", gives_up, WORST_PENALTY, 0)
    return PYRAMID[-gives_up - 1] if gives_up else INCAPACITATED


def state(boxes: int) -> str:
    """Return someone's state: "normal", "wounded", "incapacitated" or "dead"."""
    if checked(boxes) == DEAD:
        return "dead"
    if boxes >= INCAPACITATED:
        return "incapacitated"
    return "wounded" if boxes else "normal"


def mark(boxes: int, more: int) -> int:
    """Return how many wound boxes are marked after a character takes `more` wounds.

    `boxes` is how many were marked before. The total stops at `DEAD`, the number that kills a
    character.
    """
    return checked(min(checked(boxes) + limits.whole_number("The boxes taken", more), DEAD))
