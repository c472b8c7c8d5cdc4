"""Writing the JSON documents that shared links carry between the referee and the players."""

from jteam.caching import cache_latest
from jteam.merge import shared_link_contents
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play.log_entry_types import Entry
from jteam.storage import campaign_json_reader
from jteam.storage.action_time_and_screen import day_of_play
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries

_ENTRIES_LOOKED_AT = 200


class LinkDocument:
    """The JSON that a shared link carries, in a full and a shorter form.

    Attributes:
        whole: The full JSON. If the link is too long, the oldest log entries are dropped.
        brief: The JSON without the character's notes, used if `whole` is too long for a QR code.
        needed: How many log entries are from the latest evening of play. The sender is warned if
            fewer fit in the link.
    """

    def __init__(self, whole: str, brief: str = "", needed: int = 0) -> None:
        self.whole = whole
        self.brief = brief or whole
        self.needed = needed


def for_player(opened: OpenCampaign, sheet: str, with_notes: bool) -> LinkDocument:
    """Return the JSON for a link that sends a player their sheet and the group's rules."""
    brief = campaign_json_reader.link_as_json(
        shared_link_contents.for_player(opened.copy, sheet, False)
    )
    if not with_notes:
        return LinkDocument(brief)
    whole = campaign_json_reader.link_as_json(
        shared_link_contents.for_player(opened.copy, sheet, True)
    )
    return LinkDocument(whole, brief)


def for_referee(opened: OpenCampaign, sheet: str, with_notes: bool) -> LinkDocument:
    """Return the JSON for a link that sends the referee a player's sheet and recent rolls."""
    rolls = _recent_rolls(opened, sheet.partition("/")[2])
    last_day = day_of_play(rolls[-1]["when"]) if rolls else 0
    needed = len([entry for entry in rolls if day_of_play(entry["when"]) == last_day])
    brief = campaign_json_reader.link_as_json(
        shared_link_contents.sheet_alone(opened.copy, sheet, False), rolls
    )
    if not with_notes:
        return LinkDocument(brief, brief, needed)
    whole = campaign_json_reader.link_as_json(
        shared_link_contents.sheet_alone(opened.copy, sheet, True), rolls
    )
    return LinkDocument(whole, brief, needed)


@cache_latest
def for_all_players(copy: CampaignCopy) -> LinkDocument:
    """Return the JSON for a link that holds every player's sheet and the group's rules."""
    return LinkDocument(
        campaign_json_reader.link_as_json(shared_link_contents.for_all_players(copy))
    )


def _recent_rolls(opened: OpenCampaign, who: str) -> list[Entry]:
    """Return a person's recent log entries, oldest first, to send in a link.

    Only two kinds are included: rolls, and changes to numbers such as wounds, xp or credit.
    """
    query = f"{log_prefix_of(opened.id)}|{_ENTRIES_LOOKED_AT}|"
    log = entries.valid_in(opened.storage.read(query, cache=True))
    rolls = []
    for key in sorted(log):
        entry = log[key]
        is_roll_or_tally = "rule" in entry or "tally" in entry
        if who in entry.get("who", ()) and is_roll_or_tally and "adjustment" not in entry:
            rolls.append(entry)
    return rolls
