"""Two copies of one campaign: who changed what, how they differ, and how to make them one.

Nothing here reads or writes storage.
"""

BUNDLE = "play"
