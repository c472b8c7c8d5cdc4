"""Picking a character's stats with dice. In the rules, a player chooses them."""

from jteam.dice import FACES, Die
from jteam.janus.stats import PAIRS, Stats, sheet


def _pick(count: int, die: Die) -> int:
    """Return a number below `count`. A face that would favour the low numbers is rolled again."""
    fair_faces = len(FACES) - len(FACES) % count
    face = die()
    while face > fair_faces:
        face = die()
    return (face - 1) % count


def random_character(die: Die) -> Stats:
    """Return one of the different characters, each as likely as any other."""
    pairs = list(PAIRS)
    best_first = []
    while len(pairs) > 1:
        pair = pairs.pop(_pick(len(pairs), die))
        best_first.append(pair[_pick(len(pair), die)])
    return sheet(*best_first)
