"""The J Team's calculators. Every module here declares one or more."""

BUNDLE = "janus-calculators"  # The play screens need the rules, but not these.
