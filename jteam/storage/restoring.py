"""Going back to a restore point, which leaves things just as undoing each step since would."""

from jteam.merge import versions
from jteam.play import campaign_commands
from jteam.play.facts import Played
from jteam.play.history import LogChange
from jteam.storage.action_context import ActionContext
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.log import entries
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

_NAME = ["campaign", "name"]


def restore(transaction: Transaction, key: str, action: ActionContext) -> Played | None:
    """Set a transaction up to restore a point. Returns the change, or None if there is none.

    The campaign keeps its present name, unless it cannot be read.
    """
    opened = transaction.open_campaign
    point = dict(opened.restore_points.listed()).get(key)
    if not point:
        raise ValueError("That restore point is no longer here.")
    then, now = opened.restore_points.copy_at(key), opened.copy
    campaign, changes = then.campaign, versions.changes_between(now.versions, then.versions)
    if opened.is_editable:
        campaign = campaign | {"name": now.campaign["name"]}
        changes = [change for change in changes if change[0] != _NAME]
    restored = versions.after_going_back(now.versions, changes, campaign, opened.author(action))
    log_change = _without_imports_since(opened, key) if opened.is_editable else None
    if campaign == now.campaign and restored == now.versions and not log_change:
        return None
    transaction.versions, transaction.log_change = restored, log_change
    transaction.restore_reason = "Before a restore"
    saved = f"It was saved on {point['when'].replace(' ', ' at ')}."
    return campaign_commands.replace_with(
        campaign, "Go back to a restore point", [saved] + point["holds"]
    )


def _without_imports_since(opened: OpenCampaign, key: str) -> LogChange | None:
    imports = opened.restore_points.imports_since(key)
    if not imports:
        return None
    log = entries.valid_in(opened.storage.read(log_prefix_of(opened.id)))
    imported = {added for each in imports for added in each["added_keys"]}
    removed = {entries.key_of(entry): entry for each in imports for entry in each["removed"]}
    add = [removed[each] for each in sorted(removed) if each not in log and each not in imported]
    remove = [log[each] for each in sorted(log) if each in imported]
    return {"add": add, "remove": remove} if add or remove else None
