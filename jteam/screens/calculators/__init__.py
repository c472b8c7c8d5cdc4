"""Connects calculators to the open campaign's saved characters, house modifiers and log."""
