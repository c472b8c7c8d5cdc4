"""The rules of The J Team (`jteam.janus`) and Space Crew (`jteam.spacecrew`)."""

from jteam.typing_compat import ON_MICROPYTHON

# A program may ask `jteam.rulings` for every switch before it imports a game. A rule page runs on
# MicroPython and downloads only its own game, so there each game is imported when it is needed.
if not ON_MICROPYTHON:
    __import__("jteam.register_builtin_rulings")

BUNDLE = "book"
