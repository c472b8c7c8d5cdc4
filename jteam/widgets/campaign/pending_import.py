"""An import that the reader is looking at. It lasts only as long as the page does."""

from jteam.widgets.campaign.differences import Row
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.messages import Staged

SCRIPTS = "scripts"
UNANSWERED = "ask"


class PendingImport:
    """`previews` has each campaign under its place in the file, and any scripts under `SCRIPTS`."""

    def __init__(self, staged: Staged) -> None:
        self.staged, self.count = staged, staged.get("count", 0)
        self.previews: dict[str, Preview] = {}
        self.choices: dict[str, str] = {}
        """What the reader has chosen, by field."""
        self.is_ready = False
        self.taken = 0
        """How many of the campaigns have been dealt with."""
        self.outcomes: list[str] = []
        """What became of each: "added", "updated here", "updated elsewhere" or "unchanged"."""

    def show(self, place: str, preview: Preview) -> None:
        self.previews[place] = preview
        for field in [field for field in self.choices if field.startswith(f"answer.{place}.")]:
            del self.choices[field]

    def still_to_take(self) -> list[tuple[str, Preview]]:
        places = [str(number) for number in range(self.taken, max(1, self.count))] + [SCRIPTS]
        return [(place, self.previews[place]) for place in places if place in self.previews]

    def is_optional(self, place: str) -> bool:
        """Whether the reader can leave this out and take the rest."""
        return (
            place != SCRIPTS and len(self.previews) > 1 and self.previews[place].kind != "refused"
        )

    def is_included(self, place: str) -> bool:
        """A campaign that was deleted here is left out until the reader asks for it."""
        if not self.is_optional(place):
            return True
        at_first = "no" if self.previews[place].was_deleted else "yes"
        return self.choices.get("include." + place, at_first) == "yes"

    def answer(self, place: str, row: Row) -> str:
        return self.choices.get(answer_field(place, row), row.automatic or UNANSWERED)


def answer_field(place: str, row: Row) -> str:
    return f"answer.{place}.{row.key}"
