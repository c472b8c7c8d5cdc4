"""Who is in a group fight, and who is already fighting whom."""

from jteam import limits, parsing
from jteam.immutable_value import Value
from jteam.janus.checks import Side
from jteam.janus.combat import Fighter
from jteam.typing_compat import Sequence


class Pairing(Value):
    """Two fighters who already face each other in a group fight.

    Args:
        a: The first fighter's index in `LineUp.fighters`.
        b: The second fighter's index in `LineUp.fighters`.
        holder: Who has the initiative: "a", "b", or None before it is rolled.
        opening: The wound boxes that this round's first attack dealt, or None before that attack.
        single: Whether only `a` attacks, and `b` does not strike back.
        played: Whether these two have already fought in the current round.
        ending: Whether these two stop fighting each other after the current round.
    """

    def __init__(
        self,
        a: int,
        b: int,
        holder: Side | None = None,
        opening: int | None = None,
        single: bool = False,
        played: bool = False,
        ending: bool = False,
    ) -> None:
        self.a = a
        self.b = b
        self.holder = holder
        self.opening = opening
        self.single = single
        self.played = played
        self.ending = ending


class LineUp(Value):
    """The two sides in a group fight: the `party` and their `opponents`.

    `fighters` lists everyone, with the party first. If the fight has begun, `pairings` says who is
    fighting whom, and `mid_round` says whether a round is in progress.
    """

    def __init__(
        self,
        party: Sequence[Fighter],
        opponents: Sequence[Fighter],
        pairings: Sequence[Pairing] = (),
        mid_round: bool = False,
    ) -> None:
        self.party = parsing.each_of_kind("The party", party, Fighter)
        self.opponents = parsing.each_of_kind("The opponents", opponents, Fighter)
        self.fighters = self.party + self.opponents
        self.pairings = tuple(pairings)
        self.mid_round = mid_round
        limits.within("The number of fighters", len(self.fighters), 0, limits.CHARACTERS)

    def __hash__(self) -> int:
        # The inherited hash is too slow to take for every kept encounter at each keystroke.
        return hash(tuple([(each.attack, each.defence, each.boxes) for each in self.fighters]))

    def with_opponents(self, opponents: Sequence[Fighter]) -> "LineUp":
        """Return a copy of this line-up with different opponents.

        Any opponent who is already paired with a party member must stay at the same index.
        """
        # The pairings are kept, and they identify fighters by index.
        return LineUp(self.party, opponents, self.pairings, self.mid_round)

    def able(self) -> tuple[list[int], list[int]]:
        """Return the indexes of the fighters who can act, as (party, opponents)."""
        places = [place for place, fighter in enumerate(self.fighters) if fighter.can_act]
        size = len(self.party)
        return [each for each in places if each < size], [each for each in places if each >= size]
