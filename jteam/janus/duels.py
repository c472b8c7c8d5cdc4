"""Calculates each side's chance of winning a one-on-one fight, and the fight's mean length.

A *position* is the two sides' wound totals. Wounds only grow, so each position depends on worse
ones and on itself (a round with no damage). Working back from the worst solves them all in one
pass. Only floating point limits the result.

The stages: `blow` says what one attack can do; `positions` gives each position its two attacks; an
`Expectation` works back through them; and `fight_odds` looks up the fight's current position.
"""

from jteam import parsing
from jteam.hints import Iterator, TypeAlias
from jteam.immutable_value import Value
from jteam.janus import checks, combat, wounds
from jteam.janus.checks import SIDES, Side
from jteam.janus.combat import Fight, Fighter

# The chance of no damage, then (distance moved, chance) for each amount of damage.
Blow: TypeAlias = "tuple[float, list[tuple[int, float]]]"
Position: TypeAlias = "tuple[int, Blow, Blow]"

OUT = wounds.INCAPACITATED
WIDTH = OUT + 17  # a position is a's boxes * WIDTH + b's; no one blow carries b's past this
STEP = {"a": WIDTH, "b": 1}
PENALTIES = [wounds.penalty(boxes) for boxes in range(OUT)]
_ALL_BUT_CERTAIN = 1 - 1e-15  # so that rounding never turns a long shot into no chance
_KEPT_SOLUTIONS = 24

_blows: "dict[tuple[int, str], Blow]" = {}
_initiative: dict[int, list[float]] = {}
_solutions: "dict[tuple[int, int], list[Expectation]]" = {}


class Duel(Value):
    """The odds of a fight: the `chance` that side a wins, and the `other_chance` that b does.

    `rounds` is the mean number of rounds still to come.

    If neither side can land a blow, both chances are 0, `stalemate` is 1 and `rounds` is infinite.
    Any other fight ends sooner or later, because a blow that lands makes the next one easier.
    """

    def __init__(self, won: float, lost: float, rounds: float) -> None:
        endless = rounds == float("inf")
        whole = 1.0 if endless else won + lost
        self.chance = min(won / whole, _ALL_BUT_CERTAIN if lost or endless else 1.0)
        self.other_chance = min(lost / whole, _ALL_BUT_CERTAIN if won or endless else 1.0)
        self.stalemate = max(0.0, 1 - won - lost) if endless else 0.0
        self.rounds = rounds


def blow(lead: int, target: str) -> "Blow":
    """Return the chance that an attack on side `target` misses, and a list of its possible hits.

    `lead` is the attack's modifier minus the defence's. Each hit is (distance, chance). Both sides'
    wounds are packed into one index, and the distance is what the hit adds to that index.
    """
    if (lead, target) not in _blows:
        odds = combat.damage_odds(lead)
        moves = [(boxes * STEP[target], cases / odds.out_of) for boxes, cases in odds.counts]
        _blows[lead, target] = (0.0, moves) if moves[0][0] else (moves[0][1], moves[1:])
    return _blows[lead, target]


def positions(lead_a: int, lead_b: int) -> "list[Position]":
    """Return (position, a's attack, b's attack) for each state in which both sides can act.

    A position is both sides' wound totals, packed into one index. The most wounded come first.
    `lead_a` is a's attack modifier minus b's defence, before wounds, and `lead_b` is the reverse.
    """
    edges = range(wounds.WORST_PENALTY, 1 - wounds.WORST_PENALTY)
    by_a = {edge: blow(lead_a + edge, "b") for edge in edges}
    by_b = {edge: blow(lead_b - edge, "a") for edge in edges}
    table = []
    for a in range(OUT - 1, -1, -1):
        for b in range(OUT - 1, -1, -1):
            edge = PENALTIES[a] - PENALTIES[b]
            table.append((a * WIDTH + b, by_a[edge], by_b[edge]))
    return table


def leads(fight: Fight) -> tuple[int, int]:
    """Return (a's attack minus b's defence, b's attack minus a's defence), ignoring wounds."""
    return fight.a.attack - fight.b.defence, fight.b.attack - fight.a.defence


def initiative_chances(fight: Fight) -> list[tuple[Side, float]]:
    """Return each side's chance of holding the initiative, once ties are rolled again."""
    if fight.holder:
        return [(fight.holder, 1.0)]
    a = fight.a
    b = fight.b
    lead = a.attack + PENALTIES[a.boxes] - b.attack - PENALTIES[b.boxes]
    if lead not in _initiative:
        _initiative[lead] = [float(checks.lead_chance(lead, side)) for side in "ab"]
    decided = sum(_initiative[lead])
    return [(side, wins / decided) for side, wins in zip(SIDES, _initiative[lead]) if wins]


