"""What the Undo and Redo buttons do, to the campaign and to the inputs on the page."""

from jteam.play.facts import Fact
from jteam.play.undo_history import Step, Way, restore_inputs
from jteam.screens.play_widget_context import PlayContext
from jteam.screens.unfinished_inputs import DRAFT_REVISION
from jteam.storage import campaign_json_reader


def undo_or_redo(context: PlayContext, way: Way) -> None:
    """Undo or redo the next step. A step that no longer fits the campaign is dropped."""
    step = context.history.next(way)
    if not step:
        context.tell(f"Nothing to {way}.")
        return
    try:
        context.open_campaign.undo_steps.read_details(step)
        history, campaign, applied = context.history.travel(way, context.stored_campaign)
        campaign_json_reader.check(campaign, context.stored_campaign)
    except ValueError:
        context.transaction.history = context.history.without_next(way)
        context.tell(f"Cannot {way} “{step['label']}”: another tab has changed it since.")
        return
    context.transaction.undo_or_redo(history, applied, campaign, context.action)
    context.set_campaign(campaign)
    other_screen = _put_back_inputs(context, applied)

    verb = "Undid" if way == "undo" else "Redid"
    message = f"{verb}: {step['label']}"
    if other_screen and not step["changes"]:
        context.tell(f"{message}, on the {other_screen} screen")
    else:
        context.tell(message)
    if _is_worth_logging(step):
        context.log(Fact(message))


def _put_back_inputs(context: PlayContext, applied: Step) -> str:
    """Restore the form inputs that go with a step which has just been undone or redone.

    If the step was made on a play screen on another page, update that screen's saved draft and
    return the screen's name. Otherwise return "".
    """
    page, widget = applied["place"]
    if page == context.page:
        restore_inputs(context.event["states"].get(widget, {}), applied)
        return ""
    if not applied.get("on_screen") or not applied.get("inputs"):
        return ""
    draft = context.open_campaign.draft(widget)
    restore_inputs(draft, applied)
    context.open_campaign.save_draft(widget, draft | {DRAFT_REVISION: context.seed})
    return widget


def _is_worth_logging(step: Step) -> bool:
    """Whether a step changed the campaign, apart from its list of notes deleted from the log."""
    return any(path[0] != "deleted_notes" for path, _, _ in step["changes"])
