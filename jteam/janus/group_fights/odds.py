"""The odds of a group fight: exact for one against one, and otherwise simulated."""

import math

from jteam import limits, parsing
from jteam.immutable_value import Value
from jteam.janus import duels, wounds
from jteam.janus.combat import Fight, Fighter
from jteam.janus.group_fights.participants import LineUp, Pairing
from jteam.janus.group_fights.seeded_dice import seeded_margins
from jteam.janus.group_fights.simulation import Simulation
from jteam.typing_compat import Generator, Sequence

FIGHTS = 1_000
SEED = "encounter"

_MOST_FIGHTS = 1_000_000
_FEWEST_FIGHTS = 20
_FIRST_FIGHTS = 100
"""A first estimate is ready after this many fights."""

# Work is counted in turns, where a turn is one pairing's round. A count, unlike a clock, gives the
# same figures on every device.
_TURNS_IN_A_SLICE = 800
_TURNS_FOR_A_FIGHT = 250
"""The budget of turns for each fight. If fights average more, fewer of them are simulated."""

_STANDARD_ERRORS = 1.96  # for a 95% confidence interval


class GroupOdds(Value):
    """The odds of a group fight.

    Attributes:
        chance: The chance that the party wins.
        rounds: The mean number of rounds to come.
        risks: Each party member's chance of ending up incapacitated.
        down: The mean number of party members incapacitated, which is the sum of `risks`.
        fights: How many fights were simulated, or 0 if the odds are exact.
        margin: The margin of error. 19 times in 20, the true chance is this close to `chance`.
        undecided: The share of fights that never end, or were stopped after 500 rounds. These do
            not count as wins for the party.
    """

    def __init__(
        self, chance: float, rounds: float, risks: Sequence[float], undecided: float, fights: int
    ) -> None:
        self.chance = chance
        self.rounds = rounds
        self.risks = tuple(risks)
        self.down = float(sum(risks))
        self.undecided = undecided
        self.fights = fights
        self.margin = _margin_of_error(chance, fights) if fights else 0.0


def _margin_of_error(chance: float, fights: int) -> float:
    """Return the 95% margin of error for a `chance` measured in `fights` simulated fights.

    This uses the Agresti-Coull interval, which stays sound even if one side won every fight.
    """
    padded = (chance * fights + 2) / (fights + 4)
    return abs(padded - chance) + _STANDARD_ERRORS * math.sqrt(padded * (1 - padded) / (fights + 4))


def exact_odds(line_up: LineUp) -> GroupOdds | None:
    """Return a group fight's exact odds, or None if they can only be found by simulation.

    They are exact if the fight is over, or if what is left is an ordinary one-on-one fight.
    """
    party, opponents = line_up.able()
    risks = [float(each.boxes >= wounds.INCAPACITATED) for each in line_up.party]
    if not (party and opponents):
        return GroupOdds(1.0 if party else 0.0, 0.0, risks, undecided=0.0, fights=0)
    if len(party) > 1 or len(opponents) > 1 or len(line_up.pairings) > 1:
        return None
    pair = line_up.pairings[0] if line_up.pairings else Pairing(party[0], opponents[0])
    if pair.single or pair.ending:
        return None

    fighters = line_up.fighters
    duel = duels.fight_odds(Fight(fighters[pair.a], fighters[pair.b], pair.holder, pair.opening))
    won = duel.chance if pair.a in party else duel.other_chance
    risks[party[0]] = duel.other_chance if pair.a in party else duel.chance
    return GroupOdds(won, duel.rounds, risks, undecided=duel.stalemate, fights=0)


class _Tally:
    """Totals of the wins, rounds and incapacitated players in the fights simulated so far."""

    def __init__(self, party_size: int) -> None:
        self.fights = 0
        self._winners = {"party": 0, "opponents": 0, "": 0}
        self._rounds = 0
        self._falls = [0] * party_size

    def add(self, fight: Simulation) -> None:
        self.fights += 1
        self._winners[fight.winner] += 1
        self._rounds += fight.rounds
        for place in range(len(self._falls)):
            if fight.boxes[place] >= wounds.INCAPACITATED:
                self._falls[place] += 1

    def odds(self) -> GroupOdds:
        fights = self.fights
        risks = [falls / fights for falls in self._falls]
        undecided = self._winners[""] / fights
        return GroupOdds(
            self._winners["party"] / fights, self._rounds / fights, risks, undecided, fights
        )


def odds_in_steps(
    line_up: LineUp, fights: int = FIGHTS, seed: str = SEED
) -> "Generator[GroupOdds | None, None, GroupOdds]":
    """Calculate a group fight's odds in a generator, whose return value is the final odds.

    It yields None after each short burst of simulation, so that the caller can do other work. Early
    on, it also yields one rough estimate. If the odds are exact, it returns them without yielding.
    """
    exact = exact_odds(line_up)
    if exact:
        return exact
    fight = Simulation(line_up, seeded_margins(seed))
    tally = _Tally(len(line_up.party))
    turns = 0
    next_pause = _TURNS_IN_A_SLICE
    has_first_estimate = False

    def has_enough_for(wanted: int) -> bool:
        is_slow = tally.fights >= _FEWEST_FIGHTS and turns >= wanted * _TURNS_FOR_A_FIGHT
        return is_slow or tally.fights >= wanted

    while not has_enough_for(fights):
        if not has_first_estimate and has_enough_for(_FIRST_FIGHTS):
            has_first_estimate = True
            yield tally.odds()
        # Setting up a fight is about as much work as a turn for each fighter.
        turns += len(line_up.fighters)
        for pairings in fight.play():
            turns += pairings
            if turns >= next_pause:
                next_pause = turns + _TURNS_IN_A_SLICE
                yield None
        tally.add(fight)
    return tally.odds()


def line_up_odds(line_up: LineUp, fights: int = FIGHTS, seed: str = SEED) -> GroupOdds:
    """Return a group fight's odds, running the whole calculation without pausing."""
    limits.within("The number of fights", fights, 1, _MOST_FIGHTS)
    slices = odds_in_steps(line_up, fights, parsing.as_text("The seed", seed))
    try:
        while True:
            next(slices)
    except StopIteration as finished:
        odds: GroupOdds = finished.value
        return odds


def encounter_odds(
    party: Sequence[Fighter], opponents: Sequence[Fighter], fights: int = FIGHTS, seed: str = SEED
) -> GroupOdds:
    """Return the odds of a fight between two groups, paired as the Fight screen would pair them.

    One against one is exact. A larger fight is played `fights` times with dice from `seed`, or
    fewer times if it is very large or very long. The defaults give the figures that the site shows.

    Examples:
        >>> from jteam.janus import Fighter
        >>> round(encounter_odds([Fighter(1)], [Fighter(0)]).chance, 6)
        0.8691
        >>> odds = encounter_odds([Fighter(0)] * 4, [Fighter(1, gives_up=-2)] * 3)
        >>> odds.chance, odds.fights
        (0.681, 1000)
    """
    line_up = LineUp(party, opponents)
    if not (line_up.party and line_up.opponents):
        raise ValueError("Each side needs at least one fighter.")
    if line_up.able() == ([], []):
        raise ValueError(duels.BOTH_SIDES_OUT)
    return line_up_odds(line_up, fights, seed)
