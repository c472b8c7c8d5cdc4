"""Where `jteam.play.bonuses` finds `in_quotes`."""

from jteam.line_reader import in_quotes

__all__ = ["in_quotes"]
