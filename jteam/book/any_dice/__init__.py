"""Dice of any kind, such as `d20` or `4d6kh3`: their notation, odds, pad and tables of outcomes."""

BUNDLE = "extras"  # Most pages' calculators work without downloading this bundle.
