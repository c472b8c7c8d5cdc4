"""The values, tables, drawings and blocks in The J Team's pages."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
