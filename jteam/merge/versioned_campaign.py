"""One copy of a campaign, as a device, a backup or a shared link holds it."""

from jteam.immutable_value import Value
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence, TypeAlias

# The edit history of each field that has ever been changed, as text, by part and then by field.
# `mergeable_parts` explains parts and fields, and `change_tracking` explains edit histories.
EditHistories: TypeAlias = "dict[str, dict[str, str]]"


class CampaignCopy(Value):
    """One copy of a campaign, such as the copy on this device or in a shared link.

    Attributes:
        id: The campaign's id, which is the same on every device.
        versions: Each value's edit history, which says which devices changed it and when.
        left_out: The parts that this copy omits, such as "ship". A merge does not change them.
        game: If set, such as to "janus", this copy omits other games' switches and house rules.
    """

    def __init__(
        self,
        id: str,
        campaign: Campaign,
        versions: EditHistories,
        left_out: Sequence[str] = (),
        game: str = "",
    ) -> None:
        self.id = id
        self.campaign = campaign
        self.versions = versions
        self.left_out = list(left_out)
        self.game = game

    def carries(self, part_or_field: str) -> bool:
        """Return whether this copy includes a part of the campaign, such as "ship" or "notes"."""
        return part_or_field.partition("/")[0] not in self.left_out

    def leaving_out(self, *parts: str) -> "CampaignCopy":
        """Return a copy that tells a merge to ignore these parts, such as "ship".

        The parts' data is not removed.
        """
        left_out = self.left_out + list(parts)
        return CampaignCopy(self.id, self.campaign, self.versions, left_out, self.game)
