"""The panels that preview and import a backup or a shared link."""

BUNDLE = "campaign-screens"
