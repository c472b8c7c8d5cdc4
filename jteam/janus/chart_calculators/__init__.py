"""The calculators on The J Team's odds page, which answer with charts."""

BUNDLE = "charts"
