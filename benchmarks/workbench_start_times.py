"""Measures how soon the workbench (the site's Python editor) runs a script.

It compares a build that ships Python source with one that ships precompiled bytecode.
"""

import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from benchmarks.compared_sites import Sites
from benchmarks.report import heading, ms, row
from benchmarks.throttled_browser import new_device
from site_plugins.bundle.workbench import PYODIDE_PYTHON
from site_plugins.package_paths import SOURCE

# Pyodide is large, so it takes more visits than MicroPython to reach its steady starting time.
_VISITS_TO_WARM_UP = 4


def _warm_start(playwright: Playwright, url: str, runs: int) -> tuple[str, float]:
    """Return the Python editor's download size, and the median milliseconds to run a script.

    The size is the text on the Run button. Runs are timed only once the browser's caches are full.
    """
    times = []
    with new_device(playwright, phone=False) as device:
        for visit in range(_VISITS_TO_WARM_UP + runs):
            device.open(url + "workbench/")
            device.wait_for_offline_copy()
            button = device.page.locator(".workbench[data-ready] [data-workbench=run]")
            if visit == 0:
                size = button.inner_text().partition("(")[2].partition(")")[0]
            start = time.perf_counter()
            button.click()
            device.page.wait_for_function(
                "() => document.querySelector('[data-workbench=status]').textContent"
                " === 'Finished.'"
            )
            times.append((time.perf_counter() - start) * 1000)
    return size, median(times[_VISITS_TO_WARM_UP:])


def _build_with(python: str, url: str, out: Path) -> None:
    arguments = ["build", "--site-url", url, "--out", str(out)]
    subprocess.run([python, SOURCE / "run", *arguments], check=True, stdout=subprocess.DEVNULL)


def measure(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print how soon the site's Python editor runs a script, with and without precompiling.

    The site is precompiled only when it is built by the same version of Python that Pyodide uses.
    """
    matching_pythons = ["python{}.{}".format(*PYODIDE_PYTHON)]
    other_pythons = [sys.executable] if sys.version_info[:2] != PYODIDE_PYTHON else []
    other_pythons += [f"python3.{minor}" for minor in (13, 12, 11)]
    heading("The workbench, unthrottled", "Build", "Download", "Run to finish, warm")
    for name, candidates in (("sources", other_pythons), ("precompiled", matching_pythons)):
        python = next(filter(shutil.which, candidates), None)
        if python is None:
            row(name.title(), f"skipped: it needs {candidates[0]}", "–")
            continue
        url = sites.add(name, partial(_build_with, python))
        size, took = _warm_start(playwright, url, runs)
        row(name.title(), size, ms(took))
