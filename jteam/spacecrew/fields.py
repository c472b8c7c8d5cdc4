"""The counts that Space Crew's calculators, screens and sheets share."""

from jteam import limits
from jteam.fields import Number

HARM = Number("Harm", 0, limits.TOTAL)
STRESS = Number("Stress", 0, limits.TOTAL)
JADED = Number("Jaded", 0, limits.TOTAL)
CREDIT = Number("Credit", 0, limits.CREDIT)
COUNTS = {"harm": HARM, "stress": STRESS, "jaded": JADED, "credit": CREDIT}
