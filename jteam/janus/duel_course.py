"""Calculates the odds of how many rounds a fight lasts, and of how wounded its winner is."""

from jteam import parsing
from jteam.janus import duels
from jteam.janus.checks import SIDES, Side
from jteam.janus.combat import Fight
from jteam.janus.duels import OUT, WIDTH, Blow

BUNDLE = "charts"  # Only the odds page needs this.

_NO_BLOW: "Blow" = (1.0, [])


class Course:
    """The odds of every way that a fight can go, worked out one round at a time by `advance`.

    `ends_in[n]` is the chance that it ends in round n + 1, and `unfinished` the chance that it
    is still going. `winner_wounds[side][boxes]` is the chance that `side` has won by now with
    that many boxes marked.

    If neither side can land a blow, there is nothing to follow: `stalemate` is 1, and `unfinished`
    is 0. A fight in which blows are rare can take many thousands of rounds to follow.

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

    def _attack(self, was: list[float], side: int, missed: list[float], hit: list[float]) -> None:
        """Add the results of one side's attack to the lists `missed` and `hit`.

        All three lists hold a chance for each position (pair of wound totals). `was` is for before
        the attack. `missed` is for after a miss, and `hit` for after a hit.
        """
        blows = self._blows
        for here, reach in enumerate(was):
            if not reach:
                continue
            misses, hits = blows[here][side] if here in blows else _NO_BLOW
            missed[here] += reach * misses
            for distance, chance in hits:
                hit[here + distance] += reach * chance


def winner_wounds(fight: Fight) -> dict[str, list[float]]:
    """Return each side's chance of winning with each number of wound boxes marked.

    For example, `result["a"][3]` is the chance that side a wins and ends with 3 boxes marked.
    Advancing a `Course` round by round approaches the same numbers, but this function is as quick
    for a long fight as for a short one.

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
                _leave_position(reached, blows, here, holder)

    wounds = {"a": [0.0] * OUT, "b": [0.0] * OUT}
    for chances in reached.values():
        for here, chance in enumerate(chances):
            if chance and here not in blows:
                winner, boxes = _winner(fight, here)
                wounds[winner][boxes] += chance
    return wounds


def _leave_position(
    reached: dict[str, list[float]], blows: "dict[int, tuple[Blow, Blow]]", here: int, holder: Side
) -> None:
    """Share out the chance of position `here` among the positions that the fight can move to next.

    A position is both sides' wound totals. `reached[holder][position]` is the chance of reaching a
    position while side `holder` has the initiative. `reached` is updated in place.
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
    """Return a table of who may have the initiative when the fight's next round starts.

    `result[side][position]` is the chance that `side` has the initiative at that position. A
    position is a's wound boxes * `WIDTH` + b's. Only the fight's present position has any chance.
    """
    if parsing.of_kind("The fight", fight, Fight).over or fight.opening is not None:
        raise ValueError("A course starts between rounds, with both sides able to act.")
    reached = _empty()
    for holder, chance in duels.initiative_chances(fight):
        reached[holder][_position(fight)] = chance
    return reached


def _blows_by_position(fight: Fight) -> "dict[int, tuple[Blow, Blow]]":
    """Return the damage odds of both sides' attacks, for each state of an unfinished fight.

    Each key encodes both sides' wounds, as a's boxes * `WIDTH` + b's boxes.
    """
    return {here: (by_a, by_b) for here, by_a, by_b in duels.positions(duels.matchup_of(fight))}


def _position(fight: Fight) -> int:
    return fight.a.boxes * WIDTH + fight.b.boxes


def _is_stalemate(by_a: "Blow", by_b: "Blow") -> bool:
    return by_a == by_b == _NO_BLOW


def _winner(fight: Fight, position: int) -> tuple[str, int]:
    """Return the winner of a finished fight and their wound boxes, such as ("a", 4).

    `position` encodes both sides' wounds, as a's boxes * `WIDTH` + b's boxes.
    """
    a, b = divmod(position, WIDTH)
    return ("a", a) if b >= fight.b.out_at else ("b", b)


def _empty() -> dict[str, list[float]]:
    """Return a table of chances that are all 0, to be filled in as a fight is calculated.

    It has a list for each side that may hold the initiative, with an entry for every pair of wound
    totals.
    """
    return {side: [0.0] * (WIDTH * WIDTH) for side in "ab"}
