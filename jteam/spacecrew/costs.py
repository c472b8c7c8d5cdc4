"""What lifestyle and healing cost in Space Crew."""

from jteam import limits, parsing
from jteam.immutable_value import Value
from jteam.spacecrew.rulings import NPC_COST, SERVICE, WITHOUT
from jteam.working import Term, Working

LEVELS = (1, 2, 3)
FOR_NPCS = 1

# What it takes to heal one point.
HARM_CREDIT = 1
HARM_DAYS = 1
STRESS_CREDIT = 1
STRESS_HOURS = 1
JADED_DAYS = 1


def lifestyle(level: int, npcs: bool = False) -> Working:
    """Return the credit that someone pays for their lifestyle as a game session opens.

    Pass `npcs=True` if this person is responsible for a crew that includes non-player characters,
    because that costs extra. The result is an itemised sum.

    Examples:
        >>> lifestyle(2, npcs=True).total
        3
    """
    limits.within("The lifestyle level", level, LEVELS[0], LEVELS[-1])
    own = Term("Lifestyle", level, kind="base")
    if parsing.of_kind("npcs", npcs, bool):
        return Working([own, Term("Crew with NPCs", FOR_NPCS)], [NPC_COST])
    return Working([own])


class Downtime(Value):
    """The money and the time that it takes to heal a crew member.

    Attributes:
        credit: The total price.
        days: The days needed to heal their harm.
        hours: The hours needed to heal their stress.
        service_days: The days that they must spend working for others to stop being jaded.
    """

    def __init__(self, price: Working, days: int, hours: int, service_days: int) -> None:
        self.price = price
        self.credit = price.total
        self.days = days
        self.hours = hours
        self.service_days = service_days
        self.rulings = (WITHOUT, SERVICE) if service_days else (WITHOUT,)


def healing(harm: int = 0, stress: int = 0, jaded: int = 0) -> Downtime:
    """Return the money and the time needed to heal these points of harm, stress and jadedness.

    The result gives the price as `credit`. It gives three separate times: `days` for the harm,
    `hours` for the stress, and `service_days` of working for others for the jadedness.

    Examples:
        >>> downtime = healing(harm=2, stress=3, jaded=1)
        >>> downtime.credit, downtime.days, downtime.hours, downtime.service_days
        (5, 2, 3, 1)
    """
    for track, points in (("Harm", harm), ("Stress", stress), ("Jaded", jaded)):
        limits.within(track, points, 0, limits.TOTAL)
    priced = (("Harm", HARM_CREDIT, harm), ("Stress", STRESS_CREDIT, stress))
    price = Working([Term(f"{track}, {each} credit each", each * n) for track, each, n in priced])
    return Downtime(price, harm * HARM_DAYS, stress * STRESS_HOURS, jaded * JADED_DAYS)
