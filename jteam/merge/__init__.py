"""Comparing two copies of a campaign, working out who changed what, and merging the copies.

Nothing in this package reads or writes storage.
"""

BUNDLE = "play"
