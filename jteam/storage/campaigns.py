"""Creating, copying and deleting campaigns, and sending a sheet or rules between campaigns."""

from jteam import limits
from jteam.merge import mergeable_parts, merging, reassign_sheet_ids, shared_link_contents
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import campaign_commands, display_names, house_rules
from jteam.play.data_types_for_both_games import Game
from jteam.play.log_entry_types import ENTRY
from jteam.play.records import CAMPAIGN, Campaign
from jteam.storage.action_time_and_screen import DAY, ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.key_value_store import log_prefix_of, time_key
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

BEFORE_RULES = "Before taking house rules"
"""The label of the restore point that is kept before another campaign's rules are copied in."""

_ERASED_IDS_KEPT = 200


def create(
    index: CampaignIndex,
    copy: CampaignCopy,
    action: ActionContext,
    log_prefix: str = "",
    screen: str = "",
) -> OpenCampaign:
    """Store `copy` as a new campaign on this device, and return that campaign opened.

    If `log_prefix` is given, log entries are copied from the storage keys that start with it.
    `screen` is the play screen to prefer when the campaign is reopened, such as "fight".
    """
    index.check_room()
    created = OpenCampaign(index.storage, copy.id or action.new_id("campaign"))
    created.create(copy, action, time_key(action.now, action.new_id("save")), screen)
    if log_prefix:
        index.storage.copy_all(log_prefix, log_prefix_of(created.id))
    return created


def store_as_separate(
    created: OpenCampaign, campaign: Campaign, log_prefix: str, action: ActionContext, key: str
) -> None:
    """Copy `campaign` and its log into the empty campaign `created`.

    Each character sheet gets a new id, so that a later import cannot mistake it for the original.
    The log is read from the storage keys that start with `log_prefix`. `key` is the last part of
    the copy's storage key.
    """
    found = created.storage.read(log_prefix)
    ids = reassign_sheet_ids.new_ids(campaign, created.id)
    created.create(
        CampaignCopy("", reassign_sheet_ids.with_ids(CAMPAIGN, campaign, ids), {}), action, key
    )
    for entry_key, parsed in found.items():
        if "value" in parsed:
            entry = reassign_sheet_ids.with_ids(ENTRY, parsed["value"], ids)
            created.storage.put(log_prefix_of(created.id) + entry_key, entry)


def create_separate(
    index: CampaignIndex, campaign: Campaign, log_prefix: str, action: ActionContext
) -> OpenCampaign:
    """Store a copy of `campaign` under new ids, and return the copy opened.

    The new ids stop a later import from mistaking the copy for the original. The log entries stored
    under `log_prefix` are copied too.
    """
    index.check_room()
    created = index.blank(action)
    store_as_separate(
        created, campaign, log_prefix, action, time_key(action.now, action.new_id("save"))
    )
    return created


def duplicate(index: CampaignIndex, original: OpenCampaign, action: ActionContext) -> OpenCampaign:
    """Store a copy of a campaign and its log under a new name, and return the copy."""
    taken = [summary["name"] for _, summary in index.listed()]
    campaign = original.campaign | {
        "name": display_names.for_copy(original.campaign["name"], taken)
    }
    return create_separate(index, campaign, log_prefix_of(original.id), action)


def delete(index: CampaignIndex, campaign_id: str, action: ActionContext) -> None:
    """Mark a campaign as deleted. It can be brought back until `erase_expired` erases it."""
    index.storage.put("index/bin/" + campaign_id, action.now)


def days_left(index: CampaignIndex, now: int) -> dict[str, int]:
    """Return how many days are left in which to bring back each deleted campaign, by its id."""
    left = {}
    for campaign_id, _ in index.including_deleted():
        deleted_at = index.storage.index.get("bin/" + campaign_id)
        if isinstance(deleted_at, int):
            left[campaign_id] = limits.DAYS_DELETED - max(0, (now - deleted_at) // DAY)
    return left


def erased_ids(index: CampaignIndex) -> list[str]:
    """Return the ids of the campaigns that were deleted and have since been erased for good."""
    erased = index.storage.index.get("erased")
    return [str(campaign_id) for campaign_id in erased] if isinstance(erased, list) else []


def erase_expired(index: CampaignIndex, now: int) -> None:
    """Erase for good every campaign that was deleted too long ago to be brought back."""
    storage = index.storage
    for campaign_id, days in sorted(days_left(index, now).items()):
        if days <= 0:
            for prefix in ("live", "step", "point", "imported", "log"):
                storage.erase_all(f"{prefix}/{campaign_id}/")
            for prefix in ("index/about", "index/bin", "people"):
                storage.put(f"{prefix}/{campaign_id}", None)
            storage.put("index/erased", (erased_ids(index) + [campaign_id])[-_ERASED_IDS_KEPT:])


def _check_can_change(target: OpenCampaign) -> None:
    if not target.is_editable:
        raise ValueError(f"That campaign cannot be changed. {target.problem}")


def send_rules(
    source: OpenCampaign, game: Game, target: OpenCampaign, action: ActionContext
) -> bool:
    """Copy a game's house rules and rule settings to `target`. Return whether anything changed."""
    _check_can_change(target)
    taken = house_rules.take(target.campaign, source.campaign, game)
    if not taken.facts[0].lines:
        return False
    transaction = Transaction(target)
    transaction.add(taken)
    transaction.restore_reason = BEFORE_RULES
    transaction.commit(action)
    transaction.save_undo_history()
    return True


def send_sheet(
    source: OpenCampaign, sheet_path: str, target: OpenCampaign, action: ActionContext, moves: bool
) -> None:
    """Copy a sheet, such as "crew/ID", from one campaign to another, and save `target`.

    Pass `moves=True` if the sheet is being moved. It then keeps its id, unless `target` already
    uses that id. The caller must delete the original from `source`.
    """
    _check_can_change(target)
    transaction = Transaction(target)
    sheet = shared_link_contents.sheet_alone(source.copy, sheet_path, with_notes=True)
    values = mergeable_parts.values_of(sheet.campaign, sheet_path)
    if moves and not mergeable_parts.values_of(target.campaign, sheet_path):
        merged = merging.merge(target.copy, sheet, lambda _: "theirs", target.author(action))
        after = merged.campaign
        transaction.versions = merged.versions
    else:
        after = merging.with_sheet_copy(target.campaign, sheet_path, values, action.seed)
    title = f"{values['name']} comes from {source.campaign['name']}"
    transaction.add(campaign_commands.replace_with(after, title, []))
    # No undo step is saved in the target, as undoing a move would leave the sheet in no campaign.
    transaction.commit(action)
