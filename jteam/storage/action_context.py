"""When and where something is done, and the day of play that a local time belongs to."""

from jteam import parsing
from jteam.play.records import id_from

DAY = 86_400_000
_DAY_STARTS = "05"  # so that an evening which runs past midnight is one day


class ActionContext:
    """`now` is in milliseconds since 1970, and `when` is local time, as "2027-01-15 20:00"."""

    def __init__(
        self, now: int = 0, when: str = "", seed: str = "", screen: str = "", unsaved: bool = False
    ) -> None:
        self.unsaved = unsaved
        self.now, self.when, self.seed, self.screen = now, when, seed, screen
        self._ids: dict[str, str] = {}

    def new_id(self, purpose: str) -> str:
        if purpose not in self._ids:
            self._ids[purpose] = id_from(f"{purpose} {self.seed}")
        return self._ids[purpose]


def date_number(when: str) -> int:
    """Days since 1 March of the year 0, or 0 if `when` has no date."""
    parts = [when[:4], when[5:7], when[8:10]]
    if not all(map(parsing.is_digits, parts)):
        return 0
    year, month, day = map(int, parts)
    year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 1


def day_of_play(when: str) -> int:
    return max(0, date_number(when) - (when[11:13] < _DAY_STARTS))
