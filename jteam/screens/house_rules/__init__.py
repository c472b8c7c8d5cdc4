"""The widgets that show and edit the players' house rules, on a screen or on a rule page."""

BUNDLE = "campaign-screens"
