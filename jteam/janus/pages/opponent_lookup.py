"""Finds the ready-made opponent that a block on a page names."""

from jteam import parsing
from jteam.janus.ready_made_opponents import OPPONENTS, Opponent

__all__ = ["Opponent", "opponent"]


def opponent(key: str) -> Opponent:
    """Return the ready-made opponent with this key, such as "dog", or raise `ValueError`."""
    if key not in OPPONENTS:
        known = parsing.listed(sorted(OPPONENTS), "and")
        raise ValueError(f"there is no opponent called {parsing.quoted(key)}. There are {known}.")
    return OPPONENTS[key]
