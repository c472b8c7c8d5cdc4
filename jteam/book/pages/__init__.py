"""Helpers for a game to write the tables, drawings, values and Markdown blocks on its pages."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
