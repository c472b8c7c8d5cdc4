"""Finding your way: the tabs, the sidebar, and the link that each heading has."""

import pytest
from playwright.sync_api import expect

UNLINKED_HEADINGS = """() => [...document.querySelectorAll("article :is(h1, h2, h3, h4)")]
    .filter((heading) => !heading.closest(".widget") && !heading.querySelector("a"))
    .map((heading) => heading.textContent)"""
IS_UNCOVERED = """(link) => {
    const { left, bottom } = link.getBoundingClientRect();
    return link.contains(document.elementFromPoint(left + 5, bottom - 2));
}"""


@pytest.mark.parametrize("width", [1140, 1180, 1440])
def test_a_laptop_window_has_the_tabs_and_the_sidebar(device, width):
    reader = device(viewport={"width": width, "height": 900}).open("janus/wounds/")
    page = reader.page
    tabs = page.locator(".md-tabs__link:visible")
    expect(tabs).to_have_text(["Home", "The J Team", "Space Crew", "Play", "Help"])
    expect(page.locator(".md-sidebar--primary").get_by_role("link", name="Combat")).to_be_visible()
    expect(page.locator(".md-header .menu:visible")).to_have_count(0)
    rule = page.locator(".rule").first.bounding_box()
    assert reader.widget("wounds").bounding_box()["x"] > rule["x"] + rule["width"]


@pytest.mark.parametrize("width", [1180, 1440])
@pytest.mark.parametrize("scrolled", [0, 600])
def test_the_sidebar_scrolls_to_its_last_entry(device, width, scrolled):
    reader = device(viewport={"width": width, "height": 900}).furnish()
    page = reader.open("janus/fatigue/").page
    page.evaluate("(top) => scrollTo(0, top)", scrolled)
    sidebar = page.locator(".md-sidebar--primary .md-sidebar__scrollwrap")
    sidebar.evaluate("(list) => list.scrollTo(0, list.scrollHeight)")
    assert sidebar.locator("a:visible").last.evaluate(IS_UNCOVERED)


def test_tapping_a_heading_copies_its_address(reader, url):
    page = reader.open("janus/checks/?check.modifier=2").page
    page.locator("#boxcars a").tap()
    expect(page.locator("#jteam-toast")).to_have_text("Copied a link to “Boxcars”.")
    assert page.evaluate("() => navigator.clipboard.readText()") == url + "janus/checks/#boxcars"
    page.locator("h1 a").press("Enter")
    expect(page.locator("#jteam-toast")).to_have_text("Copied a link to “Checks”.")
    assert page.evaluate("() => navigator.clipboard.readText()") == url + "janus/checks/"


def test_a_headings_link_is_not_in_its_name_nor_in_search_nor_on_paper(reader):
    page = reader.open("janus/checks/").page
    expect(page.locator("#boxcars")).to_have_accessible_name("Boxcars")
    reader.tap("Search")
    page.keyboard.type("boxcars")
    expect(page.locator(".search-results a").first).to_contain_text("Boxcars")
    assert page.locator("#boxcars").text_content() == "Boxcars"
    link = page.locator("#boxcars a")
    expect(link).not_to_have_css("background-image", "none")
    page.emulate_media(media="print")
    expect(link).to_have_css("background-image", "none")
    expect(link).to_have_css("text-decoration-line", "none")


@pytest.mark.parametrize("path", ["", "janus/rulings/", "spacecrew/booklet/", "manual/api/"])
def test_every_heading_has_a_link(reader, path):
    assert reader.open(path).page.evaluate(UNLINKED_HEADINGS) == []


def test_a_play_screens_hidden_title_is_not_a_link(reader):
    expect(reader.open("play/party/").page.locator("h1 a")).to_have_count(0)
