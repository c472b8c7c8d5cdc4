"""One copy of a campaign, as a device, a backup or a link holds it."""

from jteam.hints import Sequence, TypeAlias
from jteam.play.records import Campaign
from jteam.value import Value

# The version of each merge unit that has ever been changed, as text, by subject and then by unit.
Versions: TypeAlias = "dict[str, dict[str, str]]"


class CampaignCopy(Value):
    """A campaign and its versions. Every copy of one campaign has the same `id`.

    A link holds only part of a campaign. It names the subjects and units that it has `left_out`.
    If it has a `game`, it holds only that game's switches and house rules.
    """

    def __init__(
        self,
        id: str,
        campaign: Campaign,
        versions: Versions,
        left_out: Sequence[str] = (),
        game: str = "",
    ) -> None:
        self.id, self.campaign, self.versions = id, campaign, versions
        self.left_out, self.game = list(left_out), game

    def carries(self, subject_or_unit: str) -> bool:
        return subject_or_unit.partition("/")[0] not in self.left_out

    def leaving_out(self, *more: str) -> "CampaignCopy":
        left_out = self.left_out + list(more)
        return CampaignCopy(self.id, self.campaign, self.versions, left_out, self.game)
