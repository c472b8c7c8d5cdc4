"""The blocks and values that our Markdown extension adds to a page."""
