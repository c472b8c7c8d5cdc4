"""The `SavedCrew` class, which passes a campaign's crew and house rules to a calculator."""

from jteam.spacecrew.complications import ALL_COMPLICATIONS, Complication
from jteam.typing_compat import Mapping, Sequence, TypeAlias

People: TypeAlias = "Sequence[tuple[str, str]]"
"""Each person's id and name, starting with whoever made the move."""


class SavedCrew:
    """The reader's saved crew and house rules. With no arguments, it means that nothing is saved.

    Args:
        people: The id and name of the selected crew member, and then of the others aboard.
        tracks: The harm, stress and jaded that each person has marked, by the person's id.
        complications: The game's complications, and then any that the players made up.
        answered_gaps: The names of the questions that the original rules leave open, and that the
            players have written their own answer to.
        has_open_choice: Whether an earlier move has left complications still to be picked.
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
