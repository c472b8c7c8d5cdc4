"""An import that the reader is looking at. It lasts only as long as the page does."""

from jteam.screens.importing.difference_rows import Row
from jteam.screens.importing.preview import Preview
from jteam.screens.messages import Staged

SCRIPTS = "scripts"
UNANSWERED = "ask"


class PendingImport:
    """`previews` are by *item*: a campaign's number in the file, or else `SCRIPTS`."""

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

    def show(self, item: str, preview: Preview) -> None:
        self.previews[item] = preview
        for field in [field for field in self.choices if field.startswith(f"answer.{item}.")]:
            del self.choices[field]

    def still_to_take(self) -> list[tuple[str, Preview]]:
        items = [str(number) for number in range(self.taken, max(1, self.count))] + [SCRIPTS]
        return [(item, self.previews[item]) for item in items if item in self.previews]

    def is_optional(self, item: str) -> bool:
        """Whether the reader can leave this out and take the rest."""
        return item != SCRIPTS and len(self.previews) > 1 and self.previews[item].kind != "refused"

    def is_included(self, item: str) -> bool:
        """A campaign that was deleted here is left out until the reader asks for it."""
        if not self.is_optional(item):
            return True
        at_first = "no" if self.previews[item].was_deleted else "yes"
        return self.choices.get("include." + item, at_first) == "yes"

    def answer(self, item: str, row: Row) -> str:
        return self.choices.get(answer_field(item, row), row.automatic or UNANSWERED)


def answer_field(item: str, row: Row) -> str:
    return f"answer.{item}.{row.key}"
