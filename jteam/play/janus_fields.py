"""The fields that only The J Team's play screens and stored records use."""

from jteam import input_limits
from jteam.fields import Choice, Flag, Number, Text
from jteam.play.common_records import Holder, PlayedBy

SIDE: Choice[PlayedBy] = Choice("Played by", (("player", "A player"), ("opponent", "The SG")))
HERO = Flag("Hero")
SKILL = Text("Skill", input_limits.NAME, required=True)
SITUATION = Number("Bonus or penalty", -input_limits.SITUATION, input_limits.SITUATION)
ALIKE = Number("The number of one kind", 1, input_limits.ALIKE)
HOLDER: Choice[Holder] = Choice("Initiative", (("none", "Not rolled"), ("a", "A"), ("b", "B")))
