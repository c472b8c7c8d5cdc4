"""Imports a backup file or a shared link into the campaign that it belongs to."""

BUNDLE = "campaign-screens"
