"""The fields that The J Team's calculators, screens and sheets share, such as Wound boxes."""

from jteam import fields, limits, words
from jteam.caching import cached
from jteam.fields import Choice, Line, Number
from jteam.janus import checks, fatigue, wounds
from jteam.janus.stats import Stats, parse_call

STAT_LINE = Line("Stat line", cached(Stats.parse))
CALL: Line[tuple[str, ...]] = Line("Call", cached(parse_call), ", ".join)
WOUNDS = Number("Wound boxes", 0, wounds.DEAD)
SHORT = Number("Short-term", 0, fatigue.LEVELS)
LONG = Number("Long-term", 0, fatigue.LEVELS)
XP = Number("Experience", 0, limits.XP)
ALIKE = Number("The number of one kind", 1, limits.ALIKE)
MODIFIER = fields.modifier()
_TARGETS = [(d, f"{words.capital(d)} {checks.TARGETS[d]}+") for d in checks.DIFFICULTIES]
DIFFICULTY = Choice("Difficulty", _TARGETS, blank="medium")
_OUTCOMES = (("success", "Success"), ("unusual", "Unusual success"), ("failure", "Failure"))
HEAD_TO_HEAD = {"a": "Wins", "tie": "Ties", "b": "Loses"}
UNDECIDED = "undecided"
"""The outcome of real boxcars that still lack their extra die."""
OUTCOME = Choice(
    "Outcome", _OUTCOMES + tuple(sorted(HEAD_TO_HEAD.items())) + ((UNDECIDED, "Undecided boxcars"),)
)

_BOXCARS_TITLES = ("Extra die", "Automatic", "Unusual")
BOXCARS = Choice("On boxcars", list(zip(checks.BOXCARS_OPTIONS, _BOXCARS_TITLES)))
