"""The rules of The J Team (`jteam.janus`) and Space Crew (`jteam.spacecrew`)."""

import sys

# A program may ask `jteam.rulings` for every switch before it imports a game. A rule page runs on
# MicroPython and downloads only its own game, so there each game is imported when it is needed.
if sys.implementation.name != "micropython":
    __import__("jteam.janus.rulings")
    __import__("jteam.spacecrew.rulings")

BUNDLE = "book"