class Expectation:
    """A table of one average result of a fight, for every pair of wound totals.

    The result is a score: `per_round` for each round, plus `a_wins` or `b_wins` when the fight
    ends. So scoring 1 for a's win alone gives a's chance of winning, and scoring 1 a round gives
    the fight's mean length.

    For each holder of the initiative, the score is kept for three moments: the `start` of a round,
    and before the counterattack, `after_hit` or `after_miss`.
    """

    def __init__(self, table: "list[Position]", a_wins: float, b_wins: float, per_round: float):
        ended = [a_wins] * (OUT * WIDTH) + [b_wins] * ((WIDTH - OUT) * WIDTH)
        self.start = {side: list(ended) for side in SIDES}
        self.after_hit = {side: list(ended) for side in SIDES}
        self.after_miss = {side: list(ended) for side in SIDES}
        self._per_round = per_round
        self._once_countered = {
            side: [self.start[next_holder(side, opening)] for opening in (1, 0)] for side in SIDES
        }
        for here, by_a, by_b in table:
            self._solve_round(here, "a", by_a, by_b)
            self._solve_round(here, "b", by_b, by_a)

    def _solve_round(self, here: int, holder: Side, attack: "Blow", counter: "Blow") -> None:
        """Calculate and store one entry of the table, such as a's chance of winning from `here`.

        `here` encodes both sides' wound totals, and `holder` has the initiative. Every entry with
        more wounds must have been calculated already.
        """
        misses, hits = attack
        counter_misses, counter_hits = counter
        after_hit = self.after_hit[holder]
        traded, turned = self._once_countered[holder]

        # A counterattack that lands ends the round in a worse position.
        both_hit = only_counter = 0.0
        for distance, chance in counter_hits:
            both_hit += chance * traded[here + distance]
            only_counter += chance * turned[here + distance]

        # So does an attack that lands. The tests for zero keep 0 * infinity out of the sums.
        score = self._per_round + (misses * only_counter if misses else 0.0)
        for distance, chance in hits:
            score += chance * after_hit[here + distance]

        # Two misses start the same round again, which a division accounts for.
        progress = 1 - misses * counter_misses
        if progress:
            score /= progress
        else:
            score = float("inf") if self._per_round else 0.0

        self.start[holder][here] = score
        no_counter = counter_misses * score if counter_misses else 0.0
        after_hit[here] = both_hit + no_counter
        self.after_miss[holder][here] = only_counter + no_counter

    def at(self, fight: Fight, holders: list[tuple[Side, float]]) -> float:
        """Look up this table's result, such as a's chance of winning, for a fight in progress.

        `holders` pairs each side with its chance of having the initiative, and weights the result.
        """
        if fight.opening is None:
            moment = self.start
        else:
            moment = self.after_hit if fight.opening else self.after_miss
        here = fight.a.boxes * WIDTH + fight.b.boxes
        return sum([chance * moment[holder][here] for holder, chance in holders])


def next_holder(holder: Side, opening: int) -> Side:
    """Return who holds the initiative after a counterattack that deals damage.

    `holder` had the initiative, and `opening` is 0 only if their own attack dealt no damage.
    """
    return combat.OTHER[holder] if combat.initiative_passes(dealt=1, took=opening) else holder


def forget() -> None:
    """Empty this module's caches, so that a benchmark times the whole calculation."""
    _blows.clear()
    _initiative.clear()
    _solutions.clear()


def solving(fight: Fight) -> Iterator[None]:
    """Calculate a fight's odds and cache them for `fight_odds`.

    This generator yields between stages of the work, so that the page can stay responsive.
    """
    key = leads(fight)
    if key in _solutions:
        return
    table = positions(*key)
    parts = []
    # Losing is solved apart from winning, so that a tiny chance is not lost in 1 - chance.
    for a_wins, b_wins, per_round in ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)):
        yield None
        parts.append(Expectation(table, a_wins, b_wins, per_round))
    if len(_solutions) >= _KEPT_SOLUTIONS:
        _solutions.clear()
    _solutions[key] = parts


def fight_odds(fight: Fight) -> Duel:
    """Return the odds of a fight as it stands, even in the middle of a round."""
    parsing.of_kind("The fight", fight, Fight)
    if not fight.a.can_act and not fight.b.can_act:
        raise ValueError("Both sides are out of the fight already, so nobody can win it.")
    if fight.over:
        return Duel(float(fight.a.can_act), float(fight.b.can_act), 0.0)
    holders = initiative_chances(fight)
    for _ in solving(fight):
        pass
    won, lost, rounds = [part.at(fight, holders) for part in _solutions[leads(fight)]]
    return Duel(won, lost, rounds)


def duel(a: int, b: int, wounds_a: int = 0, wounds_b: int = 0, holder: Side | None = None) -> Duel:
    """Return the odds of a fight between modifiers `a` and `b`, until one side is incapacitated.

    Examples:
        >>> odds = duel(1, 0)
        >>> round(odds.chance, 6), round(odds.rounds, 6)
        (0.8691, 11.446641)
    """
    return fight_odds(Fight(Fighter(a, boxes=wounds_a), Fighter(b, boxes=wounds_b), holder))
