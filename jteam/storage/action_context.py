"""When and where the reader did something, and the day of play that a local time belongs to."""

from jteam import parsing
from jteam.play.records import id_from

HOUR = 3_600_000
DAY = 24 * HOUR
_HOUR_THAT_STARTS_A_DAY = "05"  # so that an evening which runs past midnight is one day


class ActionContext:
    """`now` is in milliseconds since 1970, and `when` is local time, as "2027-01-15 20:00".

    `seed` is random for each action. `screen` is the play screen, if the page has one. `unsaved`
    means that storage has refused some of this tab's earlier writes.
    """

    def __init__(
        self, now: int = 0, when: str = "", seed: str = "", screen: str = "", unsaved: bool = False
    ) -> None:
        self.now, self.when, self.seed = now, when, seed
        self.screen, self.unsaved = screen, unsaved
        self._ids: dict[str, str] = {}

    def new_id(self, purpose: str) -> str:
        """Return a random id, which is the same for the same purpose throughout this action."""
        if purpose not in self._ids:
            self._ids[purpose] = id_from(f"{purpose} {self.seed}")
        return self._ids[purpose]


def date_number(when: str) -> int:
    """Return the days since 1 March of the year 0, or 0 if `when` has no date."""
    parts = [when[:4], when[5:7], when[8:10]]
    if not all(map(parsing.is_digits, parts)):
        return 0
    year, month, day = map(int, parts)
    year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 1


def day_of_play(when: str) -> int:
    """Return the date's number, counting the small hours as part of the day before."""
    if when[11:13] < _HOUR_THAT_STARTS_A_DAY:
        return max(0, date_number(when) - 1)
    return date_number(when)
