"""The log by evening: one game session on one day of play. It is read only as far back as asked."""

from jteam.hints import Iterator
from jteam.memo import latest, remembered
from jteam.play.records import Entry
from jteam.storage import layout, shapes
from jteam.storage.action_context import date_number, day_of_play
from jteam.storage.key_value_store import Found
from jteam.storage.open_campaign import OpenCampaign

_BATCH = 200
_WEEKDAYS = ("Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday")
_MONTHS = ("January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December")  # fmt: skip
_day_of_hour = remembered(day_of_play)


def is_sound(entry: Entry) -> bool:
    return shapes.fits(layout.ENTRY, entry)


def _can_be_placed(entry: object) -> bool:
    return isinstance(entry, dict) and type(entry.get("when")) is type(entry.get("title")) is str


class Evening:
    """`entries` run from the newest, and are checked only as they are shown."""

    def __init__(self, day: int, session: int) -> None:
        self.day, self.session, self.key = day, session, f"{day}_{session}"
        self.entries: list[Entry] = []
        self._recap: list[tuple[str, str]] | None = None

    def title(self) -> str:
        when, date = self.entries[-1]["when"], "Undated"
        if self.day:
            month, day = _MONTHS[(int(when[5:7]) - 1) % 12], int(when[8:10])
            date = f"{_WEEKDAYS[date_number(when) % 7]} {day} {month} {when[:4]}"
        return f"Game session {self.session}, {date}" if self.session else date

    def recap(self) -> list[tuple[str, str]]:
        """Each person's id, and what their wounds, xp, credit and tracks came to."""
        if self._recap is None:
            self._recap = self._tallied()
        return self._recap

    def _tallied(self) -> list[tuple[str, str]]:
        counted = [
            entry for entry in reversed(self.entries) if "tally" in entry and is_sound(entry)
        ]
        first: dict[tuple[str, str], int] = {}
        last: dict[tuple[str, str], int] = {}
        called = {}
        for tally in [tally for entry in counted for tally in entry["tally"]]:
            first.setdefault((tally["who"], tally["what"]), tally["before"])
            last[tally["who"], tally["what"]], called[tally["who"]] = tally["after"], tally["name"]
        moved: dict[str, list[str]] = {}
        for (who, what), before in sorted(first.items()):
            if before != last[who, what]:
                moved.setdefault(who, []).append(f"{what} {before:,} → {last[who, what]:,}")
        lines = sorted([(f"{called[who]}: {', '.join(moved[who])}", who) for who in moved])
        return [(who, line) for line, who in lines]


class _Reading:
    def __init__(self, newest: Found) -> None:
        self.evenings: list[Evening] = []
        self.before = ""
        """The oldest key read so far, or "" at the log's start."""
        self.add(newest)

    def add(self, found: Found) -> None:
        keys = sorted(found, reverse=True)
        self.before = keys[-1] if len(keys) == _BATCH else ""
        for key in keys:
            if _can_be_placed(found[key].get("value")):
                self._place(found[key]["value"])

    def _place(self, entry: Entry) -> None:
        day, session = _day_of_hour(entry["when"][:13]), entry.get("session", 0)
        session, last = session if type(session) is int else 0, self.evenings[-1:]
        # A game session that was started and then undone is no evening of its own.
        if not last or last[0].day != day or session < last[0].session:
            self.evenings.append(Evening(day, session))
        self.evenings[-1].entries.append(entry)


_reading = latest(_Reading)


def newest_first(open_campaign: OpenCampaign) -> Iterator[Evening]:
    query = f"log/{open_campaign.id}/|{_BATCH}|"
    reading, number = _reading(open_campaign.storage.read(query, keep=True)), 0
    while True:
        while reading.before and number + 1 >= len(reading.evenings):
            reading.add(open_campaign.storage.read(query + reading.before))
        if number == len(reading.evenings):
            return
        yield reading.evenings[number]
        number += 1
