"""Correcting a roll in the log, when the SG rules on boxcars that are logged already."""

from jteam.play import checks
from jteam.play.facts import Fact, as_answers
from jteam.play.janus_records import LastCheck
from jteam.play.log_records import Entry
from jteam.screens.context import Context
from jteam.storage.key_value_store import log_prefix_of

PICK_LABEL = "On boxcars, the SG picks"
STEP = "The SG’s pick for boxcars"

_ENTRIES_SEARCHED = 400
"""More than the largest party makes with one Roll for all."""

_ID_START_LENGTH = 8


def _newest_entries(context: Context) -> list[Entry]:
    newest = context.open_campaign.storage.read(
        f"{log_prefix_of(context.open_campaign.id)}|{_ENTRIES_SEARCHED}|"
    )
    keys = sorted(newest, reverse=True)
    return [newest[key]["value"] for key in keys if isinstance(newest[key].get("value"), dict)]


def id_start(context: Context) -> str:
    """Return how the id of the entry that this action logs will start."""
    return context.action.new_id("entry")[:_ID_START_LENGTH]


def find_by_id(context: Context, start: str) -> Entry | None:
    """Return the entry whose id starts with what `id_start` gave, if it is still in the log."""
    for entry in _newest_entries(context):
        if str(entry.get("id")).startswith(start):
            return entry
    return None


def find_latest_boxcars(context: Context, latest: LastCheck) -> Entry | None:
    """Return the entry for a character's latest check, if the SG can still pick for its boxcars.

    A check stores no id, and its time is exact only to the minute, so every word must match too.
    """
    pick = checks.current_pick(latest)
    if not pick:
        return None
    outcome = latest["picks"][pick]
    wanted = latest["when"], outcome["title"], outcome["lines"]
    for entry in _newest_entries(context):
        if (entry.get("when"), entry.get("title"), entry.get("lines")) == wanted:
            return entry
    return None


def correct(context: Context, logged: Entry | None, fact: Fact) -> None:
    """Reword an entry in its place, as a step that can be undone.

    If the entry has gone from the log, the fact is logged afresh.
    """
    if not logged:
        context.log(fact)
        return
    corrected = logged | {"title": fact.title, "lines": fact.written() + as_answers(fact.says)}
    if fact.who:
        corrected["who"] = list(fact.who)
    context.change_log(STEP, {"add": [corrected], "remove": [logged]})
