"""Fast, repeatable dice for simulated fights.

Each result is a *margin*: one side's dice minus the other's. A side counts as throwing three dice
(216 ways), because a double six adds a third die.

All 216 × 216 outcomes are sorted by margin into a square table. One random byte picks a row, and a
second picks the column. Most rows hold the same margin throughout, so the second byte is seldom
needed.
"""

import hashlib

from jteam.janus.checks import MARGINS
from jteam.typing_compat import Iterator

_ROW = 216
_LOWEST = MARGINS.counts[0][0]
_CASES = b"".join([bytes([margin - _LOWEST]) * cases for margin, cases in MARGINS.counts])
_MARGIN_OF_ROW = [
    _LOWEST + _CASES[start] if _CASES[start] == _CASES[start + _ROW - 1] else None
    for start in range(0, len(_CASES), _ROW)
]


def _random_bytes(seed: str) -> Iterator[bytes]:
    blocks = 0
    while True:
        blocks += 1
        yield hashlib.sha256(f"{blocks}:{seed}".encode()).digest()


def _places_in_a_row(seed: str) -> Iterator[int]:
    for block in _random_bytes(seed):
        yield from [byte for byte in block if byte < _ROW]


def seeded_margins(seed: str) -> Iterator[int]:
    """Yield an endless series of random margins, each one side's dice minus the other side's.

    The same `seed` gives the same series on every Python interpreter.
    """
    places = _places_in_a_row("places " + seed)
    margin_of_row = _MARGIN_OF_ROW
    rows = len(margin_of_row)
    for block in _random_bytes("rows " + seed):
        for row in block:
            if row < rows:
                margin = margin_of_row[row]
                yield _LOWEST + _CASES[row * _ROW + next(places)] if margin is None else margin
