"""Plays a group fight to its end, as tapping "Roll the round" on the Fight screen would.

The odds take thousands of fights, so this keeps plain numbers in lists and describes nothing. The
rules come from where the Fight screen gets them: `pairing` says who fights whom, and `combat` and
`wounds` give the damage, the penalties and the passing of the initiative.
"""

import hashlib

from jteam.hints import Iterator
from jteam.janus import checks, combat, pairing, wounds
from jteam.janus.duels import DAMAGE
from jteam.janus.group_fights.line_up import LineUp, Pairing

MOST_ROUNDS = 500
"""A fight that lasts this long is left undecided. Blows may land seldom, or never."""

_PENALTIES = [wounds.penalty(boxes) for boxes in range(wounds.DEAD + 1)]
_TOTALS = [rolled.total for rolled, cases in checks.every_roll() for _ in range(cases)]
"""The total of each equally likely throw of the dice. There are few enough for a byte to pick."""


def seeded_margins(seed: str) -> Iterator[int]:
    """Yield, without end, by how much one side's dice beat the other's in an opposed roll.

    The same seed gives the same margins on every interpreter.
    """
    throws = len(_TOTALS)
    blocks = 0
    while True:
        blocks += 1
        digest = hashlib.sha256(f"{blocks}:{seed}".encode()).digest()
        totals = [_TOTALS[byte] for byte in digest if byte < throws]
        for _ in range(len(totals) // 2):
            yield totals.pop() - totals.pop()


class _Pair:
    """A pairing as it changes in play. Once initiative is rolled, `first` is whoever holds it."""

    def __init__(self, start: Pairing) -> None:
        self.first = start.b if start.holder == "b" else start.a
        self.second = start.a if start.holder == "b" else start.b
        self.needs_initiative = start.holder is None
        self.opening = start.opening
        self.start = start


class Simulation:
    """One playing of a fight, which takes each opposed roll from `margins`.

    Once `play` has finished, `boxes` has each fighter's wounds, and `rounds` says how long it took.
    `winner` is "party" or "opponents", or is "" if the fight was left undecided.
    """

    def __init__(self, line_up: LineUp, margins: Iterator[int]) -> None:
        fighters = line_up.fighters
        self._line_up = line_up
        self._margins = margins
        self._attack = [each.attack + _PENALTIES[each.boxes] for each in fighters]
        self._defence = [each.defence + _PENALTIES[each.boxes] for each in fighters]
        self._can_act = [each.can_act for each in fighters]
        self._needs_pairing = True
        self.boxes = [each.boxes for each in fighters]
        self.rounds = 0
        self.winner = ""

    def play(self) -> Iterator[int]:
        """Play the fight. After each round, yield how many pairings it had, to measure the work."""
        pairs = [_Pair(each) for each in self._line_up.pairings]
        if self._line_up.mid_round:
            self._play_round([pair for pair in pairs if not pair.start.played])
        while self.rounds < MOST_ROUNDS:
            if self._needs_pairing:
                pairs = self._pair_afresh(pairs)
                if self.winner:
                    return
            self._play_round(pairs)
            yield len(pairs)

    def _pair_afresh(self, pairs: list[_Pair]) -> list[_Pair]:
        """Drop the pairings that are over, and add the proposed ones. Note if a side has won."""
        can_act = self._can_act
        size = len(self._line_up.party)
        party = [place for place in range(size) if can_act[place]]
        opponents = [place for place in range(size, len(can_act)) if can_act[place]]
        if not (party and opponents):
            self.winner = "party" if party else "opponents"
            return []
        self._needs_pairing = False
        kept = [
            pair
            for pair in pairs
            if can_act[pair.first] and can_act[pair.second] and not pair.start.ending
        ]
        proposed = pairing.propose(party, opponents, [(pair.first, pair.second) for pair in kept])
        return kept + [_Pair(Pairing(a, b)) for a, b in proposed]

    def _play_round(self, pairs: list[_Pair]) -> None:
        self.rounds += 1
        can_act = self._can_act
        for pair in pairs:
            if not (can_act[pair.first] and can_act[pair.second]):
                continue
            if pair.needs_initiative:
                self._roll_initiative(pair)
            opening = pair.opening
            if opening is None:
                opening = self._strike(pair.first, pair.second)
            else:
                pair.opening = None
            if can_act[pair.second] and not pair.start.single:
                countered = self._strike(pair.second, pair.first)
                if combat.initiative_passes(countered, opening):
                    pair.first, pair.second = pair.second, pair.first

    def _roll_initiative(self, pair: _Pair) -> None:
        lead = self._attack[pair.first] - self._attack[pair.second]
        winner = "tie"
        while winner == "tie":
            winner = checks.winner(next(self._margins) + lead)
        if winner == "b":
            pair.first, pair.second = pair.second, pair.first
        pair.needs_initiative = False

    def _strike(self, attacker: int, defender: int) -> int:
        """Make one attack, mark any wounds, and return the boxes that it dealt."""
        margin = next(self._margins) + self._attack[attacker] - self._defence[defender]
        if margin <= 0:
            return 0
        dealt = DAMAGE[margin]
        fighter = self._line_up.fighters[defender]
        boxes = self.boxes[defender] = min(self.boxes[defender] + dealt, wounds.DEAD)
        self._attack[defender] = fighter.attack + _PENALTIES[boxes]
        self._defence[defender] = fighter.defence + _PENALTIES[boxes]
        if boxes >= fighter.out_at:
            self._can_act[defender] = False
            self._needs_pairing = True
        return dealt
