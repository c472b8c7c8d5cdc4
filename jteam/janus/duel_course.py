"""Calculates the odds of how many rounds a fight lasts, and of how wounded its winner is."""

from jteam import parsing
from jteam.janus import duels
from jteam.janus.checks import SIDES, Side
from jteam.janus.combat import Fight
from jteam.janus.duels import OUT, WIDTH, Blow

BUNDLE = "charts"  # Only the odds page needs this.

# A *position* is both fighters' marked wound boxes as one number: `a_boxes * WIDTH + b_boxes`.
# Tables of chances are indexed by the side that has the initiative, and then by position.

_NO_BLOW: "Blow" = (1.0, [])


class Course:
    """The odds of when and how a duel ends, worked out one round at a time.

    Call `advance` to add a round. After the rounds so far, `unfinished` is the chance that the duel
    is still going. If wounds are rare, this can take thousands of rounds to get near 0.

    `ends_in[0]` is the chance of ending in round 1, and so on. `winner_wounds["a"][3]` is the
    chance that fighter "a" has won, and has 3 wound boxes marked.

    If neither fighter can wound the other, `stalemate` is 1 and `unfinished` is 0.

    Examples:
        >>> from jteam.janus import Fight, Fighter
        >>> course = Course(Fight(Fighter(3), Fighter(-1)))
        >>> while course.unfinished > 1e-9:
        ...     course.advance()
        >>> round(sum(n * chance for n, chance in enumerate(course.ends_in, 1)), 4)
        6.4047
    """

    def __init__(self, fight: Fight) -> None:
        self._start = _starting_chances(fight)
        self._fight = fight
        self._blows = _blows_by_position(fight)
        self.ends_in: list[float] = []
        self.unfinished = 1.0
        self.stalemate = 0.0
        self.winner_wounds = {"a": [0.0] * OUT, "b": [0.0] * OUT}
        if _is_stalemate(*self._blows[_position(fight)]):
            self.unfinished = 0.0
            self.stalemate = 1.0
            self._start = _zero_chances()

    def advance(self) -> None:
        """Update the odds to cover one more round of the fight."""
        after = _zero_chances()
        for turn, holder in enumerate(SIDES):
            missed = _zero_chances()["a"]
            hit = _zero_chances()["a"]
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
        """Work out one attack, adding the chances of its results to `missed` and `hit`.

        `before`, `missed` and `hit` each list a chance for every combination of the two fighters'
        wounds. `side` is the attacker: 0 for "a", or 1 for "b".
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
    """Return each side's chance of winning a fight, for each number of wounds it may end with.

    For example, `result["a"][3]` is the chance that side "a" wins with 3 of its own wound boxes
    marked. The chances cover the whole fight, and a long fight takes no longer to calculate than a
    short one.

    Examples:
        >>> from jteam.janus import Fight, Fighter
        >>> wounds = winner_wounds(Fight(Fighter(1), Fighter(0)))
        >>> round(sum(wounds["a"]), 4)
        0.8691
    """
    reached = _starting_chances(fight)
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
    reached: dict[str, list[float]],
    blows: "dict[int, tuple[Blow, Blow]]",
    position: int,
    holder: Side,
) -> None:
    """Update `reached` with the chance of each way that one round of a duel can end.

    `position` is both fighters' wounds at the start of the round, packed into one number. `holder`
    is the side that attacks first.
    """
    # `reached[side][position]` is the chance that the duel ever gets to that position while that
    # side has the initiative.
    turn = SIDES.index(holder)
    misses, hits = blows[position][turn]
    counter_misses, _ = blows[position][1 - turn]
    # Two misses start the same round again, which a division accounts for.
    rounds_here = reached[holder][position] / (1 - misses * counter_misses)
    for distance, chance in [(0, misses)] + hits:
        there = position + distance
        attacked = rounds_here * chance
        counter_misses, counter_hits = blows[there][1 - turn] if there in blows else _NO_BLOW
        if distance:
            reached[holder][there] += attacked * counter_misses
        countered = reached[duels.next_holder(holder, distance)]
        for counter_distance, counter_chance in counter_hits:
            countered[there + counter_distance] += attacked * counter_chance


def _starting_chances(fight: Fight) -> dict[str, list[float]]:
    """Return the chance of each state in which the fight's next round could start.

    A state is who attacks first and both fighters' wounds. `_zero_chances` describes the table's
    layout.
    """
    if parsing.of_kind("The fight", fight, Fight).over or fight.opening is not None:
        raise ValueError("A course starts between rounds, with both sides able to act.")
    reached = _zero_chances()
    for holder, chance in duels.initiative_chances(fight):
        reached[holder][_position(fight)] = chance
    return reached


def _blows_by_position(fight: Fight) -> "dict[int, tuple[Blow, Blow]]":
    """Return (the odds of a's attack, the odds of b's attack) for each state of an ongoing fight.

    Each key encodes both fighters' marked wound boxes, as `a_boxes * WIDTH + b_boxes`.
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


def _zero_chances() -> dict[str, list[float]]:
    """Return a chance of 0 for every state that a duel can be in.

    A state is looked up as `table[side][position]`. `side` is who attacks first, "a" or "b".
    `position` is both fighters' wounds, packed into one number by `_position`.
    """
    return {side: [0.0] * (WIDTH * WIDTH) for side in "ab"}
