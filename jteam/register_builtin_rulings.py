"""Imports the rulings (decisions about unclear rules) of The J Team and Space Crew.

Importing them adds them to `jteam.rulings.RULINGS`.
"""

__import__("jteam.janus.rulings")
__import__("jteam.spacecrew.rulings")

BUNDLE = "play"  # Every site gets the book's bundle, so that one names no game.
