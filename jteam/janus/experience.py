"""Converts a skill's experience points (xp) to the bonus that it adds to rolls."""

from jteam import limits

STEPS = (3, 6, 10)
"""The xp at which a skill gains each further +1."""


def bonus(xp: int) -> int:
    """Return the bonus for a skill that has `xp` experience points in all.

    Examples:
        >>> [bonus(xp) for xp in (2, 3, 6, 10, 50)]
        [0, 1, 2, 3, 3]
    """
    limits.within("Experience", xp, 0, limits.XP)
    return len([step for step in STEPS if xp >= step])


def to_next_bonus(xp: int) -> int | None:
    """Return how much more xp the next bonus needs, or None if the skill has the top bonus."""
    reached = bonus(xp)
    return STEPS[reached] - xp if reached < len(STEPS) else None
