"""Rolls a random character's stats.

This is the site's own addition. The game's rules have players choose their stats.
"""

from jteam.dice import FACES, Die
from jteam.janus.stats import PAIRS, Stats, sheet


def _pick(count: int, die: Die) -> int:
    """Roll `die` to pick a number from 0 to `count` - 1, each equally likely.

    The six faces may not divide evenly among the numbers, so any spare face is rerolled. For
    example, a `count` of 4 rerolls a 5 or a 6.
    """
    fair_faces = len(FACES) - len(FACES) % count
    face = die()
    while face > fair_faces:
        face = die()
    return (face - 1) % count


def random_character(die: Die) -> Stats:
    """Roll a random character's stats. Every legal set of stats is equally likely."""
    pairs = list(PAIRS)
    best_first = []
    while len(pairs) > 1:
        pair = pairs.pop(_pick(len(pairs), die))
        best_first.append(pair[_pick(len(pair), die)])
    return sheet(*best_first)
