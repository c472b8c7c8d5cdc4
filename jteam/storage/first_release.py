"""Format 1's storage, which is read and never written, so that a tab of that release can go on.

It is brought in as one campaign, in one transaction. Whenever it has changed since, the change is
merged in as another device's would be. If that would cost anything, it waits for the reader.
"""

from jteam.merge import merging
from jteam.merge import versions as stamps
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play.records import EMPTY, id_from
from jteam.storage import document
from jteam.storage import document_writer as writer
from jteam.storage import summaries as summary
from jteam.storage.action_context import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.document import Old, Parsed
from jteam.storage.key_value_store import timed
from jteam.storage.open_campaign import OpenCampaign

_SEEN = "old/0/save"  # as it was last brought in, with its stamps, and where an import can read it
_SAVE, _LOG = "staged/old/save", "staged/old/log/"


def bring_in(index: CampaignIndex, old: Old, action: ActionContext) -> None:
    storage = index.storage
    seen, save = (
        _copy(storage.read(_SEEN, _SAVE).get("", {"problem": "empty"})),
        storage.read(_SAVE),
    )
    copy = _copy(save[""]) if save else seen or CampaignCopy(document.UNNAMED, EMPTY, {})
    # Two tabs that do this at once write the same keys.
    name = timed(0, id_from(old["mark"]))
    if copy and seen:
        marks = stamps.after_change(seen.stamps, seen.campaign, copy.campaign, ("old", action.now))
        copy = CampaignCopy(seen.id, copy.campaign, marks)
    key = copy.id if copy else _set_apart(index, name, action)
    if copy and storage.index.get("about/" + key):
        _merge(index.opened(key, action), copy, name, action)
    elif copy:
        _begin(OpenCampaign(storage, key), copy, old, name, action)
    if copy and save and not seen:
        storage.copy(_SAVE, _SEEN)
    elif copy:
        storage.put_json(_SEEN, writer.pieces(copy))
    storage.copy(_LOG, f"log/{key}/")
    storage.put("index/old", old["mark"])


def _copy(parsed: Parsed) -> CampaignCopy | None:
    try:
        return document.copy_in(*document.opened(parsed))
    except ValueError:
        return None


def _begin(
    open_campaign: OpenCampaign, copy: CampaignCopy, old: Old, name: str, action: ActionContext
) -> None:
    backup = old["backup"]
    counts = {part: backup.get(part) for part in ("changes", "since", "snoozed")}
    counts |= {"backed_up": backup.get("at"), "backed_up_when": backup.get("when")}
    open_campaign.storage.put("index/about/" + open_campaign.id, counts)
    open_campaign.adopt(copy, action, name)
    for screen in summary.screens(copy.campaign) or ["party", "crew"]:
        if isinstance(old["screens"].get(screen), dict):
            open_campaign.keep_draft(screen, old["screens"][screen])


def _merge(
    open_campaign: OpenCampaign, copy: CampaignCopy, name: str, action: ActionContext
) -> None:
    found = merging.differences(open_campaign.copy, copy)
    asks = [d for d in found if not d.newer or (d.newer == "theirs" and d.deletes)]
    merged = merging.of_tabs([open_campaign.copy, copy], open_campaign.author(action))
    waits = bool(asks) or merged is copy or open_campaign.condition != "sound"
    open_campaign.storage.put("index/old_waits", open_campaign.id if waits else None)
    if not waits and merged != open_campaign.copy:
        open_campaign.adopt(merged, action, name)
    if [each for each in found if each.newer != "mine"]:
        open_campaign.bring_back()


def _set_apart(index: CampaignIndex, name: str, action: ActionContext) -> str:
    """What cannot be read becomes a campaign of its own, letter for letter."""
    key = id_from(name)
    about = {"name": "An earlier save", "born": action.now, "played": action.now}
    index.storage.put("index/about/" + key, about)
    index.storage.copy(_SAVE, f"live/{key}/save/{name}")
    return key
