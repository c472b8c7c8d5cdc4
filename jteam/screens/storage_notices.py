"""The notices in the bottom bar that say whether the campaign is saved and backed up.

A notice must fit on one line on a phone. Play screens show that line even when all is well, so that
a new notice never moves or covers the dice buttons.

The bottom bar handles the taps on a notice's buttons.
"""

from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.screens.widget_base_classes import PlayWidget
from jteam.storage import campaign_summaries, play_screen_names
from jteam.storage.action_time_and_screen import DAY

_TIME_BETWEEN_REMINDERS = 3 * DAY
_BACK_UP_BUTTON = controls.button("Back up now", "export/pack|all|download")
_ALL_IS_WELL = "Play is saved on this device as you tap."


def most_urgent(bar: PlayWidget) -> Html:
    """Draw the most urgent notice that applies, if any does."""
    context = bar.context
    notice = _saving_problem(context) or _change_in_another_tab(context)
    is_making_a_backup = "packed" in bar.state
    if not notice and not is_making_a_backup and _may_remind(context):
        notice = _install_reminder(context) or _backup_reminder(context)
    if not notice and context.action.screen:
        return _notice(_ALL_IS_WELL, style="all-is-well")
    return notice


def _notice(text: str, *buttons: Content, style: str = "") -> Html:
    return html('<div class="message-line {}"><p>{}</p>{}</div>', style, text, buttons)


def _link_to_backups(context: PlayContext, label: str) -> Html:
    return html('<a class="btn" href="{}play/backup/">{}</a>', context.root, label)


def _saving_problem(context: PlayContext) -> Html:
    """Warn that the campaign cannot be changed, or that changes are not reaching storage."""
    if not context.open_campaign.is_editable:
        if context.open_campaign.condition == "newer":
            text = "Read-only: this campaign is from a newer version of the site."
        else:
            text = "The stored campaign cannot be read, and is left alone."
        return _notice(text, _link_to_backups(context, "What to do"), style="trouble")
    if context.event.get("unsaved"):
        unsaved = "Play"
    elif context.event.get("log_unsaved"):
        unsaved = "The log"
    else:
        return NOTHING
    text = f"{unsaved} is not saved: browser storage is full or blocked."
    return _notice(text, _BACK_UP_BUTTON, style="trouble")


def _change_in_another_tab(context: PlayContext) -> Html:
    """Say that another tab has deleted this campaign, or has switched to a different one."""
    index = context.index
    open_campaign = context.open_campaign
    if open_campaign.is_deleted:
        return _notice("This campaign was deleted in another tab. Playing on brings it back.")
    current = index.current()
    # Just after a tap on Stay, this id is only in the reply. The shell then adds it to each event.
    declined = context.reply.get("declined_campaign") or context.event.get("declined_campaign")
    if context.action.screen or current in ("", open_campaign.id, declined):
        return NOTHING
    current_name = dict(index.listed())[current]["name"]
    return _notice(
        f"This page is still in {index.title(open_campaign)}.",
        controls.button("Use " + current_name, "open_current_campaign"),
        controls.button("Stay", "stay_in_campaign", "quiet"),
    )


def _may_remind(context: PlayContext) -> bool:
    """Whether this is a good time to remind the reader to back up or install the site.

    The campaign must have at least one character sheet. The reader must be on a play screen other
    than Campaigns.
    """
    screen = context.action.screen
    if not screen or screen in play_screen_names.CAMPAIGNS_SCREENS:
        return False
    return bool(context.campaign["characters"] or context.campaign["crew"])


def _install_reminder(context: PlayContext) -> Html:
    """Warn that Safari erases saved data after a week away, unless the site is installed."""
    if context.event.get("safari") != "tab":
        return NOTHING
    snoozed_at = context.index.storage.index.get("install_later")
    if isinstance(snoozed_at, int) and context.action.now - snoozed_at < _TIME_BETWEEN_REMINDERS:
        return NOTHING
    return _notice(
        "Safari erases this after a week away.",
        _link_to_backups(context, "Keep it safe"),
        controls.button("Later", "snooze_install", "quiet"),
    )


def _backup_reminder(context: PlayContext) -> Html:
    summary = context.open_campaign.summary
    if not campaign_summaries.is_backup_reminder_due(
        summary, context.action.now, summary["snoozed"]
    ):
        return NOTHING
    later = controls.button("Later", "snooze_backup", "quiet")
    return _notice("Play is not backed up.", _BACK_UP_BUTTON, later)
