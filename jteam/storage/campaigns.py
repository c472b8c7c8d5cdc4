"""Making, copying and deleting campaigns, and sending a sheet from one to another."""

from jteam import limits
from jteam.merge import merge_units as subjects
from jteam.merge import merging
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play import house_rules, names, whole
from jteam.play.house_records import Game
from jteam.play.records import Campaign
from jteam.storage import sharing
from jteam.storage.action_context import DAY, ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.key_value_store import timed
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

BEFORE_RULES = "Before taking house rules"


def create(
    index: CampaignIndex, copy: CampaignCopy, action: ActionContext, log: str = ""
) -> OpenCampaign:
    """Store a copy as a new campaign. `log` is the prefix of the entries that come with it."""
    index.check_room()
    open_campaign = OpenCampaign(index.storage, copy.id or action.new_id("campaign"))
    stored = CampaignCopy(open_campaign.id, copy.campaign, copy.stamps)
    open_campaign.adopt(stored, action, timed(action.now, action.new_id("save")))
    if log:
        index.storage.copy(log, f"log/{open_campaign.id}/")
    return open_campaign


def duplicate(
    index: CampaignIndex, open_campaign: OpenCampaign, action: ActionContext
) -> OpenCampaign:
    taken = [about["name"] for _, about in index.listed()]
    campaign = open_campaign.campaign | {
        "name": names.for_copy(open_campaign.campaign["name"], taken)
    }
    return create(
        index,
        CampaignCopy("", campaign, open_campaign.copy.stamps),
        action,
        f"log/{open_campaign.id}/",
    )


def delete(index: CampaignIndex, key: str, action: ActionContext) -> None:
    index.storage.put("index/bin/" + key, action.now)


def deleted(index: CampaignIndex, now: int) -> dict[str, int]:
    """The days that are left to bring each deleted campaign back."""
    found = {key: index.storage.index.get("bin/" + key) for key, _ in index.stored()}
    days = {key: (now - at) // DAY for key, at in found.items() if isinstance(at, int)}
    return {key: limits.DAYS_DELETED - max(0, passed) for key, passed in days.items()}


def forget_expired(index: CampaignIndex, now: int) -> None:
    for key, days in sorted(deleted(index, now).items()):
        if days <= 0:
            for place in ("live", "step", "point", "log"):
                index.storage.erase(f"{place}/{key}/")
            for place in ("index/about", "index/bin", "people"):
                index.storage.put(f"{place}/{key}", None)


def _check_sound(target: OpenCampaign) -> None:
    if target.condition != "sound":
        raise ValueError(f"That campaign cannot be changed. {target.cause}")


def send_rules(
    source: OpenCampaign, game: Game, target: OpenCampaign, action: ActionContext
) -> bool:
    """Copy a game's house rules and switches to another campaign. Returns whether it changed."""
    _check_sound(target)
    transaction, taken = (
        Transaction(target),
        house_rules.take(target.campaign, source.campaign, game),
    )
    if taken.facts[0].lines:
        transaction.take(taken)
        transaction.point = BEFORE_RULES
        transaction.commit(action)
        transaction.finish()
    return transaction.is_play()


def send_sheet(
    source: OpenCampaign, subject: str, target: OpenCampaign, action: ActionContext, moves: bool
) -> None:
    """Add a sheet to another campaign. One that `moves` stays the same character."""
    _check_sound(target)
    transaction, author, sheet = (
        Transaction(target),
        target.author(action),
        sharing.part(source.copy, [subject]),
    )
    values = subjects.values(sheet.campaign, subject)
    after: Campaign = merging.with_second_sheet(target.campaign, subject, values, author)
    if moves and not subjects.values(target.campaign, subject):
        merged = merging.merged(target.copy, sheet, lambda _: "theirs", author)
        after, transaction.stamps = merged.campaign, merged.stamps
    title = f"{values['name']} comes from {source.campaign['name']}"
    transaction.take(whole.become(after, title, []))
    # It is no undo step there, since undoing it would leave a moved sheet in neither campaign.
    transaction.commit(action)
