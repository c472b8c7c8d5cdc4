"""Finding a character's latest boxcars in the log, so that the SG's pick can correct them."""

from jteam.play import checks
from jteam.play.janus_records import LastCheck
from jteam.play.log_records import Entry
from jteam.screens import log_corrections
from jteam.screens.context import PlayContext


def find_latest_boxcars(context: PlayContext, latest: LastCheck) -> Entry | None:
    """Return the entry for a character's latest check, if the SG can still pick for its boxcars.

    A check stores no id, and its time is exact only to the minute, so every word must match too.
    """
    pick = checks.current_pick(latest)
    if not pick:
        return None
    outcome = latest["picks"][pick]
    wanted = latest["when"], outcome["title"], outcome["lines"]
    for entry in log_corrections.newest_entries(context):
        if (entry.get("when"), entry.get("title"), entry.get("lines")) == wanted:
            return entry
    return None
