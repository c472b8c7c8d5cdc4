"""The table's house rules, on their own screen and beside the game's rules."""

BUNDLE = "campaign-screens"
