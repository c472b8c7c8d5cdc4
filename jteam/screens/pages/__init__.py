"""Build-time code that puts play screens, house rules and ready-made games into the pages."""

BUNDLE = None  # This runs only while the site is built, so no browser downloads it.
