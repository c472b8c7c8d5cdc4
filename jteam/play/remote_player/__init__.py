"""Commands for a player who is away from the table. Only The J Team's play screens load them."""

BUNDLE = "janus-screens"
