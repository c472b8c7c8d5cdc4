"""The table's own rules, wherever they are shown or written."""
