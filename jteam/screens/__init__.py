"""The play screens, and everything else in a page that uses a saved campaign."""

BUNDLE = "play"
