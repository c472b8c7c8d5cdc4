"""Bringing in what the first release kept in local storage, which is read and never written.

Data that has not been seen before becomes a campaign of its own, in one transaction. Two tabs that
do this at once write the same keys.
"""

from jteam.merge.campaign_copy import CampaignCopy
from jteam.play.records import EMPTY, id_from
from jteam.storage import campaigns, document, play_screens
from jteam.storage.action_context import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.document import FirstReleaseData
from jteam.storage.key_value_store import log_prefix_of, time_key
from jteam.storage.open_campaign import OpenCampaign

LATER_PLAY = "Play from the earlier version"
_STAGED_SAVE, _STAGED_LOG = "staged/old/save", "staged/old/log/"


def import_if_new(index: CampaignIndex, data: FirstReleaseData, action: ActionContext) -> None:
    storage, name = index.storage, id_from(data["mark"])
    # Format 2 set "old_waits" while it had seen changes to this data, and had not taken them in.
    if storage.index.get("old") == data["mark"] and not storage.index.get("old_waits"):
        return
    save, key = storage.read(_STAGED_SAVE), time_key(0, name)
    try:
        copy = document.read(save[""]) if save else CampaignCopy(name, EMPTY, {})
    except ValueError:
        _keep_unreadable(index, name, key, action)
    else:
        if "old" in storage.index or storage.index.get("about/" + copy.id):
            # An earlier state of this data is here already, and play has gone on apart from it.
            campaign = copy.campaign | {"name": LATER_PLAY}
            campaigns.store_as_separate(
                OpenCampaign(storage, name), campaign, _STAGED_LOG, action, key
            )
        else:
            _store_first(OpenCampaign(storage, copy.id), copy, data, key, action)
    storage.put("index/old", data["mark"])
    storage.put("index/old_waits", None)
    storage.put("old/0/save", None)


def _store_first(
    created: OpenCampaign,
    copy: CampaignCopy,
    data: FirstReleaseData,
    key: str,
    action: ActionContext,
) -> None:
    backup = data["backup"]
    summary = {part: backup.get(part) for part in ("changes", "since", "snoozed")}
    summary |= {"backed_up": backup.get("at"), "backed_up_when": backup.get("when")}
    created.storage.put("index/about/" + created.id, summary)
    created.create(copy, action, key)
    created.storage.copy_all(_STAGED_LOG, log_prefix_of(created.id))
    for screen in play_screens.used_by(copy.campaign) or ["party", "crew"]:
        if isinstance(data["screens"].get(screen), dict):
            created.save_draft(screen, data["screens"][screen])


def _keep_unreadable(
    index: CampaignIndex, campaign_id: str, key: str, action: ActionContext
) -> None:
    """What cannot be read becomes a campaign of its own too, letter for letter."""
    summary = {"name": "An earlier save", "born": action.now, "played": action.now}
    index.storage.put("index/about/" + campaign_id, summary)
    index.storage.copy_all(_STAGED_SAVE, f"live/{campaign_id}/save/{key}")
    index.storage.copy_all(_STAGED_LOG, log_prefix_of(campaign_id))
