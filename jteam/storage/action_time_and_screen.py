"""When a tap or keystroke happened, and on which screen.

This module also numbers the days, so that a game that runs past midnight counts as one day.
"""

from jteam import parsing
from jteam.play.records import id_from

HOUR = 3_600_000
DAY = 24 * HOUR
_HOUR_THAT_STARTS_A_DAY = "05"  # so that an evening which runs past midnight is one day


class ActionContext:
    """The time, screen and random seed for the current tap or keystroke.

    Args:
        now: The time in milliseconds since 1970.
        when: The local time, such as "2027-01-15 20:00".
        seed: The text from which new ids are made.
        screen: The name of the play screen on this page, or "" if there is none.
        unsaved: Whether the browser failed to save an earlier change made in this tab.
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
        """Return a random id that stays the same throughout the current tap or keystroke.

        `purpose` is a label for the id, such as "save". Each label gets a different id.
        """
        if purpose not in self._ids:
            self._ids[purpose] = id_from(f"{purpose} {self.seed}")
        return self._ids[purpose]


def date_number(when: str) -> int:
    """Convert a time such as "2027-01-15 20:00" to a number that goes up by 1 each day.

    Days are counted from 1 March of the year 0. Return 0 if `when` does not start with a date.
    """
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
    """Return the number of the day that a local time falls in, where days start at 05:00.

    So a game that runs past midnight stays in one day. Days are numbered as in `date_number`.
    """
    if when[11:13] < _HOUR_THAT_STARTS_A_DAY:
        return max(0, date_number(when) - 1)
    return date_number(when)
