"""The `SavedCrew` class, which passes a campaign's crew and house rules to a calculator."""

from jteam.hints import Mapping, Sequence, TypeAlias
from jteam.spacecrew.complications import ALL_COMPLICATIONS, Complication

People: TypeAlias = "Sequence[tuple[str, str]]"
"""Each person's id and name, starting with whoever made the move."""


class SavedCrew:
    """The reader's crew and house rules. Left empty, it describes a reader who has none.

    Args:
        people: The saved crew member who is picked, and then the others aboard.
        tracks: The harm, stress and jaded that each of them has marked, by their id.
        complications: The game's complications, and then the table's own.
        answered_gaps: The gaps in the rules that the table has written an answer for.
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
