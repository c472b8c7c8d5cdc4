"""Drives a browser that keeps its caches, at full speed or slowed down like a cheap phone."""

import contextlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, Page, Playwright

from benchmarks.chromium import launch_options

PHONE_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
PHONE_SLOWDOWN = 4
# After the first visit, Chromium writes its cache of compiled code on one more, and reads it on
# the visit after that.
VISITS_TO_FILL_CODE_CACHE = 2


class Device:
    """One browser tab. Its pages run `page_timing_recorder.js`, which takes the measurements."""

    def __init__(self, page: Page, phone: bool) -> None:
        self.page = page
        self._is_phone = phone
        self.protocol: CDPSession = page.context.new_cdp_session(page)
        if phone:
            self._become_phone()

    def _become_phone(self) -> None:
        self.protocol.send("Network.enable")
        self.protocol.send("Network.emulateNetworkConditions", PHONE_NETWORK)
        self.protocol.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})

    def in_new_tab(self) -> "Device":
        """Return a new tab, with this tab closed and the service worker stopped."""
        tab = Device(self.page.context.new_page(), self._is_phone)
        self.page.close()
        tab.protocol.send("ServiceWorker.enable")
        tab.protocol.send("ServiceWorker.stopAllWorkers")
        return tab

    def open(self, url: str, until: str = "live") -> dict[str, float]:
        """Load a page, and return the timings that `page_timing_recorder.js` took as it loaded.

        `until` is what to wait for: "paint" (the first paint) or "live" (the calculators work).
        """
        self.page.goto(url, wait_until="commit")
        self.page.wait_for_function(f"() => window.probe?.{until} && probe.paint", polling=250)
        self.page.wait_for_load_state()
        readings: dict[str, float] = self.page.evaluate("() => probe.readings()")
        return readings

    def wait_for_offline_copy(self) -> None:
        self.page.wait_for_selector("#jteam-offline:not([hidden])", state="attached")

    def let_caches_fill(self, works_offline: bool) -> None:
        """Wait while the browser fills its caches, as it would while a reader reads."""
        if works_offline:
            self.wait_for_offline_copy()
        self.page.wait_for_timeout(500)

    def longest_wait_after_live(self, watch_ms: int) -> float:
        """Return the longest delay, in milliseconds, that a tap could have met just after loading.

        The page is watched for `watch_ms` from the moment that its calculators start to work.
        """
        return float(self.page.evaluate("(ms) => probe.longestWaitAfterLive(ms)", watch_ms))

    def time_tap(self, selector: str) -> float:
        """Tap a control, and return the milliseconds until the next paint."""
        return float(self.page.evaluate("(selector) => probe.timeTap(selector)", selector))

    def time_keystroke(self, query: str) -> float:
        """Put a question in the open search box, and return the milliseconds until its card."""
        return float(self.page.evaluate("(query) => probe.timeKeystroke(query)", query))

    def time_until(self, selector: str, result: str) -> float:
        """Tap a control, and return the milliseconds until the selector `result` is painted."""
        return float(self.page.evaluate("(given) => probe.timeUntil(...given)", [selector, result]))

    def longest_task_since_tap(self) -> float:
        """Return the longest that the page has been busy since the tap in `time_until`."""
        return float(self.page.evaluate("() => probe.longestTaskSinceTap()"))

    def replace_storage(self, url: str, texts: dict[str, str]) -> None:
        """Make the storage of the site at `url` hold just these texts."""
        self.page.goto(url + "credits/")
        given = [f"jteam:{urlsplit(url).path}:", json.dumps(texts)]
        self.page.evaluate("(given) => probe.replaceStorage(...given)", given)

    def megabytes_in_use(self) -> float:
        """Collect garbage, and add up JavaScript's heap, its buffers and MicroPython's heap."""
        self.protocol.send("HeapProfiler.collectGarbage")
        heap = self.protocol.send("Runtime.getHeapUsage")
        wasm = self.page.evaluate("() => Module.HEAPU8.length")
        return float(heap["usedSize"] + heap["backingStorageSize"] + wasm) / 1e6


@contextlib.contextmanager
def new_device(playwright: Playwright, phone: bool) -> Iterator[Device]:
    """Start a browser with an empty profile, and close it afterwards."""
    # A private window has no code cache, which would double every warm start.
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 360, "height": 740}, **launch_options()
        )
        context.set_default_timeout(300_000)
        context.add_init_script(path=Path(__file__).with_name("page_timing_recorder.js"))
        try:
            yield Device(context.pages[0], phone)
        finally:
            context.close()
