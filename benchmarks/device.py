"""A browser with a lasting profile, at full speed or slowed down to a cheap phone."""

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


class Device:
    def __init__(self, page: Page, phone: bool) -> None:
        self.page, self._is_phone = page, phone
        self.protocol: CDPSession = page.context.new_cdp_session(page)
        if phone:
            self._become_phone()

    def _become_phone(self) -> None:
        self.protocol.send("Network.enable")
        self.protocol.send("Network.emulateNetworkConditions", PHONE_NETWORK)
        self.protocol.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})

    def later(self) -> "Device":
        """A later visit: a new tab, with this one closed and the service worker asleep."""
        tab = Device(self.page.context.new_page(), self._is_phone)
        self.page.close()
        tab.protocol.send("ServiceWorker.enable")
        tab.protocol.send("ServiceWorker.stopAllWorkers")
        return tab

    def open(self, url: str, until: str = "live") -> dict[str, float]:
        """Load a page, and return the probe's readings once it has `until`: "live" or "paint"."""
        self.page.goto(url, wait_until="commit")
        self.page.wait_for_function(f"() => window.probe?.{until} && probe.paint", polling=250)
        self.page.wait_for_load_state()
        readings: dict[str, float] = self.page.evaluate("() => probe.readings()")
        return readings

    def store(self, url: str, texts: dict[str, str]) -> None:
        """Make the storage of the site at `url` hold just these texts."""
        self.page.goto(url + "credits/")
        given = [f"jteam:{urlsplit(url).path}:", json.dumps(texts)]
        self.page.evaluate("(given) => probe.store(...given)", given)

    def memory(self) -> float:
        """Megabytes in use after a collection: the script heap, its buffers, and MicroPython's."""
        self.protocol.send("HeapProfiler.collectGarbage")
        heap = self.protocol.send("Runtime.getHeapUsage")
        wasm = self.page.evaluate("() => Module.HEAPU8.length")
        return float(heap["usedSize"] + heap["backingStorageSize"] + wasm) / 1e6


@contextlib.contextmanager
def new_device(playwright: Playwright, phone: bool) -> Iterator[Device]:
    # A private window has no code cache, which would double every warm start.
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 360, "height": 740}, **launch_options()
        )
        context.set_default_timeout(300_000)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        try:
            yield Device(context.pages[0], phone)
        finally:
            context.close()
