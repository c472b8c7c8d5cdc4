"""A sample crew that is ready to play. The original rules do not say how to make a character."""

from jteam.spacecrew.moves import STATS

SHIP = "Second Mortgage"
CREDIT = 8
NPCS = ("Pocket",)
PEOPLE = [
    (name, role, dict(zip(STATS, scores + (0,) * len(STATS))))
    for name, role, scores in (
        ("Vesper", "the captain, who owes money in every port", (2, 0, 0, -1, 1)),
        ("Juno", "the pilot, who talks to the engines", (1, 2, -1, 0, 0)),
        ("Bram", "the mechanic, who does all the heavy lifting", (-1, 0, 2, 1, 0)),
        ("Odile", "the negotiator, who believes every sad story", (1, -1, 0, 2, 0)),
        ("Tam", "the deckhand, who has a cousin on every station", (0, 1, -1, 0, 2)),
        ("Pocket", "the cook, who was found in the cargo", (0, -1, 0, 1, 1)),
    )
]
"""Each member's name, role and scores. A stat that a fork adds starts at 0."""
