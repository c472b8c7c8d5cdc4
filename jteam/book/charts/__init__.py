"""Charts, and the calculators that work out many cases in order to draw them."""

BUNDLE = "charts"
