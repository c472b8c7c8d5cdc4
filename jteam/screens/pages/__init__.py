"""Adds the play screens and their Markdown blocks to the site while it is being built."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
