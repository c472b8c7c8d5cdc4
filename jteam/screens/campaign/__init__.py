"""The Log and Campaigns screens."""

BUNDLE = "campaign-screens"
