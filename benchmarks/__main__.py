"""Measure the site, and print the results as Markdown."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import loading, odds, sites, taps, workbench
from benchmarks.chromium import launch_options
from benchmarks.pages_server import PagesServer
from site_plugins import building

PARTS = ("loading", "storage", "taps", "soak", "sweeps", "icepool", "workbench")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--runs", type=int, default=5, help="for each median (default: 5)")
    options = parser.parse_args()

    server = PagesServer()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        scratch = Path(folder)
        urls = {}
        for name, build in (
            ("ours", building.build),
            ("stock", sites.build_stock),
            ("plain", sites.build_plain),
        ):
            urls[name], server.sites[f"/{name}/"] = f"{server.origin}/{name}/", scratch / name
            build(urls[name], scratch / name)

        browser = playwright.chromium.launch(**launch_options())
        print(
            f"{os.cpu_count()} {platform.machine()} cores, Chromium {browser.version},"
            f" Python {platform.python_version()}, medians of {options.runs}."
        )
        browser.close()

        parts = {
            "loading": lambda: loading.measure(playwright, urls, options.runs),
            "storage": lambda: loading.with_campaigns(playwright, urls["ours"], options.runs),
            "taps": lambda: taps.measure(playwright, urls["ours"], options.runs),
            "soak": lambda: taps.soak(playwright, urls["ours"]),
            "sweeps": lambda: odds.sweeps(playwright, urls["ours"], options.runs),
            "icepool": lambda: odds.against_icepool(options.runs),
            "workbench": lambda: workbench.measure(playwright, server, scratch, options.runs),
        }
        for part in options.only:
            parts[part]()
    server.stop()


main()
