"""Measure the site's speed, and print the results as Markdown."""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from benchmarks import empty_page, icepool_comparison, loading, sweeps, taps, workbench
from benchmarks.chromium import launch_options
from benchmarks.sites import Sites

PARTS: dict[str, Callable[[Playwright, Sites, int], None]] = {
    "empty-page": empty_page.measure,
    "loading": loading.measure,
    "storage": loading.measure_with_campaigns,
    "taps": taps.measure,
    "soak": lambda playwright, sites, _: taps.look_for_leaks(playwright, sites),
    "sweeps": sweeps.measure,
    "icepool": lambda _, __, runs: icepool_comparison.measure(runs),
    "workbench": workbench.measure,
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
