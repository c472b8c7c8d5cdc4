"""Tracks the setbacks ("complications") picked after a move, and who suffers them.

A complication's points, such as stress, can be shared out among the crew.
"""

from jteam import limits, parsing, spacecrew, words
from jteam.fields import Line, Number
from jteam.rulings import Rulings
from jteam.spacecrew.complications import Complication, check_repeats
from jteam.spacecrew.controls.saved_crew import People
from jteam.typing_compat import Callable, Sequence


def _read_picks(text: str) -> tuple[str, ...]:
    return tuple(parsing.normalise("The picks", text).replace(",", " ").split())


PICKS: Line[tuple[str, ...]] = Line("Complications", _read_picks, ", ".join)
SHARE = Number("Share", 0, limits.TOTAL)


class Sharing:
    """The complications (setbacks) that a player picks, and who in the crew suffers them.

    Args:
        people: The id and name of everyone who can take a share of the harm, stress or jadedness.
        complications: The complications that can be picked.
        count: How many complications must be picked.
        picks: The names of the complications picked so far. One unknown name cancels every pick.
        share: A function that gives a person's share of a complication. `share("0.ann")` is the
            points that the person with the id "ann" takes from `picks[0]`.
    """

    def __init__(
        self,
        people: People,
        complications: Sequence[Complication],
        count: int,
        picks: Sequence[str],
        share: Callable[[str], int],
    ) -> None:
        self.people = people
        self.count = count
        self._share = share
        known = {each.name: each for each in complications}
        all_known = all(name in known for name in picks)
        self.picked = [known[name] for name in picks] if all_known else []

    def share_of(self, index: int, person: str) -> int:
        """Return the points that one person takes from the complication `self.picked[index]`.

        `person` is their id. Return 0 if the share typed for them is invalid.
        """
        try:
            return self._share(f"{index}.{person}")
        except ValueError:
            return 0

    def left_to_share(self, index: int) -> int:
        taken = sum([self.share_of(index, person) for person, _ in self.people])
        return (self.picked[index].amount or 0) - taken

    def to_do(self) -> str:
        """Return the next instruction, such as "Pick 1 more complication.", or "" if done."""
        if len(self.picked) < self.count:
            noun = "more complication" if self.picked else "complication"
            return f"Pick {words.count(self.count - len(self.picked), noun)}."
        for index, each in enumerate(self.picked):
            if each.shared and self.left_to_share(index) > 0:
                return f"Share out {self.left_to_share(index)} more {each.track}."
        return ""

    def gains(self, rulings: Rulings) -> list[tuple[str, dict[str, int]]]:
        """Return the harm, stress or jadedness that each person takes from each complication.

        Each item is (complication's name, {person's id: points}). Raise `ValueError` if the
        player's choice is unfinished or breaks the rules.
        """
        if self.to_do():
            raise ValueError(self.to_do())
        if len(self.picked) > self.count:
            raise ValueError(f"Pick {self.count}, not {len(self.picked)}.")
        check_repeats([each.name for each in self.picked], rulings)
        ids = [person for person, _ in self.people]
        found = []
        for index, each in enumerate(self.picked):
            shares = [self._share(f"{index}.{person}") for person in ids]
            found.append((each.name, dict(zip(ids, spacecrew.gains(each, shares)))))
        return found
