"""Where links, Back and Forward put a reader, even one whose thumb is still scrolling."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

FLICK_AND_GO_BACK = """() => {
    addEventListener("scroll", () => requestAnimationFrame(() => history.back()), { once: true });
    scrollBy(0, -50);
}"""

# A position is saved 100 ms after a scroll, and a page's timers fire in order.
OUTWAIT_THE_SAVE = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 200));
}"""
RELOAD_AS_THE_NEXT_PAGE_APPEARS = """() => {
    const shown = document.querySelector("article");
    const observer = new MutationObserver(() => shown.isConnected || location.reload());
    observer.observe(document.body, { childList: true });
}"""


def follow(reader, address):
    """Without scrolling to the link first."""
    reader.click_link_to(address)


def scroll_to(reader, top):
    """Scroll, and wait until the position has been saved in the history."""
    reader.page.evaluate("(top) => scrollTo(0, top)", top)
    reader.page.wait_for_function("(top) => history.state?.y === top", arg=top)


def expect_to_rest_at(reader, top):
    reader.ready().page.wait_for_function("() => history.state?.y === scrollY")
    assert reader.page.evaluate("() => scrollY") == top


@contextmanager
def scrolling_while_it_is_held(reader, path):
    """The page at `path` does not come, and the reader scrolls the one that is still shown."""
    page, held, top = reader.page, [], reader.page.evaluate("() => scrollY")
    page.route(f"**/{path}", lambda route: held.append(route), times=1)
    yield held
    reader.until(lambda: held)
    page.wait_for_function("(top) => scrollY === top", arg=top)
    page.evaluate("() => scrollTo(0, 1234)")
    page.evaluate(OUTWAIT_THE_SAVE)


@contextmanager
def scrolling_while_it_loads(reader, path):
    with reader.turning():
        with scrolling_while_it_is_held(reader, path) as held:
            yield
        held[0].continue_()


def test_back_and_forward_within_a_page_need_no_connection(reader, url):
    page = reader.open("janus/checks/").page
    scroll_to(reader, 300)
    follow(reader, "#boxcars")
    there = page.evaluate("() => scrollY")
    expect_to_rest_at(reader, there)
    page.route("**/janus/checks/", lambda route: route.abort())
    page.evaluate(FLICK_AND_GO_BACK)
    expect(page).to_have_url(url + "janus/checks/")
    page.wait_for_function("() => scrollY === 300")
    expect_to_rest_at(reader, 300)
    page.go_forward()
    page.wait_for_function("(there) => Math.abs(scrollY - there) <= 50", arg=there)
    expect(page.locator("#boxcars")).to_be_in_viewport()


@pytest.mark.parametrize("path", ["janus/fatigue/", "glossary/"])
def test_a_slow_page_opens_at_its_top_and_back_at_the_readers_place(reader, path):
    reader.open("janus/combat/")
    scroll_to(reader, 300)
    with scrolling_while_it_loads(reader, path):
        follow(reader, path)
    expect_to_rest_at(reader, 0)
    scroll_to(reader, 500)
    with scrolling_while_it_loads(reader, "janus/combat/"):
        reader.page.go_back()
    expect_to_rest_at(reader, 300)
    with scrolling_while_it_loads(reader, path):
        reader.page.go_forward()
    expect_to_rest_at(reader, 500)


def test_a_slow_page_opens_at_the_section_that_the_link_names(reader):
    reader.open("glossary/")
    with scrolling_while_it_loads(reader, "janus/checks/"):
        follow(reader, "checks/#boxcars")
    assert 0 < reader.ready().page.locator("#boxcars").bounding_box()["y"] < 120


def test_back_calls_off_a_page_that_is_still_loading(reader):
    page, held = reader.open("janus/combat/").page, []
    scroll_to(reader, 300)
    page.route("**/glossary/", lambda route: held.append(route))
    follow(reader, "glossary/")
    reader.until(lambda: held)
    with scrolling_while_it_loads(reader, "janus/combat/"):
        page.go_back()
    expect_to_rest_at(reader, 300)
    expect(page.locator("h1")).to_have_text("Combat")


def test_a_try_while_another_page_loads_is_there_on_going_back(reader, url):
    page = reader.open("janus/checks/").page
    with reader.turning():
        with scrolling_while_it_is_held(reader, "janus/combat/") as held:
            follow(reader, "janus/combat/")
        page.get_by_role("link", name="Try it").nth(1).dispatch_event("click")
        held[0].continue_()
    expect(page).to_have_url(url + "janus/combat/")
    reader.ready().page.go_back()
    expect(reader.widget("check").locator("[data-result=total]")).to_have_text("11")


def test_each_page_keeps_its_inputs_and_its_place_through_reloads(reader):
    reader.open("janus/checks/").tap("B’s modifier: less")
    scroll_to(reader, 900)
    follow(reader, "janus/wounds/")
    reader.unfold("wounds").field("Wound boxes").fill("9")
    reader.ready().page.go_back()
    expect(reader.widget("contest")).to_be_visible()
    for _ in range(3):
        expect_to_rest_at(reader.reload(), 900)
        expect(reader.field("B’s modifier")).to_have_value("−1")
    reader.page.go_forward()
    expect(reader.field("Wound boxes")).to_have_value("9")


@pytest.mark.parametrize("then", ["reloads as it appears", "reloads first", "turns away and back"])
def test_a_page_that_is_slow_to_come_back_never_takes_the_place_of_the_one_shown(reader, then):
    page = reader.open("janus/checks/").page
    scroll_to(reader, 900)
    with reader.turning():
        follow(reader, "janus/combat/")
    with scrolling_while_it_is_held(reader.ready(), "janus/checks/") as held:
        page.go_back()
    if then == "reloads as it appears":
        page.evaluate(RELOAD_AS_THE_NEXT_PAGE_APPEARS)
        with page.expect_event("load"):
            held[0].continue_()
    elif then == "reloads first":
        page.reload()
    else:
        for turn in (page.go_forward, page.go_back):
            with reader.turning():
                turn()
    expect(reader.widget("contest")).to_be_visible()
    expect_to_rest_at(reader, 900)


def test_back_closes_a_pop_up_and_calls_off_a_rule_that_is_on_its_way(reader):
    page, held = reader.open("janus/checks/").page, []
    follow(reader, "#boxcars")
    reader.button("2d6").tap()
    expect(page.locator(":popover-open")).to_have_count(1)
    page.go_back()
    expect(page.locator(":popover-open")).to_have_count(0)

    reader.open("play/party/").tap("Try Pee-Wee and Thrudd")
    reader.go_to_screen("Fight")
    page.route("**/janus/reference/", lambda route: held.append(route))
    page.get_by_role("link", name="Rules", exact=True).click()
    reader.until(lambda: held)
    page.go_back()
    page.wait_for_selector("[data-screen=party]")
    held[0].continue_()
    expect(page.locator("dialog.overlay")).to_be_attached()
    reader.ready().tap("Rest or sleep")
    expect(page.get_by_role("dialog")).to_have_count(0)
