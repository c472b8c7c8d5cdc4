"""Calculates each side's chance of winning a one-on-one fight, and its mean length.

A *position* is the two sides' wound totals, such as 2 wounds against 3. Wounds never heal during a
fight, so a position's odds depend only on the positions with more wounds. One pass therefore solves
them all, starting with the most wounded. The result is exact, apart from floating-point rounding.

The work has four stages:

- `blow` gives the chance of each amount of damage from one attack.
- `positions` lists those chances for both sides, in every position.
- `Expectation` works out a side's chance of winning, or the rounds left, from every position.
- `fight_odds` looks up the position that the fight is in now.
"""

from jteam import limits, parsing
from jteam.caching import cache_latest
from jteam.immutable_value import Value
from jteam.janus import checks, combat, wounds
from jteam.janus.checks import SIDES, Side
from jteam.janus.combat import Fight, Fighter
from jteam.typing_compat import TypeAlias

# The chance of no damage, then (distance moved, chance) for each amount of damage.
Blow: TypeAlias = "tuple[float, list[tuple[int, float]]]"
Position: TypeAlias = "tuple[int, Blow, Blow]"
# a's attack minus b's defence, b's attack minus a's defence, and then the wound boxes that put a,
# and b, out of the fight.
Matchup: TypeAlias = "tuple[int, int, int, int]"

BOTH_SIDES_OUT = "Both sides are out of the fight already, so nobody can win it."

OUT = wounds.INCAPACITATED
WIDTH = OUT + 17  # a position is a's boxes * WIDTH + b's; no one blow carries b's past this
STEP = {"a": WIDTH, "b": 1}
PENALTIES = [wounds.penalty(boxes) for boxes in range(OUT)]
_WIDEST_MARGIN = checks.MARGINS.counts[-1][0] + 2 * limits.MODIFIER - wounds.WORST_PENALTY
DAMAGE = [wounds.full_rows(margin) for margin in range(_WIDEST_MARGIN + 1)]
"""The boxes that an attack deals, by the margin that it wins by."""

_ALL_BUT_CERTAIN = 1 - 1e-15  # so that rounding never turns a long shot into no chance
_UNLIKELY = 0.4
_KEPT_SOLUTIONS = 48

_blows: "dict[tuple[int, str], Blow]" = {}
_initiative: dict[int, list[float]] = {}
_solutions: "dict[tuple[Matchup, str], Expectation]" = {}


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
    """Return the odds of one attack, as (chance of no damage, [(damage, chance), ...]).

    `lead` is the attacker's modifier minus the defender's. `target` is the defender, "a" or "b".

    Damage is wound boxes times `STEP[target]`, because both fighters' wounds are packed into one
    number.
    """
    if (lead, target) not in _blows:
        cases_by_boxes = [0] * (DAMAGE[-1] + 1)
        for margin, cases in checks.MARGINS.counts:
            cases_by_boxes[DAMAGE[margin + lead] if margin + lead > 0 else 0] += cases
        out_of = checks.MARGINS.out_of
        # A position is `a_boxes * WIDTH + b_boxes`, so adding a distance to it marks the wounds.
        hits = [
            (boxes * STEP[target], cases / out_of)
            for boxes, cases in enumerate(cases_by_boxes)
            if boxes and cases
        ]
        _blows[lead, target] = (cases_by_boxes[0] / out_of, hits)
    return _blows[lead, target]


@cache_latest
def positions(matchup: Matchup) -> "list[Position]":
    """List the odds of each fighter's attack, for every pair of wound totals in a fight.

    Each item is (position, odds of a's attack, odds of b's attack). `blow` describes the odds. A
    position is both wound totals as one integer: `a_boxes * WIDTH + b_boxes`.

    The list runs from the highest position to the lowest. It omits positions where a fighter is
    out.
    """
    lead_a, lead_b, out_a, out_b = matchup
    edges = range(wounds.WORST_PENALTY, 1 - wounds.WORST_PENALTY)
    by_a = {edge: blow(lead_a + edge, "b") for edge in edges}
    by_b = {edge: blow(lead_b - edge, "a") for edge in edges}
    table = []
    for a in range(out_a - 1, -1, -1):
        for b in range(out_b - 1, -1, -1):
            edge = PENALTIES[a] - PENALTIES[b]
            table.append((a * WIDTH + b, by_a[edge], by_b[edge]))
    return table


