"""One copy of a campaign, as a device, a backup or a shared link holds it."""

from jteam.immutable_value import Value
from jteam.play.records import Campaign
from jteam.typing_compat import Sequence, TypeAlias

# The version of each merge unit that has ever been changed, as text, by subject and then by unit.
# `split_campaign_into_values` explains subjects and units.
Versions: TypeAlias = "dict[str, dict[str, str]]"


class CampaignCopy(Value):
    """A campaign's data, with the record of which devices have changed it (`versions`).

    Every device that has the campaign knows it by the same `id`. A shared link holds only part of a
    campaign, and `left_out` names the missing parts, such as "ship" or "notes". If `game` is set,
    the data includes only that game's rule settings and house rules.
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
        """Return a copy that tells a merge to ignore `parts` too, such as "ship"."""
        left_out = self.left_out + list(parts)
        return CampaignCopy(self.id, self.campaign, self.versions, left_out, self.game)
