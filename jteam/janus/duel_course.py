"""How a fight runs, round by round: when it ends, and how hurt the winner is."""

from jteam import parsing
from jteam.janus import duels
from jteam.janus.checks import SIDES
from jteam.janus.combat import Fight
from jteam.janus.duels import OUT, WIDTH


class Course:
    """Follows every way that a fight can go, one round for each call of `advance`.

    `ends_in[n]` is the chance that it ends in round n + 1, and `unfinished` the chance that it
    is still going. `winner_wounds[side][boxes]` is the chance that `side` has won by now with
    that many boxes marked.

    Examples:
        >>> from jteam.janus import Fight, Fighter
        >>> course = Course(Fight(Fighter(3), Fighter(-1)))
        >>> while course.unfinished > 1e-9:
        ...     course.advance()
        >>> round(sum(n * chance for n, chance in enumerate(course.ends_in, 1)), 4)
        6.4047
    """

    def __init__(self, fight: Fight) -> None:
        if parsing.of_kind("The fight", fight, Fight).over or fight.opening is not None:
            raise ValueError("A course starts between rounds, with both sides able to act.")
        self.ends_in: list[float] = []
        self.unfinished = 1.0
        self.winner_wounds = {"a": [0.0] * OUT, "b": [0.0] * OUT}
        self._blows = {here: (a, b) for here, a, b in duels.positions(*duels.leads(fight))}
        self._start = _empty()
        for holder, chance in duels.initiative_chances(fight):
            self._start[holder][fight.a.boxes * WIDTH + fight.b.boxes] = chance

    def advance(self) -> None:
        """Play one more round in every fight that is still going."""
        after = _empty()
        for turn, holder in enumerate(SIDES):
            missed, hit = _empty()["a"], _empty()["a"]
            self._attack(self._start[holder], turn, missed, hit)
            for opening, reached in enumerate((missed, hit)):
                countered = after[duels.next_holder(holder, opening)]
                self._attack(reached, 1 - turn, after[holder], countered)

        ended = self.unfinished = 0.0
        for reached in after.values():
            for here, chance in enumerate(reached):
                if not chance:
                    continue
                if here in self._blows:
                    self.unfinished += chance
                    continue
                a, b = divmod(here, WIDTH)
                self.winner_wounds["a" if b >= OUT else "b"][min(a, b)] += chance
                ended += chance
                reached[here] = 0.0
        self.ends_in.append(ended)
        self._start = after

    def _attack(self, was: list[float], side: int, missed: list[float], hit: list[float]) -> None:
        blows = self._blows
        for here, reach in enumerate(was):
            if not reach:
                continue
            misses, hits = blows[here][side] if here in blows else (1.0, [])
            missed[here] += reach * misses
            for distance, chance in hits:
                hit[here + distance] += reach * chance


def _empty() -> dict[str, list[float]]:
    return {side: [0.0] * (WIDTH * WIDTH) for side in "ab"}
