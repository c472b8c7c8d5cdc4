"""The crew screen, and a player's own page."""
