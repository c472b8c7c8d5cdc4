"""Taking in a backup or a shared link: where it belongs, and what it changes there."""

BUNDLE = "importing"
