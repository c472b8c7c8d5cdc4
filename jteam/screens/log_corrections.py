"""Finds a roll in the log and rewords it, as when the referee later decides its effect."""

from jteam.play.facts import Fact, as_answers
from jteam.play.log_entry_types import Entry
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.log import entries

_ENTRIES_SEARCHED = 400
"""More than the largest party makes with one Roll for all."""


def newest_entries(context: PlayContext) -> list[Entry]:
    """Return the latest entries in the log, newest first."""
    query = f"{log_prefix_of(context.open_campaign.id)}|{_ENTRIES_SEARCHED}|"
    newest = context.open_campaign.storage.read(query)
    keys = sorted(newest, reverse=True)
    return [newest[key]["value"] for key in keys if isinstance(newest[key].get("value"), dict)]


def find_by_seed(context: PlayContext, seed: str) -> Entry | None:
    """Return the log entry that a tap wrote, or None if it is not among the recent entries.

    Every tap has its own random `seed`, which identifies it.
    """
    start = entries.id_start(ActionContext(seed=seed))  # An entry's id is made from the seed.
    for entry in newest_entries(context):
        if str(entry.get("id")).startswith(start):
            return entry
    return None


def correct(context: PlayContext, logged: Entry | None, fact: Fact, undo_label: str) -> None:
    """Rewrite the log entry `logged` to say `fact`, or add a new entry if `logged` is None.

    A rewrite can be undone, and the Undo button calls it `undo_label`.
    """
    if not logged:
        context.log(fact)
        return
    corrected = logged | {"title": fact.title, "lines": fact.written() + as_answers(fact.says)}
    if fact.who:
        corrected["who"] = list(fact.who)
    context.change_log(undo_label, {"add": [corrected], "remove": [logged]})
