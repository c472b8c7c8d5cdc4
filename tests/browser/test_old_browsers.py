"""A browser that lacks something is told so, and can still show and print the rules."""

import re

import pytest
from playwright.sync_api import expect

VERSIONS = "iOS 17.4, Chrome 114 or Firefox 128"
UNSUPPORTED_CSS = """
    const supports = CSS.supports;
    CSS.supports = (...words) => !words.join().includes("%s") && supports(...words);
"""
LACKING = {
    "WebAssembly": "delete window.WebAssembly",
    "popovers": "delete HTMLElement.prototype.popover",
    ":has()": UNSUPPORTED_CSS % ":has(",
    "spoken text for CSS content": UNSUPPORTED_CSS % " / ",
}


@pytest.mark.parametrize("lacking", LACKING)
def test_a_browser_that_lacks_a_feature_is_told_so(reader, server, url, lacking):
    reader.page.add_init_script(LACKING[lacking])
    words = "WebAssembly" if lacking == "WebAssembly" else VERSIONS
    for path in ("janus/wounds/", "play/party/", "workbench/"):
        reader.page.goto(url + path)
        expect(reader.page.locator("html")).to_have_attribute("data-python", "failed")
        expect(reader.page.locator(".widget:not(.script-charts)").first).to_contain_text(
            words, use_inner_text=True
        )
        assert not re.search("Retry|connection|JavaScript", reader.page.inner_text("article"))
    assert not [path for path, _ in server.sent if "micropython" in path]


def without_has_or_popovers(route):
    """Chromium treats these misspellings as an older browser treats the real words."""
    response = route.fetch()
    if route.request.url.endswith(".css"):
        text = re.sub(r":(has|popover-open)\b", ":unknown", response.text())
    else:
        text = re.sub(r" (popover\w*=)", r" unknown-\1", response.text())
    route.fulfill(response=response, body=text)


def test_an_old_browser_shows_the_rules_and_prints_them_without_controls(reader, url):
    page = reader.page
    page.add_init_script(LACKING["popovers"])
    page.route(re.compile(r"(\.css|/)$"), without_has_or_popovers)
    page.goto(url + "janus/checks/")
    rule, calculator = page.locator(".rule").first, reader.widget("check")
    expect(rule).to_be_visible()
    expect(calculator.get_by_text(VERSIONS)).to_be_visible()
    expect(page.locator(".term").first).to_have_css("text-decoration-line", "none")
    expect(page.locator(".glossary-definitions p").first).to_be_hidden()
    assert reader.inspect("tooWide") == []

    page.emulate_media(media="print")
    expect(rule).to_be_visible()
    expect(calculator).to_be_hidden()
    expect(page.locator(".try:visible, .btn:visible")).to_have_count(0)
