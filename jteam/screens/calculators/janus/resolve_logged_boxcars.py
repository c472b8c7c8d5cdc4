"""Finds the log entry for a roll of boxcars (two sixes), to add the referee's ruling to it."""

from jteam.play import checks
from jteam.play.janus_data_types import LastCheck
from jteam.play.log_entry_types import Entry
from jteam.screens import log_corrections
from jteam.screens.campaign_access_for_widgets import PlayContext


def find_latest_boxcars(context: PlayContext, latest: LastCheck) -> Entry | None:
    """Return the log entry for the check `latest`, if that check rolled boxcars (two sixes).

    Return None for any other roll, or if no recent entry matches.
    """
    pick = checks.current_pick(latest)
    if not pick:
        return None
    outcome = latest["picks"][pick]
    # A check stores no entry id, so the entry is found by its time, title and lines.
    wanted = latest["when"], outcome["title"], outcome["lines"]
    for entry in log_corrections.newest_entries(context):
        if (entry.get("when"), entry.get("title"), entry.get("lines")) == wanted:
            return entry
    return None
