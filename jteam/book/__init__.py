"""The framework for the rule pages' calculators: their forms, controls, charts and links.

Nothing in this package depends on a particular game, or on a saved campaign.
"""
