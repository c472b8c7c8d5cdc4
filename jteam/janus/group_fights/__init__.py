"""The odds of a fight between two groups, and the calculator that shows them. A table aid."""

BUNDLE = "charts"  # Most rule pages do not load this bundle.
