"""The fields that Space Crew's calculators, screens and sheets share, such as Harm."""

from jteam import input_limits
from jteam.fields import Flag, Number
from jteam.spacecrew.costs import LEVELS

HARM = Number("Harm", 0, input_limits.TOTAL)
STRESS = Number("Stress", 0, input_limits.TOTAL)
JADED = Number("Jaded", 0, input_limits.TOTAL)
CREDIT = Number("Credit", 0, input_limits.CREDIT)
COUNTS = {"harm": HARM, "stress": STRESS, "jaded": JADED, "credit": CREDIT}
LEVEL = Number("Lifestyle level", LEVELS[0], LEVELS[-1])
ANSWERS_FOR_NPCS = Flag("I answer for a crew with NPCs in it")
