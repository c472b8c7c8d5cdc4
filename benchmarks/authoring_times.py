"""Times what an author waits for: a build, an edit in the preview, and their readers' page."""

import contextlib
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from benchmarks.compared_sites import Sites
from benchmarks.report import heading, ms, row, verdict
from benchmarks.throttled_browser import VISITS_TO_FILL_CODE_CACHE, new_device
from site_plugins import new_project
from site_plugins.package_paths import CONFIG, DOCS

_PAGES = 500
_PAGES_IN_A_FOLDER = 25
_EDIT_TARGET = 1 / 6
_WORDS = "the a roll dice target player referee adds takes when unless each wound rest skill"
_PLAIN_CONFIG = "site_name: Plain\ntheme: {name: material, font: false}\n"
_LARGEST_ROLLS = """
## The largest rolls

/// roll | many | Many dice
dice: 20d1000
11000+: High.
9000-10999: Middling.
8999-: Low.
///

/// roll | kept | Many kept
dice: 20d6kh19
75+: High.
60-74: Middling.
59-: Low.
///

/// roll | long | A long table
dice: d100
1-: The first.
{rows}
100+: The last.
///
""".format(rows="\n".join(f"{total}: Outcome number {total}." for total in range(2, 100)))


def _seconds_to_run(folder: Path, *arguments: str) -> float:
    started = time.monotonic()
    subprocess.run([sys.executable, "-m", *arguments], cwd=folder, check=True, capture_output=True)
    return time.monotonic() - started


def _build(project: Path, out: Path, url: str = "https://example.org/") -> float:
    return _seconds_to_run(project, "site_plugins", "build", "--site-url", url, "--out", str(out))


def _write_many_pages(docs: Path) -> None:
    """Write pages of ordinary Markdown, each with five sections of prose and a table."""
    chance = random.Random(0)
    for number in range(_PAGES):
        parts = [f"# Page {number}"]
        for section in range(5):
            parts += [
                f"## Section {section}",
                " ".join(chance.choices(_WORDS.split(), k=120)) + ".",
            ]
        parts.append("| Roll | Result |\n| --- | --- |\n| 1 | Miss |\n| 2 | Hit |")
        folder = docs / f"chapter-{number // _PAGES_IN_A_FOLDER}"
        page = docs / "index.md" if number == 0 else folder / f"page-{number}.md"
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text("\n\n".join(parts) + "\n", encoding="utf-8")


def _wait_until_served(address: str, text: str) -> None:
    while True:
        with contextlib.suppress(OSError), urllib.request.urlopen(address) as response:
            if text in response.read().decode():
                return
        time.sleep(0.02)


@contextlib.contextmanager
def _serving(project: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "site_plugins", "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.DEVNULL) as server:
        try:
            _wait_until_served(f"http://127.0.0.1:{port}/", "<article")
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def _edit_row(label: str, project: Path, page: str, address: str, runs: int) -> float:
    """Time a full build, and then edits from saving to serving. Return the build's seconds."""
    build = median(_build(project, project / "site") for _ in range(runs))
    edits = []
    with _serving(project) as url:
        for run in range(runs):
            time.sleep(0.5)
            started = time.monotonic()
            with (project / "docs" / page).open("a", encoding="utf-8") as file:
                file.write(f"\nEdit number {run}.\n")
            _wait_until_served(url + address, f"Edit number {run}.")
            edits.append(time.monotonic() - started)
    share = median(edits) / build
    judged = f"1/{1 / share:.1f} ({verdict('1/6', share <= _EDIT_TARGET)})"
    row(label, f"{build:.1f} s", f"{median(edits):.2f} s", judged)
    return build


def measure_builds(runs: int) -> None:
    """Print how long a build and an edit take for three sites, and compare with plain Material."""
    with tempfile.TemporaryDirectory() as scratch:
        ours, new, large = (Path(scratch, name) for name in ("ours", "new", "large"))
        shutil.copytree(DOCS, ours / "docs")
        shutil.copy(CONFIG, ours)
        new_project.create(new)
        _write_many_pages(large / "docs")
        (large / "mkdocs.yml").write_text("site_name: Large\nplugins: [jteam]\n")
        (large / "plain.yml").write_text(_PLAIN_CONFIG)

        heading("Building and editing", "Site", "Full build", "An edit is served", "Compared")
        _edit_row("Ours", ours, "janus/combat.md", "janus/combat/", runs)
        _edit_row("A new project", new, "index.md", "", runs)
        page = "chapter-1/page-30"
        build = _edit_row(f"{_PAGES} pages", large, page + ".md", page + "/", runs)
        plain_build = ["mkdocs", "build", "-f", "plain.yml", "-d", "plain"]
        plain = median(_seconds_to_run(large, *plain_build) for _ in range(runs))
        row("The same in plain Material", f"{plain:.1f} s", "–", f"ours takes {build / plain:.2f}×")


def _page_row(playwright: Playwright, label: str, url: str, tap: str, runs: int) -> None:
    first, later, taps = [], [], []
    for _ in range(runs):
        with new_device(playwright, phone=True) as device:
            first.append(device.open(url)["live"])
            for _ in range(VISITS_TO_FILL_CODE_CACHE):
                device.let_caches_fill(works_offline=True)
                device = device.in_new_tab()
                live = device.open(url)["live"]
            later.append(live)
            device.page.wait_for_timeout(2000)
            taps += [device.time_tap(tap) for _ in range(8)]
    row(label, ms(median(first)), ms(median(later)), ms(median(taps)), ms(max(taps)))


def measure_pages(playwright: Playwright, sites: Sites, runs: int) -> None:
    """Print how soon a new project's page is live beside ours, and time the largest rolls."""
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "new")
        new_project.create(project)
        (project / "docs/largest.md").write_text(_LARGEST_ROLLS, encoding="utf-8")
        theirs = sites.add("author", lambda url, out: _build(project, out, url))

    columns = ("Page", "First visit", "Later visit", "Median tap", "Slowest tap")
    heading("An author's page, as a phone", *columns)
    roll = "[data-do='dice/roll']"
    _page_row(playwright, "Our moves page", sites.ours + "spacecrew/moves/", roll, runs)
    _page_row(playwright, "A new project's page", theirs, roll, runs)

    heading("The largest rolls, as a phone", "Roll", "A new modifier", "A roll")
    with new_device(playwright, phone=True) as device:
        device.open(theirs + "largest/")
        device.wait_for_offline_copy()
        for name, label in (("many", "20d1000"), ("kept", "20d6kh19"), ("long", "100 outcomes")):
            widget = f"[data-widget={name}] "
            steps = [device.time_tap(widget + "[data-do='step|modifier|1']") for _ in range(8)]
            rolls = [device.time_tap(widget + roll) for _ in range(8)]
            row(label, ms(median(steps)), ms(median(rolls)))
