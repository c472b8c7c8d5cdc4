"""The play screens."""
