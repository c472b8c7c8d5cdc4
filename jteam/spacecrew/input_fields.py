"""The fields that Space Crew's calculators, screens and sheets share, such as Harm."""

from jteam import limits
from jteam.fields import Flag, Number
from jteam.spacecrew.costs import LEVELS

HARM = Number("Harm", 0, limits.TOTAL)
STRESS = Number("Stress", 0, limits.TOTAL)
JADED = Number("Jaded", 0, limits.TOTAL)
CREDIT = Number("Credit", 0, limits.CREDIT)
COUNTS = {"harm": HARM, "stress": STRESS, "jaded": JADED, "credit": CREDIT}
LEVEL = Number("Lifestyle level", LEVELS[0], LEVELS[-1])
ANSWERS_FOR_NPCS = Flag("I answer for a crew with NPCs in it")
