"""Taking an incoming copy in, as the reader has decided."""

from jteam.hints import Mapping
from jteam.merge import merge_units, merging
from jteam.merge.campaign_copy import CampaignCopy
from jteam.merge.comparing import Answer, Comparison
from jteam.play import campaign_commands, house_rules
from jteam.play.facts import Played
from jteam.screens.context import PlayContext
from jteam.screens.importing.preview import Preview
from jteam.storage import campaigns, play_screens
from jteam.storage.importing import campaign_update
from jteam.storage.importing.incoming_copy import IncomingCopy
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

_LINES_LOGGED = 40


class Taken:
    """What to tell the reader, and the `outcome`, in the words of `PendingImport.outcomes`."""

    def __init__(self, outcome: str, message: str) -> None:
        self.outcome, self.message = outcome, message


def take(
    context: PlayContext,
    incoming: IncomingCopy,
    preview: Preview,
    answers: Mapping[str, Answer],
    keep_both: bool,
    enter: bool,
) -> Taken:
    """Merge by the `answers`, unless the reader wants to `keep_both` copies.

    The tab moves to the campaign in question only if it is to `enter` it.
    """
    target = incoming.target
    if incoming.rules_of:
        if not preview.lines:
            return Taken("unchanged", preview.remark)
        context.do(
            house_rules.take(context.stored_campaign, incoming.copy.campaign, incoming.rules_of)
        )
        context.transaction.restore_reason = campaigns.BEFORE_RULES
        return Taken("updated here", "The house rules are imported. Undo reverses this.")
    if not target or preview.kind == "new campaign" or (keep_both and not incoming.sheet):
        return _add_campaign(context, incoming, enter)
    if target.is_deleted:
        context.index.check_room()
        target.undelete()
    if enter:
        context.switch_to(target)
    return _update(context, incoming, target, preview, answers, keep_both)


def _add_campaign(context: PlayContext, incoming: IncomingCopy, enter: bool) -> Taken:
    index, copy, log, action = context.index, incoming.copy, incoming.log_prefix, context.action
    if not incoming.target:
        screen = play_screens.PLAYER_SCREENS.get(incoming.sheet.partition("/")[0], "")
        created = campaigns.create(index, copy, action, log, screen)
    elif incoming.target.is_editable:
        created = campaigns.create_separate(index, copy.campaign, log, action)
    else:  # it takes the place of one that cannot be played, so its people stay who they are
        created = campaigns.create(
            index, CampaignCopy("", copy.campaign, copy.versions), action, log
        )
    if enter:
        context.switch_to(created)
    if incoming.sheet:
        return Taken("added", f"{incoming.name()} is added.")
    return Taken("added", f"{index.title(created)} is open, as a campaign of its own.")


def _update(
    context: PlayContext,
    incoming: IncomingCopy,
    target: OpenCampaign,
    preview: Preview,
    answers: Mapping[str, Answer],
    keep_both: bool,
) -> Taken:
    is_open, title = target is context.open_campaign, preview.title
    transaction = context.transaction if is_open else Transaction(target)
    if keep_both:
        played = _with_both_sheets(transaction, incoming, preview, context)
    else:
        played = _merged(transaction, incoming, preview, answers, context)
    transaction.restore_reason = (
        f"Before a link for {title}" if incoming.sheet else "Before an import"
    )
    transaction.undo_label = played.label if transaction.log_change else ""
    has_changed = played.campaign != target.campaign
    if has_changed and is_open:
        context.do(played)
    elif has_changed:
        transaction.add(played)
    if not is_open:
        transaction.commit(context.action)
        transaction.save_undo_history()
    if not has_changed and not transaction.log_change:
        return Taken("unchanged", f"{title} is up to date.")
    done = "updated" if not keep_both and preview.kind == "copy" else "added"
    outcome = "updated here" if is_open else "updated elsewhere"
    return Taken(outcome, f"{title} is {done}. Undo takes it back.")


def _with_both_sheets(
    transaction: Transaction, incoming: IncomingCopy, preview: Preview, context: PlayContext
) -> Played:
    """Add the incoming sheet beside the one that is here, as another person."""
    if incoming.is_namesake:  # it has an id of its own already
        theirs = incoming.as_sent.leaving_out("campaign")
        campaign = campaign_update.update(
            transaction, theirs, incoming.log_prefix, lambda _: "theirs", context.action, {}
        )
    else:
        units = merge_units.units_of(incoming.copy.campaign, incoming.sheet)
        ours = transaction.open_campaign.campaign
        campaign = merging.with_second_sheet(ours, incoming.sheet, units, context.seed)
    return campaign_commands.replace_with(campaign, "Add " + preview.title, [])


def _merged(
    transaction: Transaction,
    incoming: IncomingCopy,
    preview: Preview,
    answers: Mapping[str, Answer],
    context: PlayContext,
) -> Played:
    def answer_for(difference: Comparison) -> Answer:
        return answers.get(difference.key, "theirs")

    log, local_ids = incoming.log_prefix, incoming.local_ids()
    campaign = campaign_update.update(
        transaction, incoming.copy, log, answer_for, context.action, local_ids
    )
    lines = []
    for row in preview.rows:
        answer = answers[row.key]
        if row.line and answer != "mine":
            chosen = (
                ""
                if answer == row.automatic or not row.options
                else f" The choice was “{dict(row.options)[answer]}”."
            )
            lines.append(row.line + chosen)
    is_update = preview.kind == "copy"
    title = f"Update {preview.title} from an import" if is_update else "Add " + preview.title
    return campaign_commands.replace_with(campaign, title, lines[:_LINES_LOGGED])
