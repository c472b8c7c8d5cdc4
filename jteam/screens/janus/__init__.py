"""The J Team's play screens: Party, Fight and My character."""

BUNDLE = "janus-screens"
