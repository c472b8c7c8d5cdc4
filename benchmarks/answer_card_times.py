"""Measures the time from a keystroke in search to its painted answer card."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright

from benchmarks import sample_campaigns
from benchmarks.compared_sites import Sites
from benchmarks.report import heading, ms, row, verdict
from benchmarks.throttled_browser import Device, new_device

_TARGET_MS = 100
_QUESTIONS = (
    "penalty at 7 boxes",
    "margin 11",
    "what are my chances on a hard check with +1",
    "6 xp",
    "thrudd mental ranged",
    "2 social 3 mental 1 broad, physical",
    "sleep 5 hours with 2 long-term",
    "roll docking +2",
    "heal 3 harm",
    "2d6+1",
)
_DUEL = "who wins +2 vs 0"
_HEAVIER_QUESTIONS = (
    "character 1 hard physical knife",
    "character 1 attacks character 2",
    "+3 vs +1",
    "character 1 attacks character 2 in darkness",
)
"""These read saved sheets, or have several meanings and so get several cards."""


def _open_search(device: Device, url: str) -> None:
    device.open(url)
    device.wait_for_offline_copy()
    device.page.click(".search-opener")
    device.page.wait_for_selector("[data-answers=ready]", state="attached")


def _time_questions(device: Device, url: str) -> list[float]:
    """Open search, and ask each question once. The duel's time comes last."""
    _open_search(device, url)
    return [device.time_keystroke(question) for question in (*_QUESTIONS, _DUEL)]


class _Timing(NamedTuple):
    milliseconds: float
    cards: int


def _time_heavier_questions(device: Device, url: str) -> dict[str, _Timing]:
    device.replace_storage(url, sample_campaigns.party_in_darkness(8))
    _open_search(device, url + "play/party/")
    timings = {}
    for question in _HEAVIER_QUESTIONS:
        milliseconds = device.time_keystroke(question)
        timings[question] = _Timing(milliseconds, device.page.locator("[data-answer]").count())
    return timings


def _time_each_place(device: Device, url: str) -> dict[str, list[float]]:
    times = {
        "A page with no calculator": _time_questions(device, url + "janus/scene/"),
        "A rule page": _time_questions(device, url + "janus/checks/"),
    }
    device.replace_storage(url, sample_campaigns.storage(8))
    times["Over the party, with 8 characters"] = _time_questions(device, url + "play/party/")
    return times


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print the typical and the slowest time for a card, as a phone whose Python is live."""
    results = []
    heavier = []
    for _ in range(runs):
        with new_device(playwright, phone=True) as device:
            results.append(_time_each_place(device, sites.ours))
            heavier.append(_time_heavier_questions(device, sites.ours))

    heading("Keystroke to painted card, as a phone", "Where", "Median", "Slowest", "Duel", "Target")
    for place in results[0]:
        by_question = zip(*(run[place] for run in results), strict=True)
        *others, duel = [median(times) for times in by_question]
        is_met = max(*others, duel) <= _TARGET_MS
        row(place, ms(median(others)), ms(max(others)), ms(duel), verdict(ms(_TARGET_MS), is_met))

    heading("Heavier questions, as a phone", "Question", "Cards", "Time", "Target")
    for question, first_run in heavier[0].items():
        time = median(run[question].milliseconds for run in heavier)
        row(question, first_run.cards, ms(time), verdict(ms(_TARGET_MS), time <= _TARGET_MS))
