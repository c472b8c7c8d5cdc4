"""Returning a campaign to a restore point (a saved snapshot), as if all later play were undone."""

from jteam.merge import change_tracking
from jteam.play import campaign_commands
from jteam.play.facts import Played
from jteam.play.undo_history import LogChange
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries
from jteam.storage.transaction import Transaction

_CAMPAIGN_NAME_PATH = ["campaign", "name"]


def restore(transaction: Transaction, key: str, action: ActionContext) -> Played | None:
    """Prepare `transaction` to take the campaign back to the restore point `key`.

    Pass the result to `transaction.add` to finish. If nothing would change, the result is None.

    The campaign keeps its present name, unless it is read-only or unreadable.
    """
    opened = transaction.open_campaign
    point = dict(opened.restore_points.listed()).get(key)
    if not point:
        raise ValueError("That restore point is no longer here.")
    then = opened.restore_points.copy_at(key)
    now = opened.copy
    campaign = then.campaign
    changes = change_tracking.changes_between(now.versions, then.versions)
    if opened.is_editable:
        campaign = campaign | {"name": now.campaign["name"]}
        changes = [change for change in changes if change[0] != _CAMPAIGN_NAME_PATH]
    restored = change_tracking.after_going_back(
        now.versions, changes, campaign, opened.author(action)
    )
    log_change = _log_change_to_undo_imports(opened, key) if opened.is_editable else None
    if campaign == now.campaign and restored == now.versions and not log_change:
        return None
    transaction.versions = restored
    transaction.log_change = log_change
    transaction.restore_reason = "Before a restore"
    saved = f"It was saved on {point['when'].replace(' ', ' at ')}."
    return campaign_commands.replace_with(
        campaign, "Go back to a restore point", [saved] + point["holds"]
    )


def _log_change_to_undo_imports(opened: OpenCampaign, point_key: str) -> LogChange | None:
    """Return how the log must change to undo every import made since a restore point.

    The result lists the entries to put back and the entries to remove. It is None if there are
    neither.
    """
    imports = opened.restore_points.imports_since(point_key)
    if not imports:
        return None
    log = entries.valid_in(opened.storage.read(log_prefix_of(opened.id)))
    added = {key for imported in imports for key in imported["added_keys"]}
    removed = {
        entries.key_of(entry): entry for imported in imports for entry in imported["removed"]
    }
    add = [removed[key] for key in sorted(removed) if key not in log and key not in added]
    remove = [log[key] for key in sorted(log) if key in added]
    return {"add": add, "remove": remove} if add or remove else None
