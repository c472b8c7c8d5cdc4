"""One copy of a campaign, as a device, a backup or a shared link holds it."""

from jteam.immutable_value import Value
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence, TypeAlias

# The version of each merge unit that has ever been changed, as text, by subject and then by unit.
# `mergeable_parts` explains subjects and units.
Versions: TypeAlias = "dict[str, dict[str, str]]"


class CampaignCopy(Value):
    """One copy of a campaign, such as the copy on this device or in a shared link.

    Attributes:
        id: The campaign's id, which is the same on every device.
        campaign: The campaign's data.
        versions: The record of which devices have changed the data, and when.
        left_out: The parts that this copy lacks, such as "ship" or "notes". A shared link holds
            only part of a campaign.
        game: The game whose switches and house rules this copy holds, such as "spacecrew".
            It is "" if the copy is not limited to one game.
    """

    def __init__(
        self,
        id: str,
        campaign: Campaign,
        versions: Versions,
        left_out: Sequence[str] = (),
        game: str = "",
    ) -> None:
        self.id = id
        self.campaign = campaign
        self.versions = versions
        self.left_out = list(left_out)
        self.game = game

    def carries(self, subject_or_unit: str) -> bool:
        """Return whether this copy includes a part of the campaign, such as "ship" or "notes"."""
        return subject_or_unit.partition("/")[0] not in self.left_out

    def leaving_out(self, *parts: str) -> "CampaignCopy":
        """Return a copy in which these parts of the campaign are marked for a merge to ignore.

        For example, merging `copy.leaving_out("ship")` into a campaign leaves that campaign's ship
        alone. No data is removed, and any parts that were already marked stay marked.
        """
        left_out = self.left_out + list(parts)
        return CampaignCopy(self.id, self.campaign, self.versions, left_out, self.game)
