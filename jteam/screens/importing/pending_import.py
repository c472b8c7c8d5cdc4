"""The state of an import that is being previewed. It is lost when the page is closed."""

from jteam.screens.browser_message_types import UnpackedImport
from jteam.screens.importing.apply_import import Outcome
from jteam.screens.importing.difference_rows import Row
from jteam.screens.importing.preview import Preview

SCRIPTS = "scripts"
"""The item that stands for a backup's workbench scripts."""

UNANSWERED = "ask"


class PendingImport:
    """An import in progress: its previews, the reader's choices, and how far it has got.

    Each part of the imported file or link is called an `item`. The campaigns are the items "0", "1"
    and so on. Any Python scripts from the Workbench page are the item "scripts".
    """

    def __init__(self, staged: UnpackedImport) -> None:
        self.staged = staged
        self.campaign_count = staged.get("count", 0)
        self.previews: dict[str, Preview] = {}
        """The preview of each item that has been read so far."""
        self.choices: dict[str, str] = {}
        """What the reader has chosen, by field."""
        self.is_ready = False
        """Whether every item has been read, so that the reader can be asked."""
        self.next_campaign = 0
        """The number of the first campaign that has not yet been imported or passed over."""
        self.outcomes: list[Outcome] = []
        """What became of each campaign that has been imported."""

    def set_preview(self, item: str, preview: Preview) -> None:
        """Store the preview of one item in an import, and clear the reader's answers about it.

        `item` is "0" for the first campaign, "1" for the second, or "scripts" for Python scripts.
        """
        self.previews[item] = preview
        for field in list(self.choices):
            if field.startswith(f"answer.{item}."):
                del self.choices[field]

    def remaining(self) -> list[tuple[str, Preview]]:
        """Return (item, preview) for each part of the file that has not been imported yet.

        The items are "0", "1" and so on for the campaigns, and then "scripts" for any Workbench
        scripts.
        """
        # A file that is refused has no campaigns, but its refusal is item 0.
        numbers = range(self.next_campaign, max(1, self.campaign_count))
        items = [str(number) for number in numbers] + [SCRIPTS]
        return [(item, self.previews[item]) for item in items if item in self.previews]

    def is_optional(self, item: str) -> bool:
        """Whether one part of the imported file has a checkbox that lets the reader skip it.

        `item` names the part, such as "0" for the first campaign.
        """
        # Only a valid campaign can be skipped, and only if the file holds something else too.
        return item != SCRIPTS and len(self.previews) > 1 and self.previews[item].kind != "refused"

    def is_included(self, item: str) -> bool:
        """Whether one part of the file, such as a campaign, is to be imported."""
        if not self.is_optional(item):
            return True
        # A campaign that the reader has deleted from this device starts out unticked.
        default = "no" if self.previews[item].was_deleted else "yes"
        return self.choices.get("include." + item, default) == "yes"

    def answer(self, item: str, row: Row) -> str:
        """Return how to settle `row`, a difference between this device's copy and the import.

        The result is "mine", "theirs", "sum" (apply both changes) or `UNANSWERED`. `item` is the
        campaign's number in the imported file, such as "0".
        """
        return self.choices.get(answer_field(item, row), row.automatic or UNANSWERED)


def answer_field(item: str, row: Row) -> str:
    """Return the name of the form field that asks how to settle a difference in an import.

    `row` is the difference. `item` is the part of the imported file that it is in, such as "0" for
    the first campaign.
    """
    return f"answer.{item}.{row.key}"
