"""Renders the `///` Markdown blocks that any game can use, such as `/// table`."""
