"""Filters the campaign's log, and each evening's summary, down to one character."""

from jteam.play import display_names
from jteam.play.log_entry_types import Entry
from jteam.play.records import Campaign
from jteam.storage.log import entries as log_entries
from jteam.storage.log.reading.group_by_evening import Evening
from jteam.typing_compat import Iterator


def people_in(campaign: Campaign) -> list[tuple[str, str]]:
    """Return the id and the name of each person: the party, the crew, then other fighters."""
    fighters = [
        (name, key)
        for key, name in display_names.janus(campaign).items()
        if key not in campaign["characters"]
    ]
    in_name_order = [(key, name) for name, key in sorted(fighters)]
    return display_names.of_party(campaign) + display_names.of_crew(campaign) + in_name_order


class LogFilter:
    """A filter that keeps only the log entries about the character whose id is `key`.

    If `key` is empty or matches nobody in the campaign, every entry is kept.
    """

    def __init__(self, campaign: Campaign, key: str) -> None:
        self.people = people_in(campaign)
        name_by_key = dict(self.people)
        self.key = key if key in name_by_key else ""
        self.name = name_by_key.get(key, "")

    def _concerns(self, entry: Entry) -> bool:
        if not self.key:
            return True
        who = entry.get("who")
        if isinstance(who, list):
            return self.key in who
        return self.name in entry["title"]  # a note or an old entry has no ids

    def entries(self, evening: Evening) -> Iterator[Entry]:
        """Yield the evening's valid entries that pass the filter, newest first."""
        for entry in evening.entries:
            if self._concerns(entry) and log_entries.is_valid(entry):
                yield entry

    def oldest_first(self, evening: Evening) -> list[Entry]:
        return list(self.entries(evening))[::-1]

    def recap(self, evening: Evening) -> tuple[list[str], list[str]]:
        """Return the lines of an evening's summary, as (players' lines, opponents' lines)."""
        lines = [line for line in evening.recap if self.key in ("", line.who)]
        players = [line.text for line in lines if line.in_the_party]
        opponents = [line.text for line in lines if not line.in_the_party]
        return players, opponents

    def recap_sections(self, evening: Evening) -> list[tuple[str, list[str]]]:
        """Return (heading, lines) for each non-empty section of an evening's summary."""
        players, opponents = self.recap(evening)
        sections = [("Recap", players), ("Opponents", opponents)]
        return [(heading, lines) for heading, lines in sections if lines]
