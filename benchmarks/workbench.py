"""What precompiling gains: the workbench's warm start, from sources and from bytecode."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from benchmarks.device import new_device
from benchmarks.pages_server import PagesServer
from benchmarks.report import heading, ms, row
from site_plugins.bundle.workbench import PYODIDE_PYTHON
from site_plugins.project import SOURCE


def _warm_start(playwright: Playwright, url: str, runs: int) -> tuple[str, float]:
    times = []
    with new_device(playwright, phone=False) as device:
        for visit in range(runs + 2):
            device.open(url + "workbench/")
            device.page.wait_for_selector("#jteam-offline:not([hidden])", state="attached")
            button = device.page.locator(".workbench[data-ready] [data-bench=run]")
            if visit == 0:
                size = button.inner_text().partition("(")[2].partition(")")[0]
            start = time.perf_counter()
            button.click()
            device.page.wait_for_function(
                "() => document.querySelector('[data-bench=status]').textContent === 'Finished.'"
            )
            times.append((time.perf_counter() - start) * 1000)
    return size, median(times[2:])


def measure(playwright: Playwright, server: PagesServer, scratch: Path, runs: int) -> None:
    compiling = "python{}.{}".format(*PYODIDE_PYTHON)
    others = [sys.executable] if sys.version_info[:2] != PYODIDE_PYTHON else []
    others += [f"python3.{minor}" for minor in (13, 12, 11)]
    heading("The workbench, unthrottled", "Build", "Download", "Run to finish, warm")
    for name, candidates in (("sources", others), ("precompiled", [compiling])):
        python = next(filter(shutil.which, candidates), None)
        if python is None:
            row(name.title(), f"skipped: it needs {candidates[0]}", "–")
            continue
        url, server.sites[f"/{name}/"] = f"{server.origin}/{name}/", scratch / name
        build = ["build", "--site-url", url, "--out", str(scratch / name)]
        subprocess.run([python, SOURCE / "run", *build], check=True, stdout=subprocess.DEVNULL)
        size, took = _warm_start(playwright, url, runs)
        row(name.title(), size, ms(took))
