"""The functions behind the blocks that any game's pages can use."""
