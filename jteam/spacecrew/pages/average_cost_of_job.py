"""Estimates the credit that a crew spends on an average job, so that the MC can set the pay.

The estimate rests on assumptions that are not rules. docs/spacecrew/jobs.md states them.
"""

import math
from dataclasses import dataclass

from jteam import spacecrew
from jteam.spacecrew import costs, moves

TYPICAL_STAT = 1
TYPICAL_LIFESTYLE = costs.LEVELS[len(costs.LEVELS) // 2]
NPCS_ABOARD = 1


@dataclass(frozen=True)
class JobCost:
    """One job's average cost in credit for the whole crew, and the chance that the job pays."""

    healing: float
    lifestyle: int
    chance_of_pay: float

    @property
    def total(self) -> float:
        return self.healing + self.lifestyle

    @property
    def break_even_pay(self) -> int:
        """The least pay for a job that covers the crew's costs in the long run.

        It is more than one job's cost, because a failed job still has costs but pays nothing.
        """
        return math.ceil(self.total / self.chance_of_pay)


def complication_cost() -> float:
    """Return the average cost, in credit, of healing after one complication.

    A complication is a move's bad side effect. This assumes that half cause harm and half cause
    stress.
    """
    harm = spacecrew.healing(harm=spacecrew.COMPLICATIONS["harm"].amount or 0)
    stress = spacecrew.healing(stress=spacecrew.COMPLICATIONS["stress"].amount or 0)
    return (harm.credit + stress.credit) / 2


def roll_cost(move: str, modifier: int = TYPICAL_STAT) -> float:
    """Return what one roll of a move costs the crew on average, in credit spent on healing."""
    chances = spacecrew.move_odds(modifier)
    outcomes = spacecrew.MOVES[move].outcomes
    picks = sum(float(chances[band]) * outcomes[band].picks for band in moves.BANDS)
    return picks * complication_cost()


def average_job(players: int) -> JobCost:
    """Return the average cost of a game session for a crew with this many players.

    It assumes that each player takes one risk, and that the crew rolls for one job and one docking.
    """
    job_modifier = moves.crew_size(players + NPCS_ABOARD)
    healing = players * roll_cost("risky") + roll_cost("job", job_modifier) + roll_cost("docking")

    leader = spacecrew.lifestyle(TYPICAL_LIFESTYLE, npcs=NPCS_ABOARD > 0).total
    others = (players - 1) * spacecrew.lifestyle(TYPICAL_LIFESTYLE).total

    chances = spacecrew.move_odds(job_modifier)
    outcomes = spacecrew.MOVES["job"].outcomes
    chance_of_pay = sum(float(chances[band]) for band in moves.BANDS if outcomes[band].pays)
    return JobCost(healing, leader + others, chance_of_pay)
