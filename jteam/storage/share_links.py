"""The documents that shared links carry, with the rolls that a player sends to the referee."""

from jteam.caching import cache_latest
from jteam.merge import link_contents
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play.log_records import Entry
from jteam.storage import document
from jteam.storage.action_context import day_of_play
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.log import entries
from jteam.storage.open_campaign import OpenCampaign

_ENTRIES_LOOKED_AT = 200


class LinkDocument:
    """A link's document as JSON: `whole`, and `brief` without the notes.

    The shell drops the oldest log entries until the link fits in a chat message. It tells the
    reader if it has to drop any of the newest `needed`, which are the last evening's.
    """

    def __init__(self, whole: str, brief: str = "", needed: int = 0) -> None:
        self.whole, self.brief, self.needed = whole, brief or whole, needed


def for_player(opened: OpenCampaign, sheet: str, with_notes: bool) -> LinkDocument:
    brief = document.link_as_json(link_contents.for_player(opened.copy, sheet, False))
    if not with_notes:
        return LinkDocument(brief)
    return LinkDocument(
        document.link_as_json(link_contents.for_player(opened.copy, sheet, True)), brief
    )


def for_referee(opened: OpenCampaign, sheet: str, with_notes: bool) -> LinkDocument:
    rolls = _own_rolls(opened, sheet.partition("/")[2])
    last_day = day_of_play(rolls[-1]["when"]) if rolls else 0
    needed = len([entry for entry in rolls if day_of_play(entry["when"]) == last_day])
    brief = document.link_as_json(link_contents.sheet_alone(opened.copy, sheet, False), rolls)
    if not with_notes:
        return LinkDocument(brief, brief, needed)
    whole = document.link_as_json(link_contents.sheet_alone(opened.copy, sheet, True), rolls)
    return LinkDocument(whole, brief, needed)


@cache_latest
def for_all_players(copy: CampaignCopy) -> LinkDocument:
    return LinkDocument(document.link_as_json(link_contents.for_all_players(copy)))


def _own_rolls(opened: OpenCampaign, who: str) -> list[Entry]:
    """Return someone's recent rolls and tallied changes, oldest first."""
    query = f"{log_prefix_of(opened.id)}|{_ENTRIES_LOOKED_AT}|"
    log = entries.valid_in(opened.storage.read(query, cache=True))
    return [
        entry
        for entry in [log[key] for key in sorted(log)]
        if who in entry.get("who", ())
        if ("rule" in entry or "tally" in entry) and "adjustment" not in entry
    ]
