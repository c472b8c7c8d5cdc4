"""Reading the log back: grouping it by evening of play, summing up each evening, and exporting."""

BUNDLE = "campaign-screens"
