"""One copy of a campaign, as a device, a backup or a link holds it."""

from jteam.hints import Sequence, TypeAlias
from jteam.play.records import Campaign
from jteam.value import Value

Versions: TypeAlias = "dict[str, dict[str, str]]"  # who changed what and when, by subject and field


class CampaignCopy(Value):
    """Copies of one campaign have the same `id`. A link names the parts that it has `left_out`."""

    def __init__(
        self, id: str, campaign: Campaign, stamps: Versions, left_out: Sequence[str] = ()
    ) -> None:
        self.id, self.campaign, self.stamps, self.left_out = id, campaign, stamps, list(left_out)

    def carries(self, subject_or_field: str) -> bool:
        return subject_or_field.partition("/")[0] not in self.left_out
