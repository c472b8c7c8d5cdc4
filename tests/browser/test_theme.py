"""What the shell does in place of the theme's script: turning pages, the palette and the menu."""

import pytest
from playwright.sync_api import expect

LAPTOP = {"width": 1440, "height": 600}
ADD_LINK = """(href) => {
    const link = Object.assign(document.createElement("a"), { href, textContent: "Away" });
    document.querySelector("article").prepend(link);
}"""


def turn_to(reader, path):
    return reader.follow_link_to(path).ready()


def follow_new_link(reader, address):
    reader.page.evaluate(ADD_LINK, address)
    reader.page.get_by_role("link", name="Away", exact=True).click()


def test_a_new_page_brings_its_title_and_head_and_takes_the_focus(reader, url):
    page = reader.open("janus/checks/").page
    page.evaluate("() => { window.isSameDocument = true }")
    turn_to(reader, "spacecrew/moves/")
    assert page.evaluate("() => window.isSameDocument")
    expect(page).to_have_title("Moves - jteam")
    canonical = page.locator("link[rel=canonical]")
    expect(canonical).to_have_attribute("href", url + "spacecrew/moves/")
    for name in ("site", "play-styles"):
        expect(page.locator(f"link[rel=stylesheet][href*='/{name}.']")).to_have_count(1)
    expect(page.locator("link[rel=stylesheet]")).to_have_count(2)
    expect(page.locator("h1")).to_be_focused()
    header_colour = page.locator("header").evaluate("(e) => getComputedStyle(e).backgroundColor")
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", header_colour)


def test_a_slow_page_shows_progress_and_closes_the_drawer(reader):
    page, held = reader.open("janus/checks/").page, []
    page.route("**/janus/combat/", lambda route: held.append(route))
    reader.tap("Menu")
    page.locator(".md-sidebar--primary").get_by_role("link", name="Combat").click()
    expect(page.locator(".md-progress")).to_have_css("opacity", "1")
    expect(page.locator("#__drawer")).not_to_be_checked()
    held[0].continue_()
    expect(page.locator("h1")).to_have_text("Combat")
    expect(page.locator(".md-progress")).to_have_css("opacity", "0")


@pytest.mark.parametrize("address", ["no/such/page/", "no/such/page/#part"])
def test_a_missing_page_is_left_to_the_browser_and_back_returns(reader, url, address):
    page = reader.open("credits/").page
    follow_new_link(reader, url + address)
    expect(page.locator("h1")).to_have_text("Lost between realities")
    expect(page).to_have_url(url + address)
    reader.ready().page.go_back()
    expect(page.locator("h1")).to_have_text("Credits")


def test_a_page_of_another_site_is_never_put_inside_ours(reader, url):
    page = reader.open("credits/").page
    other = {"content_type": "text/html", "body": "<h1>Another site</h1>"}
    page.route("**/neighbour/", lambda route: route.fulfill(**other))
    follow_new_link(reader, url + "neighbour/")
    expect(page.locator("h1")).to_have_text("Another site")
    expect(page.locator("header")).to_have_count(0)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Credits")


def test_a_link_to_this_page_with_other_inputs_shows_them(reader, url):
    reader.open("janus/wounds/")
    with reader.turning():
        follow_new_link(reader, url + "janus/wounds/?wounds.boxes=10")
    assert reader.ready().results("wounds")["penalty"] == "-4"


def test_n_and_p_turn_the_page(reader):
    page = reader.open("janus/checks/").page
    for key, title in (("n", "Combat"), ("n", "Wounds"), ("p", "Combat")):
        page.keyboard.press(key)
        expect(page.locator("h1")).to_have_text(title)


def test_the_palette_switches_by_keyboard_and_is_remembered(reader):
    page = reader.open("credits/").page
    page.locator("input[name=__palette]").first.press("Enter")
    expect(page.get_by_title("Switch to light")).to_have_css("outline-style", "auto")
    reader.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_a_group_in_the_menu_opens_by_keyboard(device):
    page = device(viewport=LAPTOP).open("credits/").page
    page.locator("label.md-nav__link", has_text="For developers").press("Enter")
    group = page.get_by_role("navigation", name="For developers")
    expect(group).to_have_attribute("aria-expanded", "true")
    expect(group.get_by_role("link", name="Hosting")).to_be_visible()


def test_a_long_sidebar_shows_the_current_page(device):
    page = device(viewport=LAPTOP).open("janus/rulings/").page
    expect(page.locator("a.md-nav__link--active")).to_be_in_viewport()


def test_folds_are_open_only_while_the_page_prints(reader):
    page = reader.open("janus/fatigue/").page
    page.evaluate("() => dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".rule-note details[open]")).to_have_count(3)
    page.evaluate("() => dispatchEvent(new Event('afterprint'))")
    expect(page.locator(".rule-note details[open]")).to_have_count(0)


@pytest.mark.parametrize(("wish", "scheme"), [("light", "normal"), ("dark", "dark")])
def test_the_windows_scroll_bars_follow_the_palette(device, wish, scheme):
    page = device(color_scheme=wish).open("credits/").page
    expect(page.locator("html")).to_have_css("color-scheme", scheme)
