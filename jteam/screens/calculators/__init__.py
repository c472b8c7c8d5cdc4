"""The add-on that lets a calculator use saved sheets, house modifiers and the log."""
