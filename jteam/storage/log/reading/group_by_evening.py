"""Grouping a campaign's log entries into evenings of play.

An *evening* holds the entries that share both a day and a game session. The log is read from the
newest entry, and only as far back as is needed.
"""

from jteam.caching import cache_latest, cached
from jteam.play.log_entry_types import Entry, Tally
from jteam.play.records import Campaign
from jteam.storage.action_time_and_screen import HOUR, date_number, day_of_play
from jteam.storage.key_value_store import Found, log_prefix_of
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries
from jteam.storage.log.reading.recaps import RecapLine, Recaps
from jteam.typing_compat import Iterator

_ENTRIES_IN_A_READ = 200
_LONGEST_PAUSE = 4 * HOUR
_WEEKDAYS = ("Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday")
_MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
_day_of_hour = cached(day_of_play)


class Evening:
    """The log entries of one game session on one day, newest first, and a recap of them.

    An entry may be damaged, so check it with `jteam.storage.log.entries.is_valid` before showing
    it.
    """

    def __init__(
        self, day: int, session: int, entries: list[Entry], recap: list[RecapLine]
    ) -> None:
        self.day = day
        self.session = session
        self.key = f"{day}_{session}"
        self.entries = entries
        self.recap = recap

    def title(self) -> str:
        """Return the evening's heading, such as "Game session 3, Friday 15 January 2027"."""
        when = self.entries[-1]["when"]
        date = "Undated"
        if date_number(when):
            month = _MONTHS[(int(when[5:7]) - 1) % 12]
            day = int(when[8:10])
            date = f"{_WEEKDAYS[date_number(when) % 7]} {day} {month} {when[:4]}"
        return f"Game session {self.session}, {date}" if self.session else date


def _has_time_and_title(entry: object) -> bool:
    """Return whether a stored value has the fields that are needed to put it in an evening."""
    if not isinstance(entry, dict) or type(entry.get("at")) is not int:
        return False
    texts = entry.get("when"), entry.get("title"), entry.get("device", "")
    return all(type(text) is str for text in texts) and type(entry.get("session", 0)) is int


def _sessions_of(newest_first: list[Entry]) -> list[int]:
    """Return the number of the game session that each of one day's log entries belongs to."""
    # A player's phone does not know when the referee starts a session, so an entry's own number may
    # be out of date. Use the highest number that any device had reached by then.
    session_of_entry: list[int] = []
    lowest_by_device: dict[str, int] = {}
    newest_by_device: dict[str, int] = {}
    for entry in newest_first:
        device = entry.get("device", "")
        session = entry.get("session", 0)
        newest_by_device.setdefault(device, session)
        # A session that was started and then undone does not count.
        lowest_by_device[device] = min(session, lowest_by_device.get(device, session))
        session_of_entry.append(lowest_by_device[device])
    # Only the devices that ended the day in its last session say which session it began in.
    # Any other may be several sessions behind, and would add an evening that was never played.
    last_session = max(newest_by_device.values())
    up_to_date = [device for device, newest in newest_by_device.items() if newest == last_session]
    session_so_far = min([lowest_by_device[device] for device in up_to_date])
    for place in reversed(range(len(session_of_entry))):  # from the oldest entry
        session_so_far = max(session_so_far, session_of_entry[place])
        session_of_entry[place] = session_so_far
    return session_of_entry


class _LogReader:
    """Groups log entries into evenings, as batches of older entries are read from storage.

    `evenings` holds the evenings that have been read in full, newest first.
    """

    def __init__(self, newest: Found, campaign: Campaign) -> None:
        self.evenings: list[Evening] = []
        self.oldest_key = ""
        """The oldest key that has been read, or "" once the log's start has been reached."""
        self._recaps = Recaps(campaign)
        self._day: list[Entry] = []
        self._date_by_device: dict[str, int] = {}
        self.add(newest)

    def add(self, found: Found) -> None:
        """Add the next batch of entries, which are older than all those added so far."""
        keys = sorted(found, reverse=True)
        self.oldest_key = keys[-1] if len(keys) == _ENTRIES_IN_A_READ else ""
        for key in keys:
            if _has_time_and_title(found[key].get("value")):
                self._add_entry(found[key]["value"])
        if self._day and not self.oldest_key:
            self._finish_day()

    def _add_entry(self, entry: Entry) -> None:
        date = _day_of_hour(entry["when"][:13])
        device = entry.get("device", "")
        if self._day and not self._is_same_day(entry, date, device):
            self._finish_day()
        self._day.append(entry)
        self._date_by_device[device] = date

    def _is_same_day(self, entry: Entry, date: int, device: str) -> bool:
        dates = self._date_by_device
        if device in dates:
            return dates[device] == date
        if date in dates.values():
            return True
        # A player in another time zone may be a date ahead or behind.
        is_neighbour = date + 1 in dates.values() or date - 1 in dates.values()
        return is_neighbour and self._day[-1]["at"] - entry["at"] < _LONGEST_PAUSE

    def _finish_day(self) -> None:
        date = _day_of_hour(self._day[0]["when"][:13])
        by_session: dict[int, list[Entry]] = {}
        for entry, session in zip(self._day, _sessions_of(self._day)):
            by_session.setdefault(session, []).append(entry)
        for session in sorted(by_session, reverse=True):
            session_entries = by_session[session]
            tallies: list[Tally] = []
            for entry in reversed(session_entries):
                if "tally" in entry and entries.is_valid(entry):
                    tallies += entry["tally"]
            recap = self._recaps.of_evening(tallies)
            self.evenings.append(Evening(date, session, session_entries, recap))
        self._day = []
        self._date_by_device = {}


_reader_for = cache_latest(_LogReader)


def newest_first(opened: OpenCampaign) -> Iterator[Evening]:
    """Yield a campaign's evenings from the newest, reading more of the log as they are needed."""
    query = f"{log_prefix_of(opened.id)}|{_ENTRIES_IN_A_READ}|"
    reader = _reader_for(opened.storage.read(query, cache=True), opened.campaign)
    number = 0
    while True:
        while reader.oldest_key and number == len(reader.evenings):
            reader.add(opened.storage.read(query + reader.oldest_key))
        if number == len(reader.evenings):
            return
        yield reader.evenings[number]
        number += 1
