"""The party screen, the fight screen and a player's own page."""
