"""The `SavedCrew` class, which passes a campaign's crew and house rules to a calculator."""

from jteam.spacecrew.complications import ALL_COMPLICATIONS, Complication
from jteam.typing_compat import Mapping, Sequence, TypeAlias

People: TypeAlias = "Sequence[tuple[str, str]]"
"""Each person's id and name, starting with whoever made the move."""


class SavedCrew:
    """The reader's saved crew and house rules, in the form that a calculator needs.

    `SavedCrew()`, with no arguments, stands for a reader who has saved nothing.

    Args:
        people: An (id, name) pair for each person aboard. The selected crew member is first.
        tracks: Each person's points, as {id: {"harm": 2, "stress": 0, "jaded": 1}}.
        complications: The setbacks that can be picked after a move. The game's own come first, and
            then any that the players made up.
        answered_gaps: The gaps in the game's rules that house rules have filled, such as "payout".
        has_open_choice: Whether the players have yet to pick the setbacks for an earlier move.
    """

    def __init__(
        self,
        people: People = (),
        tracks: Mapping[str, Mapping[str, int]] | None = None,
        complications: Sequence[Complication] = ALL_COMPLICATIONS,
        answered_gaps: Sequence[str] = (),
        has_open_choice: bool = False,
    ) -> None:
        self.people = people
        self.tracks = tracks or {}
        self.complications = complications
        self.answered_gaps = answered_gaps
        self.has_open_choice = has_open_choice


NO_SAVED_CREW = SavedCrew()
