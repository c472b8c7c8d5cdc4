"""Generates the numbers, tables and drawings in The J Team's rule pages."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
