"""Storing campaigns in the browser, with their logs, undo steps and restore points."""

BUNDLE = "play"
