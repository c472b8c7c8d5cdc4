"""The party and fight screens."""
