"""The values, tables and drawings in Space Crew's pages."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
