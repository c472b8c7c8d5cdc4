"""Importing a backup or a shared link: finding which campaign it belongs to, and updating that."""

BUNDLE = "campaign-screens"
