"""Importing the campaign that the site's first release saved in local storage.

The old save is only read, never changed. If it has changed since it was last imported, it is
imported again as a separate campaign.

The import's storage keys come from the old save, so two tabs that import at once make only one
campaign.
"""

from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play.records import EMPTY, id_from
from jteam.storage import campaign_json_reader, campaigns, play_screen_names
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.campaign_json_reader import FirstReleaseData
from jteam.storage.key_value_store import log_prefix_of, time_key
from jteam.storage.loaded_campaign import OpenCampaign

LATER_PLAY = "Play from the earlier version"
# The page's JavaScript copies the old campaign and its log to these temporary keys.
_STAGED_SAVE = "staged/old/save"
_STAGED_LOG = "staged/old/log/"


def import_if_new(index: CampaignIndex, data: FirstReleaseData, action: ActionContext) -> None:
    """Store the campaign that the site's first release saved, unless it was imported before."""
    storage = index.storage
    name = id_from(data["mark"])
    # Format 2 set "old_waits" when it had noticed changes to this data but not yet imported them.
    if storage.index.get("old") == data["mark"] and not storage.index.get("old_waits"):
        return
    save = storage.read(_STAGED_SAVE)
    key = time_key(0, name)
    try:
        copy = campaign_json_reader.read(save[""]) if save else CampaignCopy(name, EMPTY, {})
    except ValueError:
        _keep_unreadable(index, name, key, action)
    else:
        if "old" in storage.index or storage.index.get("about/" + copy.id):
            # This data was imported before, and both it and the import may have changed since.
            campaign = copy.campaign | {"name": LATER_PLAY}
            campaigns.store_as_separate(
                OpenCampaign(storage, name), campaign, _STAGED_LOG, action, key
            )
        else:
            _store_first_release_campaign(OpenCampaign(storage, copy.id), copy, data, key, action)
    storage.put("index/old", data["mark"])
    storage.put("index/old_waits", None)
    storage.put("old/0/save", None)


def _store_first_release_campaign(
    created: OpenCampaign,
    copy: CampaignCopy,
    data: FirstReleaseData,
    key: str,
    action: ActionContext,
) -> None:
    """Store the campaign that the site's first release left in local storage.

    Its log, the time of its last backup and its half-entered inputs are stored with it.
    """
    backup = data["backup"]
    summary = {field: backup.get(field) for field in ("changes", "since", "snoozed")}
    summary |= {"backed_up": backup.get("at"), "backed_up_when": backup.get("when")}
    created.storage.put("index/about/" + created.id, summary)
    created.create(copy, action, key)
    created.storage.copy_all(_STAGED_LOG, log_prefix_of(created.id))
    for screen in play_screen_names.used_by(copy.campaign) or ["party", "crew"]:
        if isinstance(data["screens"].get(screen), dict):
            created.save_draft(screen, data["screens"][screen])


def _keep_unreadable(
    index: CampaignIndex, campaign_id: str, key: str, action: ActionContext
) -> None:
    """Keep an unreadable save from the site's first release, as a new campaign.

    The save and its log are copied unchanged. The campaign is named "An earlier save".
    """
    summary = {"name": "An earlier save", "born": action.now, "played": action.now}
    index.storage.put("index/about/" + campaign_id, summary)
    index.storage.copy_all(_STAGED_SAVE, f"live/{campaign_id}/save/{key}")
    index.storage.copy_all(_STAGED_LOG, log_prefix_of(campaign_id))