def matchup_of(fight: Fight) -> Matchup:
    """Return the four numbers that decide a fight's odds, apart from wounds and initiative.

    For the fighters `a` and `b`, the numbers are:

    1. `a`'s attack minus `b`'s defence.
    2. `b`'s attack minus `a`'s defence.
    3. How many wound boxes put `a` out of the fight.
    4. How many wound boxes put `b` out of the fight.
    """
    a = fight.a
    b = fight.b
    return a.attack - b.defence, b.attack - a.defence, a.out_at, b.out_at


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
    """A table of predictions for a duel, for every combination of the fighters' wounds.

    `goal` says what to predict: "a" or "b" for that fighter's chance of winning, or "rounds" for
    the mean number of rounds left. Call `at` to look up a prediction.
    """

    def __init__(self, matchup: Matchup, goal: str) -> None:
        out_a = matchup[2]
        ended = [float(goal == "a")] * (out_a * WIDTH)
        ended += [float(goal == "b")] * ((WIDTH - out_a) * WIDTH)
        # There is a table for each moment in a round: before the first attack, after it hits, and
        # after it misses. `start["a"][2 * WIDTH + 3]` is the prediction when a attacks first and
        # has 2 wound boxes marked, while b has 3.
        self.start = {side: ended.copy() for side in SIDES}
        self.after_hit = {side: ended.copy() for side in SIDES}
        self.after_miss = {side: ended.copy() for side in SIDES}
        self._solve(positions(matchup), per_round=float(goal == "rounds"))

    def _solve(self, table: "list[Position]", per_round: float) -> None:
        """Fill in the predictions for every combination of wounds in `table`.

        `per_round` is what each round adds to a prediction: 1 when counting the rounds left, or 0
        for a chance of winning.
        """
        # The suffix `_a` or `_b` says which fighter attacks first in the round.
        start_a, start_b = [self.start[side] for side in SIDES]
        after_hit_a, after_hit_b = [self.after_hit[side] for side in SIDES]
        after_miss_a, after_miss_b = [self.after_miss[side] for side in SIDES]
        # A counterattack that lands leads to a new round, and the rules say who then goes first.
        traded_a, traded_b = [self.start[next_holder(side, opening=1)] for side in SIDES]
        turned_a, turned_b = [self.start[next_holder(side, opening=0)] for side in SIDES]

        # The worst wounds must come first, as each result depends on those for worse wounds.
        for here, (a_misses, a_hits), (b_misses, b_hits) in table:
            # A blow by a is the attack in a's round, and the counterattack in b's.
            attack_a = both_hit_b = only_counter_b = 0.0
            for distance, chance in a_hits:
                there = here + distance
                attack_a += chance * after_hit_a[there]
                both_hit_b += chance * traded_b[there]
                only_counter_b += chance * turned_b[there]
            attack_b = both_hit_a = only_counter_a = 0.0
            for distance, chance in b_hits:
                there = here + distance
                attack_b += chance * after_hit_b[there]
                both_hit_a += chance * traded_a[there]
                only_counter_a += chance * turned_a[there]

            # Two misses start the same round again, which a division accounts for.
            progress = 1 - a_misses * b_misses
            if progress:
                score_a = (per_round + a_misses * only_counter_a + attack_a) / progress
                score_b = (per_round + b_misses * only_counter_b + attack_b) / progress
            else:
                score_a = score_b = float("inf") if per_round else 0.0

            start_a[here] = score_a
            start_b[here] = score_b
            no_counter_a = b_misses * score_a
            no_counter_b = a_misses * score_b
            after_hit_a[here] = both_hit_a + no_counter_a
            after_hit_b[here] = both_hit_b + no_counter_b
            after_miss_a[here] = only_counter_a + no_counter_a
            after_miss_b[here] = only_counter_b + no_counter_b

    def at(self, fight: Fight, holders: list[tuple[Side, float]]) -> float:
        """Return the chance of winning, or the mean rounds left, for `fight` as it stands.

        `holders` gives each side's chance of having the initiative, such as
        [("a", 0.6), ("b", 0.4)].
        """
        if fight.opening is None:
            moment = self.start
        else:
            moment = self.after_hit if fight.opening else self.after_miss
        here = fight.a.boxes * WIDTH + fight.b.boxes
        return sum([chance * moment[holder][here] for holder, chance in holders])


def next_holder(holder: Side, opening: int) -> Side:
    """Return who has the initiative next, after a round in which the counterattack hit.

    `holder` had the initiative, and so attacked first, dealing `opening` damage. They lose the
    initiative only if that damage was 0.
    """
    return combat.OTHER[holder] if combat.initiative_passes(dealt=1, took=opening) else holder


def forget() -> None:
    """Empty this module's caches, so that a benchmark times the whole calculation."""
    _blows.clear()
    _initiative.clear()
    _solutions.clear()


def _expectation(matchup: Matchup, goal: str) -> Expectation:
    if (matchup, goal) not in _solutions:
        if len(_solutions) >= _KEPT_SOLUTIONS:
            _solutions.clear()
        _solutions[matchup, goal] = Expectation(matchup, goal)
    return _solutions[matchup, goal]


def fight_odds(fight: Fight) -> Duel:
    """Return the odds of a fight as it stands, even in the middle of a round."""
    parsing.of_kind("The fight", fight, Fight)
    if not fight.a.can_act and not fight.b.can_act:
        raise ValueError(BOTH_SIDES_OUT)
    if fight.over:
        return Duel(float(fight.a.can_act), float(fight.b.can_act), 0.0)
    holders = initiative_chances(fight)
    matchup = matchup_of(fight)
    rounds = _expectation(matchup, "rounds").at(fight, holders)
    if rounds == float("inf"):
        return Duel(0.0, 0.0, rounds)

    # Solve for the weaker side. If they are unlikely to win, subtract their chance from 1 to get
    # the stronger side's. A small chance is never found that way, as rounding would lose it.
    weaker, stronger = SIDES if matchup[0] < matchup[1] else ("b", "a")
    wins = {weaker: _expectation(matchup, weaker).at(fight, holders)}
    if wins[weaker] < _UNLIKELY:
        wins[stronger] = 1 - wins[weaker]
    else:
        wins[stronger] = _expectation(matchup, stronger).at(fight, holders)
    return Duel(wins["a"], wins["b"], rounds)


def duel(a: int, b: int, wounds_a: int = 0, wounds_b: int = 0, holder: Side | None = None) -> Duel:
    """Return the odds of a fight between modifiers `a` and `b`, until one side is incapacitated.

    Examples:
        >>> odds = duel(1, 0)
        >>> round(odds.chance, 6), round(odds.rounds, 6)
        (0.8691, 11.446641)
    """
    return fight_odds(Fight(Fighter(a, boxes=wounds_a), Fighter(b, boxes=wounds_b), holder))
