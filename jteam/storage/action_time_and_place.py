"""The time and place of a reader's action, and the day of play that a local time belongs to."""

from jteam import parsing
from jteam.play.records import id_from

HOUR = 3_600_000
DAY = 24 * HOUR
_HOUR_THAT_STARTS_A_DAY = "05"  # so that an evening which runs past midnight is one day


class ActionContext:
    """What storage needs to know about the action that the reader has just made.

    `now` is in milliseconds since 1970, and `when` is local time, such as "2027-01-15 20:00".
    `seed` is random for each action. `screen` is the name of the page's play screen, if it has one.
    `unsaved` means that storage has refused some of this tab's earlier writes.
    """

    def __init__(
        self, now: int = 0, when: str = "", seed: str = "", screen: str = "", unsaved: bool = False
    ) -> None:
        self.now = now
        self.when = when
        self.seed = seed
        self.screen = screen
        self.unsaved = unsaved
        self._ids: dict[str, str] = {}

    def new_id(self, purpose: str) -> str:
        """Return a random id, which is the same for the same purpose throughout this action."""
        if purpose not in self._ids:
            self._ids[purpose] = id_from(f"{purpose} {self.seed}")
        return self._ids[purpose]


def date_number(when: str) -> int:
    """Return a local time's date as days since 1 March of the year 0, or 0 if it has no date."""
    parts = [when[:4], when[5:7], when[8:10]]
    if not all(map(parsing.is_digits, parts)):
        return 0
    year, month, day = map(int, parts)
    # Years are counted from March, so that a leap day is the last day of its year.
    if month <= 2:
        year -= 1
        month += 12
    leap_days = year // 4 - year // 100 + year // 400
    days_before_month = (153 * (month - 3) + 2) // 5  # from March, every five months have 153 days
    return 365 * year + leap_days + days_before_month + day - 1


def day_of_play(when: str) -> int:
    """Return a local time's `date_number`, counting times before 05:00 as the day before."""
    if when[11:13] < _HOUR_THAT_STARTS_A_DAY:
        return max(0, date_number(when) - 1)
    return date_number(when)
