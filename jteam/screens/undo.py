"""Undoes and redoes changes to the campaign and to the inputs on the page."""

from jteam.play.facts import Fact
from jteam.play.undo_history import Step, Way, restore_inputs
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.screens.form_drafts import DRAFT_REVISION
from jteam.storage import campaign_json_reader


def undo_or_redo(context: PlayContext, way: Way) -> None:
    """Undo or redo one change to the campaign or to a form's fields.

    If another browser tab has since edited the same data, tell the reader, and only drop the change
    from the undo history.
    """
    step = context.history.next(way)
    if not step:
        context.show_and_say(f"Nothing to {way}.")
        return
    try:
        context.open_campaign.undo_steps.read_details(step)
        history, campaign, applied = context.history.travel(way, context.stored_campaign)
        campaign_json_reader.check(campaign, context.stored_campaign)
    except ValueError:
        context.transaction.history = context.history.without_next(way)
        context.show_and_say(f"Cannot {way} “{step['label']}”: another tab has changed it since.")
        return
    context.transaction.undo_or_redo(history, applied, campaign, context.action)
    context.set_campaign(campaign)
    other_screen = _put_back_inputs(context, applied)

    verb = "Undid" if way == "undo" else "Redid"
    message = f"{verb}: {step['label']}"
    if other_screen and not step["changes"]:
        context.show_and_say(f"{message}, on the {other_screen} screen")
    else:
        context.show_and_say(message)
    if _is_worth_logging(step):
        context.log(Fact(message))


def _put_back_inputs(context: PlayContext, step: Step) -> str:
    """Restore a form's inputs during an undo or a redo.

    If the form is on a play screen that is not open, return that screen's name. Otherwise return
    "".
    """
    page, widget = step["place"]
    if page == context.page:
        restore_inputs(context.event["states"].get(widget, {}), step)
        return ""
    if not step.get("on_screen") or not step.get("inputs"):
        return ""
    # That screen is not open, so change the draft from which its forms will be refilled.
    draft = context.open_campaign.draft(widget)
    restore_inputs(draft, step)
    context.open_campaign.save_draft(widget, draft | {DRAFT_REVISION: context.seed})
    return widget


def _is_worth_logging(step: Step) -> bool:
    """Whether undoing or redoing the action `step` deserves an entry in the log.

    It does if the action changed anything in the campaign other than which log notes are deleted.
    """
    return any(path[0] != "deleted_notes" for path, _, _ in step["changes"])
