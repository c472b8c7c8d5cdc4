"""What is stored in the browser: campaigns, their logs, undo steps and restore points."""

BUNDLE = "play"
