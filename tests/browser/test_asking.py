"""The search box's answer cards: when they come, what they count, and how they are used."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_pages import AXE
from tests.browser.test_switches_while_loading import store_toward_zero

WOUNDS = "penalty at 7 boxes"
THRUDD = "2 In Close, 3 Physical, 1 Focused"
ROUNDED = "2 in close 3 physical 1 focused, mental social"
"""The modifier is −2 if it is rounded down, and −1 if it is rounded toward zero."""


def open_search(reader):
    reader.page.locator(".search-opener:visible, .search input:visible").first.click()
    return reader


def wait_until_ready(reader):
    expect(reader.page.locator(".search-answer")).to_have_attribute("data-answers", "ready")


def type_query(reader, query):
    reader.page.locator(".search input").fill(query)


def ask(reader, query):
    wait_until_ready(open_search(reader))
    type_query(reader, query)


def card(reader):
    return reader.page.locator("[data-answer]")


def hits(reader):
    return reader.page.locator(".search-results li a")


def expect_result(reader, name, value):
    expect(card(reader).locator(f"[data-result={name}]")).to_have_attribute("data-value", value)


@pytest.mark.parametrize("path", ["credits/", "janus/checks/", "spacecrew/moves/", "play/log/"])
def test_a_card_comes_above_the_hits_on_any_page(reader, path):
    ask(reader.open(path), WOUNDS)
    expect_result(reader, "penalty", "-3")
    assert card(reader).bounding_box()["y"] < hits(reader).first.bounding_box()["y"]
    type_query(reader, "wounds")
    expect(card(reader)).to_have_count(0)


def test_a_page_without_a_calculator_starts_python_only_when_search_opens(reader, server):
    def has_asked_for_python():
        return any(path.endswith(".wasm") for path, _ in server.sent)

    reader.open("credits/").page.wait_for_load_state("networkidle")
    assert not has_asked_for_python()
    wait_until_ready(open_search(reader))
    assert has_asked_for_python()


def test_a_card_comes_offline(device, server):
    reader = device(service_workers="allow").open("credits/")
    expect(reader.page.locator("#jteam-offline")).to_be_visible(timeout=60_000)
    server.refused = ["/"]
    ask(reader.open("spacecrew/"), "heal 3 harm")
    expect_result(reader, "credit", "3")


@pytest.mark.parametrize(("query", "cards"), [(WOUNDS, 1), ("wounds", 0)])
def test_hits_do_not_wait_for_python_and_do_not_move_when_it_comes(reader, server, query, cards):
    server.delayed = [".wasm"]
    type_query(open_search(reader.open("credits/")), query)
    expect(hits(reader).first).to_contain_text("The pyramid")
    before = hits(reader).first.bounding_box()
    reader.page.wait_for_timeout(500)
    server.delayed = []
    wait_until_ready(reader)
    expect(card(reader)).to_have_count(cards)
    assert hits(reader).first.bounding_box() == before


def test_a_card_waits_while_a_finger_is_on_a_hit(reader):
    ask(reader.open("credits/"), "wounds")
    expect(hits(reader).first).to_contain_text("The pyramid")
    hits(reader).first.hover()
    reader.page.mouse.down()
    type_query(reader, WOUNDS)
    reader.page.wait_for_timeout(500)
    expect(card(reader)).to_have_count(0)
    reader.page.mouse.move(1, 1)
    reader.page.mouse.up()
    expect(card(reader)).to_have_count(1)


def test_the_hits_still_work_if_python_cannot_load(reader, server, url):
    server.refused = ["jteam/extras."]
    type_query(open_search(reader.open("credits/")), WOUNDS)
    expect(reader.page.locator(".search-answer")).to_have_attribute("data-answers", "failed")
    reader.page.keyboard.press("Enter")
    expect(reader.page).to_have_url(url + "janus/wounds/#the-pyramid")
    server.refused = []
    ask(reader.ready(), "margin 11")
    expect_result(reader, "boxes", "4")


def test_only_the_last_of_several_quick_keystrokes_is_answered(reader):
    ask(reader.open("credits/"), "")
    drawn = reader.page.evaluate(
        """async () => {
          const field = document.querySelector(".search input");
          const drawn = [];
          const shown = () => document.querySelector("[data-answer] [data-result=boxes]");
          const note = () => drawn.push(shown()?.dataset.value);
          new MutationObserver(note).observe(document.querySelector(".search-answer"), {
            childList: true,
          });
          for (const text of ["margin 1", "margin 3", "margin 11"]) {
            field.value = text;
            field.dispatchEvent(new Event("input"));
          }
          await new Promise((resolve) => setTimeout(resolve, 1000));
          return drawn;
        }"""
    )
    assert drawn == ["4"]


@pytest.mark.parametrize("path", ["credits/", "janus/wounds/"])
def test_enter_opens_the_calculator_filled_in(reader, path):
    ask(reader.open(path), "penalty at 1")
    reader.page.keyboard.type("0 boxes\n")
    expect(reader.page).to_have_url(re.compile(r"janus/wounds/\?wounds.boxes=10"))
    result = reader.widget("wounds").locator("[data-result=penalty]")
    expect(result).to_have_attribute("data-value", "-4")
    expect(result).to_be_in_viewport()


def test_a_card_is_read_aloud(reader):
    ask(reader.open("credits/"), WOUNDS)
    expect(reader.said).to_contain_text(re.compile("7 .*3"))
    expect(reader.page.locator(".search-hint")).to_have_text("Enter opens the calculator.")


def test_roll_works_by_touch_and_by_keyboard_and_is_logged(reader):
    ask(reader.open("play/party/"), "2d6+1")
    roll = card(reader).get_by_role("button", name="Roll")
    roll.tap()
    expect(card(reader).locator("[data-result=total]")).to_be_visible()
    reader.until(lambda: reader.stored("log/"))
    roll.focus()
    reader.page.keyboard.press("Enter")
    reader.until(lambda: len(reader.log) == 2)
    expect(roll).to_be_focused()


def test_arrow_keys_pass_through_the_card_to_the_hits(reader):
    ask(reader.open("credits/"), WOUNDS)
    expect(card(reader)).to_be_visible()
    for stop in (*card(reader).get_by_role("link").all(), hits(reader).first):
        reader.page.keyboard.press("ArrowDown")
        expect(stop).to_be_focused()


def test_a_play_screen_stays_open_beneath_a_card_and_its_rule(reader, url):
    reader.open("play/party/").add_character("Mara", THRUDD)
    before = reader.save
    ask(reader, "mara physical in close")
    expect_result(reader, "modifier", "3")
    card(reader).get_by_role("link", name="The rule").click()
    expect(reader.page.locator(".overlay")).to_contain_text("From a call to a number")
    reader.tap("Close")
    ask(reader, "boxcars")
    reader.page.keyboard.press("Enter")
    expect(reader.page.locator(".overlay")).to_contain_text("Just Cool")
    expect(reader.page).to_have_url(url + "play/party/")
    assert reader.save == before


@pytest.mark.parametrize("path", ["credits/", "janus/referee/", "janus/checks/"])
def test_a_card_counts_the_stored_campaign(reader, path):
    reader.open("play/party/").add_character("Mara", THRUDD)
    store_toward_zero(reader)
    ask(reader.open(path), "mara mental social")
    expect_result(reader, "modifier", "-1")


def test_there_is_no_card_while_the_stored_campaign_cannot_be_counted(reader, server):
    store_toward_zero(reader)
    elsewhere = reader.new_tab()
    elsewhere.page.route("**/jteam/play.*", lambda route: route.abort())
    type_query(open_search(elsewhere.open("credits/")), ROUNDED)
    expect(elsewhere.page.locator(".search-answer")).to_have_attribute("data-answers", "failed")
    expect(card(elsewhere)).to_have_count(0)


def test_a_card_follows_a_switch_in_the_pages_link(reader):
    ask(reader.open("janus/modifier/?ruling.rounding=toward_zero"), ROUNDED)
    expect_result(reader, "modifier", "-1")


def test_an_open_card_follows_a_switch_that_another_tab_sets(reader):
    ask(reader.open("credits/"), ROUNDED)
    expect_result(reader, "modifier", "-2")
    store_toward_zero(reader.new_tab())
    reader.page.bring_to_front()
    expect_result(reader, "modifier", "-1")


@pytest.mark.parametrize(
    ("path", "suggested"),
    [
        ("janus/", ["hard at +1", "who wins +2 vs 0", "penalty at 7 boxes"]),
        ("spacecrew/", ["roll docking +2", "heal 3 harm", "I rolled an 8 on a job"]),
        ("", ["hard at +1", "roll docking +2", "who wins +2 vs 0"]),
    ],
)
def test_the_empty_box_suggests_three_questions(reader, path, suggested):
    open_search(reader.open(path))
    expect(reader.page.locator(".search [data-ask]")).to_have_text(suggested)


def test_each_suggested_question_is_answered_by_the_game_being_read(reader):
    answered_by = {}
    for game in ("janus", "spacecrew"):
        open_search(reader.open(f"{game}/"))
        suggestions = reader.page.locator(".search [data-ask]")
        for place in range(3):
            type_query(reader, "")
            expect(suggestions).to_have_count(3)
            suggestions.nth(place).tap()
            link = card(reader).locator("[data-open]").first.get_attribute("href")
            answered_by[game, place] = link.removeprefix(reader.url).split("/")[0]
    assert answered_by == {(game, place): game for game, place in answered_by}


def test_each_question_on_home_gets_a_card(reader):
    questions = reader.open("").page.locator("article [data-ask]").all()
    assert len(questions) == 3
    for question in questions:
        question.tap()
        expect(card(reader).locator("[data-result]").first).to_be_visible()
        reader.page.keyboard.press("Escape")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1440])
def test_the_box_passes_axe_and_has_large_targets(device, width, scheme):
    reader = device(viewport={"width": width, "height": 740}, color_scheme=scheme)
    reader.open("janus/referee/").page.evaluate(AXE)
    wait_until_ready(open_search(reader))
    for query in ("", WOUNDS, "hard at +1", "roll docking +2", "2d6+1", "penalty at 99 boxes"):
        type_query(reader, query)
        expect(card(reader)).to_have_count(1 if query else 0)
        assert reader.inspect("axeFindings") == [], query
        assert reader.inspect("smallTargets") == [], query
