"""The speed of the site, measured in Chromium. Run it with `./run bench`."""
