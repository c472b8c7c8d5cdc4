"""Storing a campaign's restore points: full snapshots that the reader can go back to.

A snapshot that was taken before an import also records which log entries the import added and
removed, so that going back can undo those too.
"""

from jteam import limits
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import schema
from jteam.play.data_types_for_both_games import LOCAL_TIME, SENTENCE, SENTENCES
from jteam.play.log_entry_types import ENTRY, Entry
from jteam.play.schema import Listed, Stored, record_of
from jteam.storage import campaign_json_reader, campaign_json_writer, describe_campaign
from jteam.storage.key_value_store import Found, KeyValueStore, under
from jteam.typing_compat import Annotated, TypedDict

RestorePoint = TypedDict(
    "RestorePoint",
    {
        "why": Annotated[str, Stored(SENTENCE)],
        "when": Annotated[str, Stored(LOCAL_TIME)],
        "holds": Annotated["list[str]", Stored(SENTENCES)],
    },
)
ImportedLog = TypedDict(
    "ImportedLog",
    {
        "added_keys": Annotated["list[str]", Stored(Listed("keys", SENTENCE, 5_000))],
        "removed": Annotated["list[Entry]", Stored(Listed("entries", ENTRY, 5_000))],
    },
)
_RESTORE_POINT = record_of(RestorePoint)
_IMPORTED_LOG = record_of(ImportedLog)


class RestorePoints:
    """The stored snapshots of one campaign. Each is loaded in full only when it is needed."""

    def __init__(self, storage: KeyValueStore, campaign_id: str) -> None:
        self._storage = storage
        self._points: dict[str, RestorePoint] = {}
        self._last_added = ""
        self._headings = f"live/{campaign_id}/point/"
        self._documents = f"point/{campaign_id}/"
        self._imports = f"imported/{campaign_id}/"

    def refresh(self, stored: Found) -> None:
        """Reload the list of restore points from `stored`, the campaign's values in storage."""
        found = under("point/", stored).items()
        self._points = {key: parsed["value"] for key, parsed in found if "value" in parsed}

    def listed(self) -> list[tuple[str, RestorePoint]]:
        """Return the key and description of each restore point, newest first."""
        points = [(key, self._points[key]) for key in sorted(self._points, reverse=True)]
        return [(key, point) for key, point in points if schema.is_valid(_RESTORE_POINT, point)]

    def add(self, key: str, why: str, when: str, copy: CampaignCopy) -> None:
        """Store a restore point, and delete the oldest points if there are now too many."""
        self._points[key] = {
            "why": why,
            "when": when,
            "holds": describe_campaign.contents(copy.campaign),
        }
        self._last_added = key
        self._storage.put(self._headings + key, self._points[key])
        self._storage.put_json(self._documents + key, campaign_json_writer.pieces(copy))
        for old_key in sorted(self._points)[: -limits.RESTORE_POINTS]:
            del self._points[old_key]
            for prefix in (self._headings, self._documents, self._imports):
                self._storage.put(prefix + old_key, None)

    def note_import(self, imported: ImportedLog) -> None:
        """Store which log entries an import added and removed, so that a restore can reverse that.

        The record is attached to the restore point that was made just before the import.
        """
        if self._last_added:
            self._storage.put(self._imports + self._last_added, imported, depth=2)

    def imports_since(self, key: str) -> list[ImportedLog]:
        """Return the log entries added and removed by each import since the restore point `key`."""
        found = self._storage.read(self._imports, also_fetch=[self._documents + key])
        values = [found[point_key].get("value") for point_key in sorted(found) if point_key >= key]
        return [value for value in values if value and schema.is_valid(_IMPORTED_LOG, value)]

    def copy_at(self, key: str) -> CampaignCopy:
        """Return the campaign as it was at a restore point."""
        found = self._storage.read(self._documents + key, also_fetch=[self._imports])
        parsed = found.get("", campaign_json_reader.NOTHING)
        try:
            return campaign_json_reader.read(parsed)
        except ValueError as error:
            cause = schema.explain(error)
            raise ValueError(f"That restore point cannot be read. {cause}") from None
