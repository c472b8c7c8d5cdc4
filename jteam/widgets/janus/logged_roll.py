"""Correcting a roll in the log, when the SG rules on boxcars that are logged already."""

from jteam.play.facts import Fact, as_answers
from jteam.play.records import Entry
from jteam.widgets.context import Context

PICK_LABEL = "On boxcars, the SG picks"
STEP = "The SG’s pick for boxcars"

_ENTRIES_SEARCHED = 400
"""More than the largest party makes with one Roll for all."""


def _find(context: Context, title: str, when: str) -> Entry | None:
    newest = context.store.shelf.read(f"log/{context.store.id}/|{_ENTRIES_SEARCHED}|")
    for key in sorted(newest, reverse=True):
        stored = newest[key].get("value")
        if isinstance(stored, dict) and (stored.get("title"), stored.get("when")) == (title, when):
            entry: Entry = newest[key]["value"]
            return entry
    return None


def correct(context: Context, title: str, when: str, fact: Fact) -> None:
    """Reword the entry with this title and time, in its place, as a step that can be undone.

    If that entry has gone from the log, the fact is logged afresh.
    """
    logged = _find(context, title, when)
    if not logged:
        context.log(fact)
        return
    corrected = logged | {"title": fact.title, "lines": fact.written() + as_answers(fact.says)}
    if fact.who:
        corrected["who"] = list(fact.who)
    context.change_log(STEP, {"add": [corrected], "remove": [logged]})
