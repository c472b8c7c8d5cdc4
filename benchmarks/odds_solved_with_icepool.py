"""Solves two of The J Team's odds problems with icepool, sharing no code with `jteam`."""

from typing import Any

import icepool  # type: ignore[import-untyped]

_INCAPACITATED = 15


def _rows(points: int) -> int:
    """Return how many rows of a pyramid these points fill, where row n holds n points."""
    return max(n for n in range(20) if n * (n + 1) // 2 <= max(points, 0))


def _margin() -> Any:
    """Return an icepool die for one 2d6 roll minus another. A double six adds a third die."""
    roll = (2 @ icepool.d6).map({12: 12 + icepool.d6})
    return roll - roll


def attack(attacker: int, defender: int) -> list[float]:
    """Return the chance of each amount of damage from one attack."""
    damage = (_margin() + attacker - defender).map(_rows)
    return [float(chance) for chance in damage.probabilities()]


def duel(a: int, b: int) -> list[float]:
    """Return the first side's chance of winning, from icepool's solver for absorbing chains."""
    margin = _margin()
    blows = {lead: (margin + lead).map(_rows) for lead in range(-abs(a - b) - 4, abs(a - b) + 5)}

    def strike(lead: int, own: int, theirs: int) -> Any:
        return blows[lead - _rows(own) + _rows(theirs)]

    def play_round(holder: int, mine: int, theirs: int) -> Any:
        """Play one round, and return the next state of the duel.

        A state is the side that has the initiative, that side's wounds, and the other side's
        wounds.
        """
        if max(mine, theirs) >= _INCAPACITATED:
            return holder, mine, theirs
        lead = b - a if holder else a - b

        def counter(dealt: int) -> Any:
            if theirs + dealt >= _INCAPACITATED:
                return holder, 0, _INCAPACITATED

            def end_round(back: int) -> tuple[int, int, int]:
                if mine + back >= _INCAPACITATED:
                    return 1 - holder, 0, _INCAPACITATED
                if back and not dealt:
                    return 1 - holder, theirs, mine + back
                return holder, mine + back, theirs + dealt

            return strike(-lead, theirs + dealt, mine).map(end_round)

        return strike(lead, mine, theirs).map(counter)

    start = (margin + a - b).reroll([0], depth="inf").map(lambda lead: (int(lead < 0), 0, 0))
    ended = start.map(play_round, star=True, repeat="inf")
    return [float(ended.probability((0, 0, _INCAPACITATED)))]
