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

    The file or link being imported can have several parts, and the methods' `item` argument says
    which part is meant. The campaigns are "0", "1" and so on. A backup can also hold the reader's
    Python scripts from the Workbench page, which are the item "scripts".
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
        """Store a preview of what importing one part of the file would do.

        `item` names the part, such as "0" for the first campaign. If the reader answered questions
        in an earlier preview of that part, the answers are forgotten.
        """
        self.previews[item] = preview
        for field in list(self.choices):
            if field.startswith(f"answer.{item}."):
                del self.choices[field]

    def remaining(self) -> list[tuple[str, Preview]]:
        """Return (name, preview) for each part of the file that has not been imported yet.

        The file's campaigns come first, and are named "0", "1" and so on. A backup can also hold
        Python scripts from the site's Workbench page. These come last, as one part named "scripts".
        """
        # A file that is refused has no campaigns, but its refusal is item 0.
        numbers = range(self.next_campaign, max(1, self.campaign_count))
        items = [str(number) for number in numbers] + [SCRIPTS]
        return [(item, self.previews[item]) for item in items if item in self.previews]

    def is_optional(self, item: str) -> bool:
        """Whether the reader may choose to skip one of the campaigns in the imported file.

        `item` is the campaign's position in the file, such as "0". There is no choice if the file
        holds nothing else, or if the campaign cannot be imported.
        """
        return item != SCRIPTS and len(self.previews) > 1 and self.previews[item].kind != "refused"

    def is_included(self, item: str) -> bool:
        """Whether one part of the file, such as a campaign, is to be imported.

        A part with no checkbox is always imported. A campaign's checkbox starts out ticked, unless
        the reader has deleted that campaign from this device.
        """
        if not self.is_optional(item):
            return True
        default = "no" if self.previews[item].was_deleted else "yes"
        return self.choices.get("include." + item, default) == "yes"

    def answer(self, item: str, row: Row) -> str:
        """Return which version to keep where the import differs from the saved campaign.

        `row` is one such difference. `item` is the campaign's position in the imported file, such
        as "0".

        The result is "mine", "theirs" or "sum" (add both changes together). It is `UNANSWERED` if
        the reader still has to choose.
        """
        return self.choices.get(answer_field(item, row), row.automatic or UNANSWERED)


def answer_field(item: str, row: Row) -> str:
    """Return the name of the form field in which the reader chooses how to settle `row`.

    A row is one difference between the imported campaign and the stored one. `item` says which part
    of the imported file the row belongs to, such as "0" for the first campaign.
    """
    return f"answer.{item}.{row.key}"
