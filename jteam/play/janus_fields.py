"""What each value of a J Team sheet, call or fight can be."""

from jteam import fields, limits, words
from jteam.fields import Choice, Flag, Line, Number, Text
from jteam.janus import checks, fatigue, wounds
from jteam.janus.stats import Stats, parse_call
from jteam.memo import remembered
from jteam.play.common_records import Holder, PlayedBy

STAT_LINE = Line("Stat line", remembered(Stats.parse))
CALL: Line[tuple[str, ...]] = Line("Call", remembered(parse_call), ", ".join)
SIDE: Choice[PlayedBy] = Choice("Played by", (("player", "A player"), ("opponent", "The SG")))
HERO = Flag("Hero")
WOUNDS = Number("Wound boxes", 0, wounds.DEAD)
SHORT = Number("Short-term", 0, fatigue.LEVELS)
LONG = Number("Long-term", 0, fatigue.LEVELS)
SKILL = Text("Skill", limits.NAME, required=True)
XP = Number("Experience", 0, limits.XP)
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
SITUATION = Number("Bonus or penalty", -limits.SITUATION, limits.SITUATION)
ALIKE = Number("The number of one kind", 1, limits.ALIKE)
HOLDER: Choice[Holder] = Choice("Initiative", (("none", "Not rolled"), ("a", "A"), ("b", "B")))
