"""Merging an imported backup or link into a stored campaign, as one action that can be undone."""

from jteam.merge import merging, reassign_sheet_ids
from jteam.merge.campaign_differences import Answer, Comparison
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play.log_entry_types import ENTRY
from jteam.play.records import Campaign
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.importing import incoming_log
from jteam.storage.transaction import Transaction
from jteam.typing_compat import Callable


def update(
    transaction: Transaction,
    theirs: CampaignCopy,
    log_prefix: str,
    answer_for: Callable[[Comparison], Answer],
    action: ActionContext,
    local_ids: dict[str, str],
) -> Campaign:
    """Merge the imported campaign `theirs` into this device's copy, and return the result.

    The caller must save the result. The new log entries and the merged edit history are put into
    `transaction`.

    Args:
        log_prefix: The start of the storage keys that hold the imported log.
        local_ids: Maps a person's id in the import to their id on this device, where the two
            differ.
    """
    target = transaction.open_campaign
    merged = merging.merge(target.copy, theirs, answer_for, target.author(action))
    arriving = incoming_log.new_entries(target, log_prefix, merged.campaign)
    if local_ids:
        arriving = [reassign_sheet_ids.with_ids(ENTRY, entry, local_ids) for entry in arriving]
    transaction.log_change = incoming_log.log_change_for(target, arriving, merged.campaign, action)
    transaction.versions = merged.versions
    transaction.is_import = True
    return merged.campaign
