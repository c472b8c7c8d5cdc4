"""The fatigue track, and the rest and sleep that clear it."""

import math

from jteam import limits, parsing
from jteam.immutable_value import Value
from jteam.janus.rulings import FULL_SLEEP, SHORT_REST, SHORT_SLEEP, SIXTH_LEVEL, SLEEP_ROUNDING
from jteam.rulings import DEFAULTS, Rulings, checked
from jteam.working import Term, Working

LEVELS = 6
WORST_PENALTY = 2 - LEVELS
REST_MINUTES = (2, 10, 30, 60, 120)
SIXTH_LEVEL_MINUTES = 120
SLEEP_HOURS = 6


def penalty(levels: int) -> int:
    """Return the penalty that this many levels of fatigue put on every roll.

    The first level has no penalty, and each further level adds -1, down to -4 at the worst.

    Examples:
        >>> [penalty(levels) for levels in range(6)]
        [0, 0, -1, -2, -3, -4]
    """
    limits.within("Fatigue levels", levels, 0, LEVELS)
    return max(min(0, 1 - levels), WORST_PENALTY)


def unconscious(levels: int) -> bool:
    """Whether this many levels fill the fatigue track, which makes someone unconscious."""
    return levels >= LEVELS


class Fatigue(Value):
    """How tired someone is, counted in levels of short-term and long-term fatigue.

    `levels` is the total, `short + long`.
    """

    def __init__(self, short: int = 0, long: int = 0) -> None:
        self.short = limits.within("Short-term levels", short, 0, LEVELS)
        self.long = limits.within("Long-term levels", long, 0, LEVELS)
        self.levels = short + long
        if self.levels > LEVELS:
            marked = f"{short} short-term and {long} long-term make {self.levels}"
            raise ValueError(f"The track has {LEVELS} levels: {marked}.")

    @property
    def penalty(self) -> int:
        """The penalty that this fatigue puts on every roll."""
        return penalty(self.levels)


class Rest(Value):
    """The result of a rest: the fatigue `after` it, and how many levels were `recovered`."""

    def __init__(self, after: Fatigue, recovered: int, rulings: list[str]) -> None:
        self.after = after
        self.recovered = recovered
        self.rulings = tuple(rulings)


class Sleep(Value):
    """The result of a night's sleep.

    Attributes:
        after: The character's fatigue on waking.
        needed: The hours of sleep that the character needed, as an itemised sum.
        shortfall: How many of those hours they missed. Each adds a level of fatigue.
        overflow: How many levels were not added, because a character can have at most 6.
    """

    def __init__(
        self, after: Fatigue, needed: Working, shortfall: int, overflow: int, rulings: list[str]
    ) -> None:
        self.after = after
        self.needed = needed
        self.rulings = tuple(rulings)
        self.shortfall = shortfall
        self.overflow = overflow


def rest_times(rulings: Rulings = DEFAULTS) -> list[int]:
    """Return the minutes of rest needed to remove 1 to 6 levels of short-term fatigue.

    Examples:
        >>> rest_times(Rulings(short_rest="successive"))
        [2, 12, 42, 102, 222, 342]
    """
    times = list(REST_MINUTES[:LEVELS])
    if checked(rulings)[SHORT_REST] == "successive":
        times = [sum(times[: level + 1]) for level in range(len(times))]
    while len(times) < LEVELS:
        times.append(times[-1] + SIXTH_LEVEL_MINUTES)
    return times


def rest(before: Fatigue, minutes: int, rulings: Rulings = DEFAULTS) -> Rest:
    """Return the result of resting for this many minutes, starting with the fatigue `before`.

    A rest removes short-term fatigue only. Long-term fatigue needs `sleep`.

    Examples:
        >>> rest(Fatigue(short=3, long=1), 10).after
        Fatigue(levels=2, long=1, short=1)
    """
    parsing.of_kind("The fatigue", before, Fatigue)
    limits.within("Minutes of rest", minutes, 0, limits.HOURS * 60)
    recovered = len([time for time in rest_times(rulings)[: before.short] if minutes >= time])
    used = [SHORT_REST] if before.short > 1 and minutes >= REST_MINUTES[1] else []
    if before.short > len(REST_MINUTES) and recovered >= len(REST_MINUTES):
        used.append(SIXTH_LEVEL)
    return Rest(Fatigue(before.short - recovered, before.long), recovered, used)


def whole_minutes(hours: float) -> int:
    """Convert hours of sleep to whole minutes, rounding down.

    Raise `ValueError` unless `hours` is a number from 0 to `limits.HOURS`.
    """
    is_number = isinstance(hours, (int, float)) and not isinstance(hours, bool)
    if not (is_number and 0 <= hours <= limits.HOURS):
        raise ValueError(f"Hours of sleep must be from 0 to {limits.HOURS}, not {hours!r}.")
    # The nudge keeps 1:42, which has no exact float, from counting as 101 minutes.
    return int(hours * 60 + 1e-9)


def sleep_needed(long: int) -> Working:
    """Return the hours of sleep that someone needs for a full night, as an itemised sum.

    That is 6 hours, plus an hour for each of their `long` levels of long-term fatigue.
    """
    night = Term("A night's sleep", SLEEP_HOURS, kind="base")
    return Working([night, Term("Long-term levels", Fatigue(long=long).long)])


def sleep(before: Fatigue, hours: float, rulings: Rulings = DEFAULTS) -> Sleep:
    """Work out a character's fatigue after a night's sleep.

    Sleep recovers short-term fatigue, as any rest does. A full night also clears all long-term
    fatigue. A short night instead gives one level of long-term fatigue for each hour missed.

    Examples:
        >>> night = sleep(Fatigue(long=1), 5)
        >>> night.needed.total, night.after.long
        (7, 3)
    """
    rested = rest(before, whole_minutes(hours), rulings)
    used = list(rested.rulings)
    needed = sleep_needed(before.long)

    if rulings[SLEEP_ROUNDING] == "missed":
        shortfall = max(0, needed.total - math.floor(hours))
    else:
        shortfall = max(0, needed.total - math.ceil(hours))
    if hours < needed.total and hours != math.floor(hours):
        used.append(SLEEP_ROUNDING)

    long = shortfall
    if shortfall and rulings[SHORT_SLEEP] == "adds":
        long += before.long
    if shortfall and before.long:
        used.append(SHORT_SLEEP)
    if rested.recovered or (before.long and not shortfall):
        used.append(FULL_SLEEP)

    overflow = max(0, rested.after.short + long - LEVELS)
    return Sleep(Fatigue(rested.after.short, long - overflow), needed, shortfall, overflow, used)
