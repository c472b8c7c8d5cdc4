"""Charts, and the calculators that take many sums to draw them."""

BUNDLE = "charts"
