"""Calculates the odds of how many rounds a fight lasts, and of how wounded its winner is."""

from jteam import parsing
from jteam.janus import duels
from jteam.janus.checks import SIDES, Side
from jteam.janus.combat import Fight
from jteam.janus.duels import OUT, WIDTH, Blow

BUNDLE = "charts"  # Only the odds page needs this.

_NO_BLOW: "Blow" = (1.0, [])


class Course:
    """The odds of when and how a duel ends, worked out one round at a time.

    Each call to `advance` adds a round. `ends_in[n]` is the chance that the duel ends in round n +
    1. `unfinished` is the chance that the duel is still going. `winner_wounds["a"][3]` is the
    chance that side "a" has won by now, with 3 of its own wound boxes marked.

    If neither side can ever wound the other, `stalemate` is 1 and `unfinished` is 0 from the start.
    If wounds are rare, `unfinished` may take many thousands of rounds to get near 0.

    Examples:
        >>> from jteam.janus import Fight, Fighter
        >>> course = Course(Fight(Fighter(3), Fighter(-1)))
        >>> while course.unfinished > 1e-9:
        ...     course.advance()
        >>> round(sum(n * chance for n, chance in enumerate(course.ends_in, 1)), 4)
        6.4047
    """

    def __init__(self, fight: Fight) -> None:
        self._start = _first_round(fight)
        self._fight = fight
        self._blows = _blows_by_position(fight)
        self.ends_in: list[float] = []
        self.unfinished = 1.0
        self.stalemate = 0.0
        self.winner_wounds = {"a": [0.0] * OUT, "b": [0.0] * OUT}
        if _is_stalemate(*self._blows[_position(fight)]):
            self.unfinished = 0.0
            self.stalemate = 1.0
            self._start = _empty()

    def advance(self) -> None:
        """Update the odds to cover one more round of the fight."""
        after = _empty()
        for turn, holder in enumerate(SIDES):
            missed = _empty()["a"]
            hit = _empty()["a"]
            self._attack(self._start[holder], turn, missed, hit)
            for opening, reached in enumerate((missed, hit)):
                countered = after[duels.next_holder(holder, opening)]
                self._attack(reached, 1 - turn, after[holder], countered)

        ended = 0.0
        self.unfinished = 0.0
        for reached in after.values():
            for here, chance in enumerate(reached):
                if not chance:
                    continue
                if here in self._blows:
                    self.unfinished += chance
                    continue
                winner, boxes = _winner(self._fight, here)
                self.winner_wounds[winner][boxes] += chance
                ended += chance
                reached[here] = 0.0
        self.ends_in.append(ended)
        self._start = after

    def _attack(
        self, before: list[float], side: int, missed: list[float], hit: list[float]
    ) -> None:
        """Work out where one side's attack may leave the duel, and add up the chances.

        Each list is indexed by position, an integer that encodes both fighters' wounds. `before`
        has the chance of each position before the attack. The chances of the positions after it are
        added to `missed` if the attack misses, and to `hit` if it hits.
        """
        blows = self._blows
        for here, reach in enumerate(before):
            if not reach:
                continue
            misses, hits = blows[here][side] if here in blows else _NO_BLOW
            missed[here] += reach * misses
            for distance, chance in hits:
                hit[here + distance] += reach * chance


def winner_wounds(fight: Fight) -> dict[str, list[float]]:
    """Return each side's chances of winning, split by how wounded the winner ends up.

    For example, `result["a"][3]` is the chance that side "a" wins with 3 of its own wound boxes
    marked.

    `Course` gets closer to these chances with each round that it works out. This function finds
    them directly, so a long fight takes no longer to calculate than a short fight.

    Examples:
        >>> from jteam.janus import Fight, Fighter
        >>> wounds = winner_wounds(Fight(Fighter(1), Fighter(0)))
        >>> round(sum(wounds["a"]), 4)
        0.8691
    """
    reached = _first_round(fight)
    blows = _blows_by_position(fight)
    # Wounds only grow, so every way into a position is counted before its turn comes.
    for here in sorted(blows):
        if _is_stalemate(*blows[here]):
            continue
        for holder in SIDES:
            if reached[holder][here]:
                _add_round_outcomes(reached, blows, here, holder)

    wounds = {"a": [0.0] * OUT, "b": [0.0] * OUT}
    for chances in reached.values():
        for here, chance in enumerate(chances):
            if chance and here not in blows:
                winner, boxes = _winner(fight, here)
                wounds[winner][boxes] += chance
    return wounds


