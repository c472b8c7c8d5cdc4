"""Compares how soon Python starts on our combat page and on an empty PyScript page."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright

from benchmarks.compared_sites import Sites
from benchmarks.report import heading, long_task, ms, row, verdict
from benchmarks.throttled_browser import VISITS_TO_FILL_CODE_CACHE, new_device

_FIRST_VISIT_TARGET = 0.95
_LATER_VISIT_TARGET = 1.7
_LONGEST_WAIT_TARGET_MS = 100
# Long enough to include whatever a page downloads and starts in the background once it is live.
_WATCH_AFTER_LIVE_MS = 4000


class _Timings(NamedTuple):
    """Milliseconds until a page is live, and the longest that a tap could wait after that.

    A page is live once its Python has started and it can answer taps.
    """

    first_live: float
    later_live: float
    first_wait: float
    later_wait: float


def _visit(playwright: Playwright, url: str, works_offline: bool) -> _Timings:
    """Load a page for the first time and then as a returning reader, and return the timings."""
    with new_device(playwright, phone=True) as device:
        first_live = device.open(url)["live"]
        first_wait = device.longest_wait_after_live(_WATCH_AFTER_LIVE_MS)
        for _ in range(VISITS_TO_FILL_CODE_CACHE):
            device.let_caches_fill(works_offline)
            device = device.in_new_tab()
            later_live = device.open(url)["live"]
        later_wait = device.longest_wait_after_live(_WATCH_AFTER_LIVE_MS)
    return _Timings(first_live, later_live, first_wait, later_wait)


def _medians(visits: list[_Timings]) -> _Timings:
    return _Timings(*(median(values) for values in zip(*visits, strict=True)))


def _live_row(label: str, ours: float, empty: float, target: float) -> None:
    ratio = ours / empty
    row(label, ms(ours), ms(empty), f"{ratio:.2f}× ({verdict(f'{target}×', ratio <= target)})")


def _wait_row(label: str, ours: float, empty: float) -> None:
    judged = verdict(ms(_LONGEST_WAIT_TARGET_MS), ours <= _LONGEST_WAIT_TARGET_MS)
    row(label, long_task(ours), long_task(empty), judged)


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print a table of how soon Python starts on our combat page and on an empty page.

    The two pages take turns, so that a busy machine slows both alike.
    """
    our_visits = []
    empty_visits = []
    for _ in range(runs):
        our_visits.append(_visit(playwright, sites.ours + "janus/combat/", works_offline=True))
        empty_visits.append(_visit(playwright, sites.empty, works_offline=False))
    ours = _medians(our_visits)
    empty = _medians(empty_visits)

    heading("Against an empty PyScript page, as a phone", "What", "Ours", "Empty page", "Compared")
    _live_row("Live on a first visit", ours.first_live, empty.first_live, _FIRST_VISIT_TARGET)
    _live_row(
        "Live on a later visit, in a new tab",
        ours.later_live,
        empty.later_live,
        _LATER_VISIT_TARGET,
    )
    _wait_row("Longest wait for a tap once live, first visit", ours.first_wait, empty.first_wait)
    _wait_row("Longest wait for a tap once live, later visit", ours.later_wait, empty.later_wait)
