"""What play adds to the site's pages: its screens, house rules and ready-made games."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
