"""The odds of a fight between two groups, and the calculator that shows them.

This is the site's own addition, because the original rules cover only two fighters.
"""

BUNDLE = "charts"  # Most rule pages do not load this bundle.
