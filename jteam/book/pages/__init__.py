"""What a game's tables, drawings, values and blocks are written with."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
