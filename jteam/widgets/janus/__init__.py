"""The J Team's calculators."""
