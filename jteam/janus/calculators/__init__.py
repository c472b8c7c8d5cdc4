"""The J Team's calculators. Each module declares one or more, or questions that they share."""

BUNDLE = "janus-calculators"  # The play screens need the rules, but not these.
