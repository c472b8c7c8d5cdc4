"""Declares the rulings of the games that come with the package, by importing them."""

__import__("jteam.janus.rulings")
__import__("jteam.spacecrew.rulings")

BUNDLE = "play"  # Every site gets the book's bundle, so that one names no game.
