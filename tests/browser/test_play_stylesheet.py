"""Play's stylesheet comes with play, and nothing is drawn without the styles that it needs."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.slow_downloads import (
    PLAY,
    SHELL,
    expect_play,
    let_play_attach,
    open_without_play,
)
from tests.browser.test_runtime import downloads
from tests.conftest import BASE

RULES_THAT_MATCH = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const selectorsIn = (rule) =>
        rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectorsIn);
    // The variables on :root are read only by play's own rules.
    const matches = (selector) =>
        selector !== ":root" && document.querySelector(selector.replace(/::?(before|after)/g, ""));
    return selectorsIn(sheet).filter(matches);
}"""


def test_plays_stylesheet_changes_nothing_that_the_book_has_drawn(reader, server, site):
    (stylesheet,) = site.glob("assets/jteam/play-styles.*.css")
    css = stylesheet.read_text(encoding="utf-8")
    server.refused = [SHELL]
    matching = {}
    for file in sorted(site.rglob("index.html")):
        path = file.parent.relative_to(site).as_posix()
        reader.page.goto(f"{reader.url}{path}/")
        matching[path] = reader.page.evaluate(RULES_THAT_MATCH, css)
    styled = {path for path, selectors in matching.items() if selectors}
    assert styled == {path for path in matching if path.startswith("play/")}

    server.refused = []
    open_without_play(reader, server, "janus/checks/").tap(7, within="check")
    reader.page.get_by_label("Hard 10+").check()
    expect(reader.widget("check")).to_contain_text("What if?")
    assert reader.page.evaluate(RULES_THAT_MATCH, css) == []
    let_play_attach(reader, server)
    reader.faults.clear()


def test_play_waits_for_its_stylesheet_and_asks_again_if_the_host_lacked_it(
    reader, server, site, tmp_path
):
    server.sites[BASE] = shutil.copytree(site, tmp_path / "site")
    next(server.sites[BASE].rglob("play-styles.*.css")).unlink()
    reader.page.goto(reader.url + "janus/checks/")
    expect_play(reader.live(), "failed")
    reader.tap("Roll", within="check")
    expect_play(reader, "failed")
    server.sites[BASE] = site
    reader.tap(re.compile("^Add a house rule"))
    expect_play(reader, "attached")
    expect(reader.page.locator("link[rel=stylesheet][href*=play-styles]")).to_have_count(1)
    assert len(downloads(server, PLAY)) == 1
    reader.faults.clear()


def test_a_play_screen_whose_stylesheet_failed_says_so_and_retry_mends_it(reader, server):
    server.refused = ["play-styles."]
    reader.page.goto(reader.url + "play/party/")
    expect(reader.page.get_by_text("could not load")).to_be_visible()
    server.refused = []
    reader.tap("Retry")
    expect(reader.page.locator("html")).to_have_attribute("data-python", "ready")
    expect(reader.page.locator(".tabs")).to_have_css("display", "flex")
    reader.faults.clear()


def test_a_play_screen_is_not_shown_before_its_stylesheet_has_come(reader, server):
    reader.open("credits/")
    server.delayed = ["play-styles."]
    with reader.page.expect_request("**/play-styles.*"):
        reader.click_link_to("play/party/")
    expect(reader.widget("party")).to_have_count(0)
    server.delayed = []
    expect(reader.widget("party")).to_be_visible()


def test_the_bars_height_does_not_restyle_a_page_that_lacks_plays_stylesheet(reader, server):
    server.refused = ["play-styles."]
    reader.page.goto(reader.url + "janus/checks/")
    expect(reader.page.locator("html")).to_have_css("--bar", re.compile("px$"))
    expect(reader.page.locator("body")).to_have_css("--bar", "")
    expect_play(reader, "failed")
    reader.faults.clear()
