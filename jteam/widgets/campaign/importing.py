"""Taking an arrival in, as the reader has decided."""

from jteam.hints import Mapping
from jteam.merge import merge_units as subjects
from jteam.merge import merging
from jteam.merge.campaign_copy import CampaignCopy
from jteam.merge.merging import Pick
from jteam.play import house_rules, whole
from jteam.storage import campaigns
from jteam.storage.importing.incoming_copy import IncomingCopy
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.transaction import Transaction
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.context import Context

_LINES_LOGGED = 40


def take(
    context: Context,
    arrival: IncomingCopy,
    shown: Preview,
    picks: Mapping[str, Pick] | None,
    enter: bool,
) -> str:
    """Merge by `picks`, or with None keep both. Returns what to tell the reader.

    The tab moves to that campaign only if it is to `enter` it.
    """
    library, open_campaign, theirs = context.index, arrival.open_campaign, arrival.theirs
    if arrival.rules_of:
        if not shown["lines"]:
            return shown["remark"]
        context.do(house_rules.take(context.own, theirs.campaign, arrival.rules_of))
        context.transaction.point = campaigns.BEFORE_RULES
        return "The house rules are taken. Undo takes them back."
    if (
        not open_campaign
        or shown["kind"] == "new campaign"
        or (picks is None and not arrival.sheet)
    ):
        copy = CampaignCopy("" if open_campaign else theirs.id, theirs.campaign, theirs.stamps)
        created = campaigns.create(library, copy, context.action, arrival.log)
        if enter:
            context.switch_to(created)
        return f"{library.title(created)} is open, as a campaign of its own."
    if open_campaign.deleted:
        library.check_room()
        open_campaign.bring_back()
    if enter:
        context.switch_to(open_campaign)
    library.storage.copy(arrival.log, f"log/{open_campaign.id}/")
    return _merge(context, open_campaign, arrival, shown, picks)


def _merge(
    context: Context,
    open_campaign: OpenCampaign,
    arrival: IncomingCopy,
    shown: Preview,
    picks: Mapping[str, Pick] | None,
) -> str:
    transaction = (
        context.transaction
        if open_campaign is context.open_campaign
        else Transaction(open_campaign)
    )
    author, title, chosen = open_campaign.author(context.action), shown["title"], picks or {}
    if picks is None and shown["kind"] == "copy":
        values = subjects.values(arrival.theirs.campaign, arrival.sheet)
        after = merging.with_second_sheet(open_campaign.campaign, arrival.sheet, values, author)
    else:
        merged = merging.merged(
            open_campaign.copy, arrival.theirs, lambda d: chosen.get(d.key, "theirs"), author
        )
        after, transaction.stamps = merged.campaign, merged.stamps
    if picks is None or shown["kind"] == "new sheet":
        label, lines, told = f"Add {title}", shown["lines"], f"{title} is added."
    else:
        lines = [row[2] for row in shown["rows"] if chosen[row[0]] != "mine"]
        label, told = f"Update {title} from a copy", f"{title} is updated. Undo takes it back."
    transaction.point = f"Before a link for {title}" if arrival.sheet else "Before an import"
    if after == open_campaign.campaign:
        told = f"{title} is up to date."
    else:
        played = whole.become(after, label, lines[:_LINES_LOGGED])
        (context.do if open_campaign is context.open_campaign else transaction.take)(played)
    if open_campaign is not context.open_campaign:
        transaction.commit(context.action)
        transaction.finish()
    return told
