"""Plays a group fight to its end, as tapping "Roll the round" on the Fight screen would.

Finding the odds takes thousands of fights. For speed, this module keeps plain numbers in lists, and
writes no account of what happens.

It shares its rules with the Fight screen. `who_fights_whom` decides who fights whom. `combat`
and `wounds` give the damage, the penalties and the passing of the initiative.
"""

from jteam.caching import cached
from jteam.janus import checks, combat, who_fights_whom, wounds
from jteam.janus.duels import DAMAGE
from jteam.janus.group_fights.participants import LineUp, Pairing
from jteam.typing_compat import Callable, Iterator

MOST_ROUNDS = 500
"""A fight that lasts this long is left undecided. Blows may land seldom, or never."""

_PENALTIES = [wounds.penalty(boxes) for boxes in range(wounds.DEAD + 1)]


class _Pair:
    """Two fighters who face each other in a simulated fight, as indexes into `LineUp.fighters`.

    Once initiative has been rolled, `first` is the fighter who holds it, and `second` is the other.
    """

    def __init__(self, first: int, second: int) -> None:
        self.first = first
        self.second = second
        self.needs_initiative = True
        self.opening: int | None = None
        self.strikes_back = True


def _resumed(saved: Pairing) -> _Pair:
    pair = _Pair(saved.b, saved.a) if saved.holder == "b" else _Pair(saved.a, saved.b)
    pair.needs_initiative = saved.holder is None
    pair.opening = saved.opening
    pair.strikes_back = not saved.single
    return pair


class Simulation:
    """Simulates a group fight, from the same starting point each time that `play` is run.

    `margins` supplies the dice rolls. Each number is one fighter's dice minus their foe's dice,
    before modifiers.

    After a fight, `boxes` holds each fighter's wounds and `rounds` holds the number of rounds.
    `winner` is "party", "opponents", or "" if the fight was undecided.
    """

    def __init__(self, line_up: LineUp, margins: Iterator[int]) -> None:
        fighters = line_up.fighters
        self._line_up = line_up
        self._margins = margins
        self._first_boxes = [each.boxes for each in fighters]
        self._first_able = [each.can_act for each in fighters]
        self.boxes = list(self._first_boxes)
        self._can_act = list(self._first_able)
        self._attack = [each.attack for each in fighters]
        self._strike = self._make_strike_function()
        self._next_pairs = cached(self._who_fights_next)
        self._needs_pairing = True
        self.rounds = 0
        self.winner = ""

    def play(self) -> Iterator[int]:
        """Simulate the fight once, yielding after each round so that the caller can pause.

        Each value yielded is how many pairs fought in that round, as a measure of the work done.
        """
        self.boxes[:] = self._first_boxes
        self._can_act[:] = self._first_able
        self._needs_pairing = True
        self.rounds = 0
        self.winner = ""
        resumed = [(each, _resumed(each)) for each in self._line_up.pairings]
        if self._line_up.mid_round:
            self._play_round([pair for each, pair in resumed if not each.played])
        pairs = [pair for each, pair in resumed if not each.ending]
        while self.rounds < MOST_ROUNDS:
            if self._needs_pairing:
                pairs = self._pair_afresh(pairs)
                if self.winner:
                    return
            self._play_round(pairs)
            yield len(pairs)

    def _pair_afresh(self, pairs: list[_Pair]) -> list[_Pair]:
        """Return who fights whom next, and set `self.winner` if one side has nobody left.

        A pair is kept if both its fighters can still act. Any fighter left without a foe is given
        one.
        """
        self._needs_pairing = False
        can_act = self._can_act
        kept = [pair for pair in pairs if can_act[pair.first] and can_act[pair.second]]
        paired = tuple([(pair.first, pair.second) for pair in kept])
        self.winner, proposed = self._next_pairs(tuple(can_act), paired)
        return kept + [_Pair(a, b) for a, b in proposed]

    def _who_fights_next(
        self, can_act: tuple[bool, ...], paired: tuple[tuple[int, int], ...]
    ) -> tuple[str, list[tuple[int, int]]]:
        """Return the winning side, if any, and new pairs for the fighters who have no foe.

        The winner is "party" or "opponents", or "" while both sides can fight. A pair is two
        indexes into `LineUp.fighters`.
        """
        size = len(self._line_up.party)
        party = [place for place in range(size) if can_act[place]]
        opponents = [place for place in range(size, len(can_act)) if can_act[place]]
        if not (party and opponents):
            return "party" if party else "opponents", []
        return "", who_fights_whom.propose(party, opponents, paired)

    def _play_round(self, pairs: list[_Pair]) -> None:
        self.rounds += 1
        can_act = self._can_act
        strike = self._strike
        initiative_passes = combat.initiative_passes
        for pair in pairs:
            first = pair.first
            second = pair.second
            if not (can_act[first] and can_act[second]):
                continue
            if pair.needs_initiative:
                first, second = self._roll_initiative(pair)
            opening = pair.opening
            if opening is None:
                opening = strike(first, second)
            else:
                pair.opening = None
            if can_act[second] and pair.strikes_back:
                countered = strike(second, first)
                if countered and initiative_passes(countered, opening):
                    pair.first = second
                    pair.second = first

    def _roll_initiative(self, pair: _Pair) -> tuple[int, int]:
        """Settle who attacks first, and return that fighter and then the other."""
        a = pair.first
        b = pair.second
        lead = self._attack[a] + _PENALTIES[self.boxes[a]]
        lead -= self._attack[b] + _PENALTIES[self.boxes[b]]
        winner = "tie"
        while winner == "tie":
            winner = checks.winner(next(self._margins) + lead)
        if winner == "b":
            pair.first = b
            pair.second = a
        pair.needs_initiative = False
        return pair.first, pair.second

    def _make_strike_function(self) -> Callable[[int, int], int]:
        """Return a function `strike(attacker, defender)` that simulates one attack.

        It takes two fighters' indexes, marks any wounds on the defender, and returns the number of
        wound boxes dealt.
        """
        # A closure is used because MicroPython reads a variable far faster than an attribute.
        margins = self._margins
        boxes = self.boxes
        attack = self._attack
        defence = [each.defence for each in self._line_up.fighters]
        out_at = [each.out_at for each in self._line_up.fighters]
        penalty = _PENALTIES

        def strike(attacker: int, defender: int) -> int:
            margin = next(margins) + attack[attacker] + penalty[boxes[attacker]]
            margin -= defence[defender] + penalty[boxes[defender]]
            if margin <= 0:
                return 0
            dealt = DAMAGE[margin]
            boxes[defender] += dealt
            if boxes[defender] >= out_at[defender]:
                boxes[defender] = min(boxes[defender], wounds.DEAD)
                self._can_act[defender] = False
                self._needs_pairing = True
            return dealt

        return strike
