"""The J Team's calculators, and the search questions that several of them share."""

BUNDLE = "janus-calculators"  # The play screens need the rules, but not these.