def _add_round_outcomes(
    reached: dict[str, list[float]], blows: "dict[int, tuple[Blow, Blow]]", here: int, holder: Side
) -> None:
    """Add the chance of each way that one round of a duel can end to the table `reached`.

    A position is both fighters' wounds packed into one number, `a_boxes * WIDTH + b_boxes`. The
    round starts at position `here`. The side `holder`, "a" or "b", has the initiative and so
    attacks first.

    `reached[side][position]` is the chance that the duel ever gets to that position while that side
    has the initiative.
    """
    turn = SIDES.index(holder)
    misses, hits = blows[here][turn]
    counter_misses, _ = blows[here][1 - turn]
    # Two misses start the same round again, which a division accounts for.
    rounds_here = reached[holder][here] / (1 - misses * counter_misses)
    for distance, chance in [(0, misses)] + hits:
        there = here + distance
        attacked = rounds_here * chance
        counter_misses, counter_hits = blows[there][1 - turn] if there in blows else _NO_BLOW
        if distance:
            reached[holder][there] += attacked * counter_misses
        countered = reached[duels.next_holder(holder, distance)]
        for counter_distance, counter_chance in counter_hits:
            countered[there + counter_distance] += attacked * counter_chance


def _first_round(fight: Fight) -> dict[str, list[float]]:
    """Return each side's chance of attacking first in the next round, as a table.

    For example, side "a" has the chance `table["a"][_position(fight)]`. `_position` turns both
    fighters' wounds into a list index. The rest of each list is 0, because the fight has not yet
    reached any other wounds.
    """
    if parsing.of_kind("The fight", fight, Fight).over or fight.opening is not None:
        raise ValueError("A course starts between rounds, with both sides able to act.")
    reached = _empty()
    for holder, chance in duels.initiative_chances(fight):
        reached[holder][_position(fight)] = chance
    return reached


def _blows_by_position(fight: Fight) -> "dict[int, tuple[Blow, Blow]]":
    """Return the odds of both fighters' attacks, for each position in the fight.

    A position says how many wound boxes fighters a and b have each marked. It is one integer,
    `a_boxes * WIDTH + b_boxes`.

    The result is {position: (odds of a's attack, odds of b's attack)}. Positions in which the fight
    is over are left out.
    """
    return {here: (by_a, by_b) for here, by_a, by_b in duels.positions(duels.matchup_of(fight))}


def _position(fight: Fight) -> int:
    return fight.a.boxes * WIDTH + fight.b.boxes


def _is_stalemate(by_a: "Blow", by_b: "Blow") -> bool:
    return by_a == by_b == _NO_BLOW


def _winner(fight: Fight, position: int) -> tuple[str, int]:
    """Return the winner of a finished fight and their wound boxes, such as ("a", 4).

    `position` packs both fighters' marked wound boxes into one number: `a_boxes * WIDTH + b_boxes`.
    """
    a, b = divmod(position, WIDTH)
    return ("a", a) if b >= fight.b.out_at else ("b", b)


def _empty() -> dict[str, list[float]]:
    """Return a table with a chance of 0 for every state that a fight can be in.

    A state is the side that has the initiative ("a" or "b"), and both fighters' wounds. Look up its
    chance as `table[side][a_boxes * WIDTH + b_boxes]`.
    """
    return {side: [0.0] * (WIDTH * WIDTH) for side in "ab"}
