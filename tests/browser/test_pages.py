"""Every page: accessibility, touch targets and narrow screens."""

import pytest
from playwright.sync_api import expect

from site_plugins.package_paths import DOCS, SOURCE

PAGES = [
    (page.relative_to(DOCS).with_suffix("").as_posix() + "/").removesuffix("index/")
    for page in sorted(DOCS.rglob("*.md"))
]
AXE = (SOURCE / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def check_layout(reader, width):
    page = reader.page
    assert reader.inspect("axeFindings") == []
    assert reader.inspect("smallTargets") == []
    assert reader.inspect("fieldsThatZoom") == []
    assert reader.inspect("tooWide") == []
    assert reader.inspect("brokenWords") == []
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate("() => { document.documentElement.style.fontSize = '250%' }")
    assert reader.inspect("tooWide") == [], "with text at 200% of the theme's size"
    assert reader.inspect("brokenWords") == []


@pytest.mark.parametrize("path", [*PAGES, "no/such/page/"])
def test_accessible_tappable_and_never_too_wide(device, path):
    """As it opens, then in use with every fold open: a small phone by day, a desktop by night."""
    reader = device(viewport={"width": 320, "height": 800}, reduced_motion="reduce")
    if path.startswith("play/"):
        reader.furnish()
    page = reader.open(path).page
    if path == "workbench/":
        page.wait_for_selector(".workbench[data-ready]")
    page.evaluate(AXE)
    assert reader.inspect("axeFindings") == [], "before use"
    reader.inspect("use")
    expect(page.locator("progress:visible")).to_have_count(0)
    check_layout(reader, 640)
    page.set_viewport_size({"width": 390, "height": 800})
    assert reader.inspect("brokenWords") == [], "on a phone, with text at 200%"
    assert reader.inspect("tooWide", ".md-typeset__table, .wide-table, pre, .doc code") == []

    page.evaluate("() => { document.documentElement.style.fontSize = '' }")
    page.set_viewport_size({"width": 1440, "height": 800})
    page.get_by_title("Switch to dark").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    check_layout(reader, 1280)


def test_a_calculator_is_beside_its_rule_or_beneath_its_example(device):
    for width in (360, 1440):
        reader = device(viewport={"width": width, "height": 800}).open("janus/wounds/")
        rule, widget = (
            reader.page.locator(".rule").bounding_box(),
            reader.widget("wounds").bounding_box(),
        )
        if width == 360:
            example = reader.page.locator(".example-box").bounding_box()
            assert 0 <= example["y"] - rule["y"] - rule["height"] < 40
            assert 0 < widget["y"] - example["y"] - example["height"] < 40
        else:
            assert (widget["x"] > rule["x"] + rule["width"], widget["y"]) == (True, rule["y"])
