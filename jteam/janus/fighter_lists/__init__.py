"""Reading and writing a typed list of fighters, such as "Guard x2, Captain +2/+1"."""

BUNDLE = "charts"  # Most rule pages do not load this bundle.
