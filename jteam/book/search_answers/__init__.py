"""Answers a question that is typed in the search box, by filling in a suitable calculator.

The typed text (the *query*) is split into words and numbers (*terms*). Typos are corrected, and the
names of saved characters, skills and the like are found. The terms are then matched against the
phrases of each `Question` that a calculator declares. An interpretation that explains every term is
a *reading*. Each of the best readings is shown as a *card*, a small box with the answer.
"""

BUNDLE = "extras"  # Most pages' calculators work without downloading this bundle.
