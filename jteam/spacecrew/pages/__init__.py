"""Generates the numbers, tables and drawings in Space Crew's rule pages."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
