"""Measures the site's speed in Chromium. Run it with `./run bench`."""
