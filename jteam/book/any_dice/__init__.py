"""Dice of any kind, such as `d20` or `4d6kh3`: notation, odds, roll buttons and outcome tables."""

BUNDLE = "extras"  # Most pages' calculators work without downloading this bundle.
