import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import launch_options
from tests.browser.reader import Reader

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture
def device(browser, server, url):
    """Makes a phone. A test fails if a page throws, breaks the security policy or leaves home."""
    contexts, faults = [], []

    def make(**options):
        defaults = {
            "viewport": {"width": 360, "height": 740},
            "service_workers": "block",
            "has_touch": True,
        }
        context = browser.new_context(
            permissions=["clipboard-read", "clipboard-write"], **defaults | options
        )
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console",
            lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        )
        home = (server.origin, "blob:", "data:")
        context.on(
            "request", lambda request: request.url.startswith(home) or faults.append(request.url)
        )
        contexts.append(context)
        return Reader(context.new_page(), url, faults)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def reader(device):
    return device()
