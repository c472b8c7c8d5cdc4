"""Finds a roll in the log and rewords it, as when the referee later decides its effect."""

from jteam.play.facts import Fact, as_answers
from jteam.play.log_entry_types import Entry
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.log import entries
from jteam.storage.user_action_context import ActionContext

_ENTRIES_SEARCHED = 400
"""More than the largest party makes with one Roll for all."""


def newest_entries(context: PlayContext) -> list[Entry]:
    """Return the latest entries in the log, newest first."""
    query = f"{log_prefix_of(context.open_campaign.id)}|{_ENTRIES_SEARCHED}|"
    newest = context.open_campaign.storage.read(query)
    keys = sorted(newest, reverse=True)
    return [newest[key]["value"] for key in keys if isinstance(newest[key].get("value"), dict)]


def find_by_seed(context: PlayContext, seed: str) -> Entry | None:
    """Return the recent log entry that a given tap wrote, or None if it is not found.

    Every browser event, such as a tap, has its own random `seed`. A log entry's id is made from
    that seed, so the seed is enough to find the entry.
    """
    start = entries.id_start(ActionContext(seed=seed))
    for entry in newest_entries(context):
        if str(entry.get("id")).startswith(start):
            return entry
    return None


def correct(context: PlayContext, logged: Entry | None, fact: Fact, undo_label: str) -> None:
    """Rewrite a roll's log entry to show a new result, as an action that can be undone.

    `logged` is the old entry, and `fact` is the new result. `undo_label` is the action's name in
    the undo history.

    If `logged` is None, the result is logged as a new entry instead.
    """
    if not logged:
        context.log(fact)
        return
    corrected = logged | {"title": fact.title, "lines": fact.written() + as_answers(fact.says)}
    if fact.who:
        corrected["who"] = list(fact.who)
    context.change_log(undo_label, {"add": [corrected], "remove": [logged]})
