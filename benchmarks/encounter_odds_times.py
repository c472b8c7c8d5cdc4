"""Measures how soon the odds of a fight appear, and whether working them out blocks taps."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright

from benchmarks import sample_campaigns
from benchmarks.compared_sites import Sites
from benchmarks.report import heading, long_task, ms, row, verdict
from benchmarks.throttled_browser import Device, new_device

_TIME_THE_ODDS = Path(__file__).with_name("time_the_odds.js")
_FIRST_FIGURE_MS = 1_000
_ALL_FIGHTS_MS = 4_000
_LONGEST_BLOCK_MS = 100
_HEADLINE_MS = 500

_CHANCE = "[data-result=chance]"
_ALL_FIGHTS = '[data-result=fights][data-value="1000"]'


class _Times(NamedTuple):
    """Milliseconds until the first figure and the final one, and the longest block in between."""

    first: float
    final: float
    longest_block: float


def _time_odds(device: Device, control: str, text: str | None, within: str, final: str) -> _Times:
    """Type `text` into a control, or tap it if that is None, and time the odds in `within`."""
    given = [control, text, f"{within} {_CHANCE}", final]
    times = device.page.evaluate(_TIME_THE_ODDS.read_text(encoding="utf-8"), given)
    device.page.wait_for_selector("[aria-busy=true]", state="detached")
    return _Times(*times)


def _open(device: Device, url: str) -> None:
    device.open(url)
    device.wait_for_offline_copy()
    device.page.wait_for_selector("html[data-play=attached]", state="attached")


def _time_each_place(device: Device, url: str) -> dict[str, _Times]:
    """Time four against three wherever its odds are shown. No two of these fights are the same."""
    times = {}
    _open(device, url + "janus/referee/")
    calculator = "[data-calculator=encounter]"
    times["The calculator"] = _time_odds(
        device, "#encounter--opponents", "Raptor x3 +1", calculator, f"{calculator} {_ALL_FIGHTS}"
    )

    device.page.click(".search-opener")
    device.page.wait_for_selector("[data-answers=ready]", state="attached")
    question = "4 players at +1 vs 3 guards +1"
    times["A card in search"] = _time_odds(
        device, ".search input", question, "[data-answer]", f"[data-answer] {_ALL_FIGHTS}"
    )

    device.replace_storage(url, sample_campaigns.storage(5))
    _open(device, url + "play/fight/")
    device.page.get_by_role("button", name="End the fight").click()
    device.page.get_by_role("button", name="Character 5").click()  # which leaves four
    times["Typing opponents on Fight"] = _time_odds(
        device, "#fight--foes", "Raptor x3 +1", "#fight--typed-odds", _ALL_FIGHTS
    )

    device.page.get_by_role("button", name="Start the fight").click()
    device.page.get_by_role("button", name="Roll the round").click()
    times["During a fight"] = _time_odds(
        device, '[data-do^="fold|chances"]', None, "#fight--odds", f"#fight--odds {_ALL_FIGHTS}"
    )
    return times


def _time_headline(device: Device, url: str) -> _Times:
    _open(device, url + "janus/odds/")
    fair = "[data-widget=fair]"
    return _time_odds(device, f'{fair} [data-do="step|opponent|1"]', None, fair, f"{fair} .charts")


def _medians(runs: list[_Times]) -> _Times:
    return _Times(*[median(column) for column in zip(*runs, strict=True)])


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print the times for the odds of four against three, and for the headline of a duel."""
    results = []
    headlines = []
    for _ in range(runs):
        with new_device(playwright, phone=True) as device:
            headlines.append(_time_headline(device, sites.ours))
            results.append(_time_each_place(device, sites.ours))

    columns = ("Where", "First figure", "1,000 fights", "Longest block", "Targets")
    heading("The odds of four against three, as a phone", *columns)
    for place in results[0]:
        first, final, block = _medians([run[place] for run in results])
        is_met = (
            first <= _FIRST_FIGURE_MS and final <= _ALL_FIGHTS_MS and block <= _LONGEST_BLOCK_MS
        )
        row(place, ms(first), ms(final), long_task(block), verdict("1 s, 4 s and 100 ms", is_met))

    first, final, _ = _medians(headlines)
    heading("Is this fight fair?, as a phone", "Headline", "Charts", "Target")
    row(ms(first), ms(final), verdict(ms(_HEADLINE_MS), first <= _HEADLINE_MS))
