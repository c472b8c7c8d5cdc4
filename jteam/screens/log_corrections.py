"""Finding a roll in the log and rewording it, as when the SG rules on boxcars after the roll."""

from jteam.play.facts import Fact, as_answers
from jteam.play.log_records import Entry
from jteam.screens.play_widget_context import PlayContext
from jteam.storage.action_time_and_place import ActionContext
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
    """Return the entry that the event with this seed logged, if it is still in the log."""
    start = entries.id_start(ActionContext(seed=seed))
    for entry in newest_entries(context):
        if str(entry.get("id")).startswith(start):
            return entry
    return None


def correct(context: PlayContext, logged: Entry | None, fact: Fact, undo_label: str) -> None:
    """Replace the wording of the log entry `logged` with that of `fact`, as a step for Undo.

    If `logged` is None, because the entry was not found, `fact` is logged as a new entry.
    """
    if not logged:
        context.log(fact)
        return
    corrected = logged | {"title": fact.title, "lines": fact.written() + as_answers(fact.says)}
    if fact.who:
        corrected["who"] = list(fact.who)
    context.change_log(undo_label, {"add": [corrected], "remove": [logged]})
