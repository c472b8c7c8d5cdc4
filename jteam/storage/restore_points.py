"""A campaign's restore points: each is a whole document, and a few words on what it holds."""

from jteam import limits
from jteam.hints import TypedDict
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play.records import Campaign
from jteam.storage import document, layout, shapes
from jteam.storage import document_writer as writer
from jteam.storage import summaries as summary
from jteam.storage.key_value_store import Found, KeyValueStore, under


class Point(TypedDict):
    why: str
    when: str
    holds: list[str]


class RestorePoints:
    def __init__(self, storage: KeyValueStore, campaign_id: str) -> None:
        self._shelf = storage
        self._found: dict[str, Point] = {}
        self._live, self._apart = f"live/{campaign_id}/point/", f"point/{campaign_id}/"

    def catch_up(self, live: Found) -> None:
        self._found = {key: p["value"] for key, p in under("point/", live).items() if "value" in p}

    def listed(self) -> list[tuple[str, Point]]:
        """Newest first."""
        found = [(key, self._found[key]) for key in sorted(self._found, reverse=True)]
        return [(key, point) for key, point in found if shapes.fits(layout.POINT, point)]

    def keep(self, key: str, why: str, when: str, copy: CampaignCopy) -> None:
        point: Point = {"why": why, "when": when, "holds": summary.holds(copy.campaign)}
        self._found[key] = point
        self._shelf.put(self._live + key, point)
        self._shelf.put_json(self._apart + key, writer.pieces(copy))
        for old in sorted(self._found)[: -limits.RESTORE_POINTS]:
            del self._found[old]
            self._shelf.put(self._live + old, None)
            self._shelf.put(self._apart + old, None)

    def campaign_at(self, key: str) -> Campaign:
        parsed = self._shelf.read(self._apart + key).get("", {"problem": "empty"})
        try:
            return document.copy_in(*document.opened(parsed)).campaign
        except ValueError as error:
            raise ValueError(
                f"That restore point cannot be read. {shapes.explain(error)}"
            ) from None
