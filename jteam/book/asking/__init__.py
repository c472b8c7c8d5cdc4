"""Answers a question that is typed in search, through the calculator that declares it.

A query is split into terms, its spelling is mended, and any saved names in it are found.
Each question's phrases are then matched against the terms. A way of accounting for every term
is a *reading*, and each of the best readings becomes a card.
"""

BUNDLE = "extras"  # Most pages' calculators work without downloading this bundle.
