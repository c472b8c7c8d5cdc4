"""Measure the site's speed, and print the results as Markdown."""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from benchmarks import (
    answer_card_times,
    authoring_times,
    empty_page,
    encounter_odds_times,
    icepool_comparison,
    odds_chart_times,
    page_load_times,
    tap_response_times,
    workbench_start_times,
)
from benchmarks.chromium import launch_options
from benchmarks.compared_sites import Sites

PARTS: dict[str, Callable[[Playwright, Sites, int], None]] = {
    "empty-page": empty_page.measure,
    "loading": page_load_times.measure,
    "storage": page_load_times.measure_with_campaigns,
    "taps": tap_response_times.measure,
    "questions": answer_card_times.measure,
    "soak": lambda playwright, sites, _: tap_response_times.look_for_leaks(playwright, sites),
    "sweeps": odds_chart_times.measure,
    "encounters": encounter_odds_times.measure,
    "icepool": lambda _, __, runs: icepool_comparison.measure(runs),
    "author-page": authoring_times.measure_pages,
    "builds": lambda _, __, runs: authoring_times.measure_builds(runs),
    "workbench": workbench_start_times.measure,
}


def _describe_machine(playwright: Playwright, runs: int) -> None:
    browser = playwright.chromium.launch(**launch_options())
    print(
        f"{os.cpu_count()} {platform.machine()} cores, Chromium {browser.version},"
        f" Python {platform.python_version()}, medians of {runs}."
    )
    browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    parser.add_argument("--runs", type=int, default=5, help="for each median (default: 5)")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        sites = Sites(Path(folder))
        _describe_machine(playwright, options.runs)
        for part in options.only:
            PARTS[part](playwright, sites, options.runs)
        sites.server.stop()


main()
