"""The crew screen."""
