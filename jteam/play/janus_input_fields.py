"""The labels and allowed values of inputs on The J Team's play screens, such as a skill's name."""

from jteam import limits
from jteam.fields import Choice, Flag, Number, Text
from jteam.play.data_types_for_both_games import Holder, PlayedBy

SIDE: Choice[PlayedBy] = Choice("Played by", (("player", "A player"), ("opponent", "The SG")))
HERO = Flag("Hero")
SKILL = Text("Skill", limits.NAME, required=True)
SITUATION = Number("Bonus or penalty", -limits.SITUATION, limits.SITUATION)
HOLDER: Choice[Holder] = Choice("Initiative", (("none", "Not rolled"), ("a", "A"), ("b", "B")))
