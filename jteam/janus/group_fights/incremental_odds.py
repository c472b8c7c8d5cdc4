"""Calculates the odds of a group fight in short steps, and caches the progress between steps."""

from jteam import limits
from jteam.caching import cached
from jteam.janus.combat import Fighter
from jteam.janus.group_fights import odds as group_odds
from jteam.janus.group_fights.odds import GroupOdds
from jteam.janus.group_fights.participants import LineUp
from jteam.typing_compat import Sequence

_MOST_ESTIMATES = 2 * limits.ENCOUNTERS


class Estimate:
    """A calculation of one group fight's odds, which `advance` carries out in short steps.

    `odds` is None at first, may then be a rough estimate, and is final once `is_done` is True.
    """

    def __init__(self, line_up: LineUp) -> None:
        self.odds: GroupOdds | None = None
        self.is_done = False
        self._slices = group_odds.odds_in_steps(line_up)

    def advance(self) -> bool:
        """Run the next short step of the calculation, and return whether `odds` has changed."""
        try:
            rough = next(self._slices)
        except StopIteration as finished:
            self.odds = finished.value
            self.is_done = True
            return True
        self.odds = rough or self.odds
        return rough is not None


_estimates: dict[LineUp, Estimate] = {}


def forget() -> None:
    """Empty this module's cache, so that every estimate starts again."""
    _estimates.clear()


def _estimate_of(line_up: LineUp) -> Estimate:
    estimate = _estimates.get(line_up)
    if not estimate:
        if len(_estimates) >= _MOST_ESTIMATES:
            _estimates.clear()
        estimate = _estimates[line_up] = Estimate(line_up)
    return estimate


class Group:
    """A `count` of opponents who are alike, and share a `name`."""

    def __init__(self, name: str, count: int, fighter: Fighter) -> None:
        self.name = name
        self.count = count
        self.fighter = fighter


@cached
def fighter(attack: int, defence: int, boxes: int, gives_up: int) -> Fighter:
    """Return a `Fighter` with these numbers, reusing a cached object if possible.

    Reusing the objects makes lists of fighters quicker to build and to compare.
    """
    return Fighter(attack, defence, boxes, gives_up=gives_up)


class Forecast:
    """The odds of a group fight, calculated a little at a time by calling `advance`.

    `line_up` has the two sides, and `joining` has any groups of opponents to add. `names` lists the
    party's names. The odds are kept in `main`.

    If `varies` is true, the largest joining group is also tried with one opponent more and one
    fewer. Those odds are kept in `more` and `fewer`.
    """

    def __init__(
        self,
        line_up: LineUp,
        names: Sequence[str],
        joining: Sequence[Group] = (),
        varies: bool = False,
    ) -> None:
        self.names = names
        self.line_up = _joined(line_up, joining)
        self.main = _estimate_of(self.line_up)
        self.varied_name = ""
        # These stay None if nothing is varied, or if the change would overfill the fight or leave
        # it with no opponents.
        self.more: Estimate | None = None
        self.fewer: Estimate | None = None
        if varies and joining:
            self._vary(line_up, joining)
        self._estimates = [each for each in (self.main, self.more, self.fewer) if each]

    def _vary(self, line_up: LineUp, joining: Sequence[Group]) -> None:
        largest = max(joining, key=lambda group: group.count)

        def estimate_with(change: int) -> Estimate:
            varied = Group(largest.name, largest.count + change, largest.fighter)
            groups = [varied if group is largest else group for group in joining]
            return _estimate_of(_joined(line_up, groups))

        self.varied_name = largest.name
        if len(self.line_up.fighters) < limits.CHARACTERS:
            self.more = estimate_with(1)
        if len(self.line_up.opponents) > 1:
            self.fewer = estimate_with(-1)

    def solve_if_exact(self) -> None:
        """Work out the fight's exact odds now, if that needs no simulation and so is quick.

        Only `main` is worked out. Call `advance` to work out `more` and `fewer`.
        """
        if not self.main.is_done and group_odds.exact_odds(self.line_up):
            self.main.advance()

    def results(self) -> list[GroupOdds]:
        """Return the odds that are known so far."""
        return [each.odds for each in self._estimates if each.odds]

    def is_done(self) -> bool:
        return all(each.is_done for each in self._estimates)

    def advance(self) -> bool:
        """Run one short step of the calculation, and return whether the odds need redrawing."""
        unfinished = [each for each in self._estimates if not each.is_done]
        return unfinished[0].advance() if unfinished else True


def _joined(line_up: LineUp, groups: Sequence[Group]) -> LineUp:
    joining = [group.fighter for group in groups for _ in range(group.count)]
    return line_up.with_opponents(list(line_up.opponents) + joining)
