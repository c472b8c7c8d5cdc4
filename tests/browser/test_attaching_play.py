"""A rule page goes live with the book alone, and play attaches afterwards with nothing lost."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_house import TIE, answer_the_tie
from tests.browser.test_runtime import downloads
from tests.browser.test_storage import BLOCK
from tests.calculators.cases import query

PLAY = "jteam/play."
PYTHON = "micropython.wasm"
SHELL = "jteam/main."
# The modifier is −2 by default, and −1 if it is rounded toward zero.
ROUNDED = "janus/modifier/?" + query(
    "modifier", {"stats": "3 Physical, 2 In Close, 1 Focused", "call": "mental,social"}
)
TOWARD_ZERO = "&ruling.rounding=toward_zero"
SEVEN = "Check: Success, 8 against Medium 8+"
FOUR = "Check: Failure, 5 against Medium 8+"

NOTE_PLAY_WHEN_READY = """
    new MutationObserver((_, observer) => {
        const { python, play } = document.documentElement.dataset;
        if (python !== "ready") return;
        observer.disconnect();
        window.playWhenReady = play;
    }).observe(document, { subtree: true, attributeFilter: ["data-python"] });
"""
# The page then waits for play however slow the machine is, if it waits at all.
WITHOUT_THE_DEADLINE_FOR_PLAY = """
    const setOtherTimeout = setTimeout;
    window.setTimeout = (run, ms, ...rest) => ms === 1500 ? 0 : setOtherTimeout(run, ms, ...rest);
"""


def open_without_play(reader, server, path, trouble="delayed"):
    """Open a page while the server delays or refuses play's bundle, which is not in the cache."""
    reader.empty_the_cache()
    setattr(server, trouble, [PLAY])
    reader.page.goto(reader.url + path)
    expect_play(reader.live(), "loading" if trouble == "delayed" else "failed")
    return reader


def expect_play(reader, status):
    expect(reader.page.locator("html")).to_have_attribute("data-play", status)


def let_play_attach(reader, server):
    server.delayed = []
    expect_play(reader, "attached")


def result(reader, widget, name):
    return reader.widget(widget).locator(f"[data-result={name}]")


def expect_modifier(reader, value):
    expect(result(reader, "modifier", "modifier")).to_have_attribute("data-value", value)
    expect(result(reader, "modifier", "modifier")).to_be_visible()


def round_toward_zero(reader):
    choice = reader.page.get_by_label("Toward zero")
    if not choice.is_visible():
        reader.page.get_by_text("How is a negative modifier rounded?").first.click()
    choice.check()


def store_toward_zero(reader):
    round_toward_zero(reader.open("janus/rulings/"))
    assert reader.save["rulings"] == {"rounding": "toward_zero"}


def waiting_rolls(reader):
    keys = reader.page.evaluate("() => Object.keys(localStorage)")
    return [key.removeprefix(reader.prefix) for key in keys if "unlogged-roll:" in key]


def follow_link_to(reader, path):
    """Go to another page without a reload, as a link in the menu does."""
    with reader.turning():
        reader.click_link_to(path)
    return reader.live()


# Going live


def test_saved_sheets_attach_with_no_jump_and_keep_what_was_entered(reader, server):
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd")
    assert len(reader.sheets()) == 2
    open_without_play(reader, server, "janus/checks/?check.modifier=2")
    reader.tap("Modifier: more", within="check")
    expect(reader.widget("check")).not_to_contain_text("Thrudd")
    heights = [reader.widget(name).bounding_box()["height"] for name in ("check", "contest")]
    let_play_attach(reader, server)
    expect(reader.widget("check")).to_contain_text("Thrudd")
    expect(reader.field("Modifier", "check")).to_have_value("+3")
    assert [
        reader.widget(name).bounding_box()["height"] for name in ("check", "contest")
    ] == heights


def test_a_tab_stays_attached_on_later_pages(reader, server):
    reader.open("janus/wounds/")
    reader.page.evaluate(f"() => {{ {NOTE_PLAY_WHEN_READY} }}")
    follow_link_to(reader, "checks/")
    assert reader.page.evaluate("() => window.playWhenReady") == "attached"
    assert len(downloads(server, PLAY)) == 1


@pytest.mark.parametrize("reason", ["house rules", "a house modifier in the link", "format 1"])
def test_play_attaches_first_if_it_would_change_the_page(reader, reason):
    path = "janus/checks/"
    if reason == "house rules":
        answer_the_tie(reader)
    elif reason == "format 1":
        reader.furnish()
    else:
        path += "?" + query("check", {"house": "Rifle, +1"})
    reader.page.add_init_script(NOTE_PLAY_WHEN_READY + WITHOUT_THE_DEADLINE_FOR_PLAY)
    assert reader.open(path).page.evaluate("() => window.playWhenReady") == "attached"


@pytest.mark.parametrize("trouble", ["delayed", "refused"])
def test_the_book_goes_live_alone_if_play_does_not_come_for_the_house_rules(
    reader, server, trouble
):
    answer_the_tie(reader)
    open_without_play(reader, server, "janus/checks/?contest.dice_a=7&contest.dice_b=7", trouble)
    expect(reader.widget("contest")).not_to_contain_text(TIE)
    server.refused = server.delayed = []
    reader.tap("Modifier: more", within="check")
    expect(reader.widget("contest")).to_contain_text(TIE)


def test_play_is_tried_again_when_the_network_returns(reader, server):
    open_without_play(reader, server, "janus/checks/", "refused")
    reader.page.context.set_offline(True)
    server.refused = []
    reader.page.context.set_offline(False)
    expect_play(reader, "attached")


def test_a_calculator_that_needs_play_hides_its_answer_and_keeps_taps_in_order(reader, server):
    link = query("check", {"modifier": "1", "dice": "7", "house": "Rifle, +1"})
    open_without_play(reader, server, "janus/checks/?" + link, "refused")
    expect(reader.widget("check").locator(".answer").first).to_be_hidden()
    expect(reader.widget("contest").locator(".answer").first).to_be_visible()
    reader.field("Modifier", "check").fill("4")
    reader.tap("Modifier: more", within="check")
    reader.tap("Retry", within="check")
    expect(reader.said).to_contain_text("It still cannot be downloaded")
    server.refused = []
    reader.tap("Retry", within="check")
    expect(result(reader, "check", "total")).to_have_attribute("data-value", "13")
    expect(reader.widget("check").get_by_text("could not load")).to_be_hidden()


def test_a_tap_on_one_of_plays_own_widgets_is_held_until_it_attaches(reader, server):
    open_without_play(reader, server, "janus/checks/").tap(re.compile("^Add a house rule"))
    expect(reader.field("The rule")).to_have_count(0)
    let_play_attach(reader, server)
    expect(reader.field("The rule")).to_be_visible()


def test_the_code_for_importing_is_loaded_only_when_an_import_is_opened(reader, server):
    reader.open("play/party/").add_character("Ann")
    assert not downloads(server, "jteam/campaign-screens.")
    reader.page.evaluate("location.hash = '#share=damaged'")
    expect(reader.widget("party").locator("[data-error]")).to_be_visible()
    assert len(downloads(server, "jteam/campaign-screens.")) == 1


# Switches


def test_the_book_follows_the_stored_switches_and_then_the_links(reader, server):
    store_toward_zero(reader)
    expect_modifier(open_without_play(reader, server, ROUNDED), "-1")
    expect(reader.page.get_by_label("Toward zero")).to_be_checked()
    expect_modifier(open_without_play(reader, server, ROUNDED + "&ruling.rounding=floor"), "-2")
    expect_modifier(open_without_play(reader, server, ROUNDED + "&ruling.rounding=sideways"), "-1")


def test_the_book_and_play_agree_on_the_campaign_when_a_tabs_own_has_been_deleted(reader, server):
    store_toward_zero(reader)
    reader.open("play/campaigns/").field("Name of a new campaign").fill("Tuesday")
    reader.tap("Create")
    expect_modifier(reader.open(ROUNDED), "-2")
    reader.new_tab().open("play/campaigns/").tap("Delete", "Delete Tuesday")
    expect(reader.widget("bar")).to_contain_text("deleted in another tab")
    reader.open("credits/")
    expect_modifier(open_without_play(reader, server, ROUNDED), "-1")
    let_play_attach(reader, server)
    expect_modifier(reader, "-1")


@pytest.mark.parametrize("play_had_attached", [True, False])
def test_a_links_switches_outlast_a_reload(reader, server, play_had_attached):
    open_without_play(reader, server, ROUNDED + TOWARD_ZERO)
    reader.unfold("modifier").field("Skill xp").fill("1")
    if play_had_attached:
        let_play_attach(reader, server)
    reader.empty_the_cache()
    server.delayed = [PLAY]
    reader.page.reload()
    expect_modifier(reader.live(), "-1")
    let_play_attach(reader, server)
    expect_modifier(reader, "-1")
    expect(reader.button("Save these rulings")).to_be_visible()
    expect(reader.field("Skill xp")).to_have_value("1")


def test_a_links_switches_that_were_turned_down_stay_off_after_a_reload(reader, server):
    reader.open(ROUNDED + TOWARD_ZERO).tap("Use my rulings")
    reader.empty_the_cache()
    server.delayed = [PLAY]
    reader.page.reload()
    expect_modifier(reader.live(), "-2")


def test_a_switch_set_before_play_applies_at_once_and_is_stored_from_a_later_page(reader, server):
    round_toward_zero(open_without_play(reader, server, ROUNDED))
    expect_modifier(reader, "-1")
    follow_link_to(reader, "wounds/")
    let_play_attach(reader, server)
    assert reader.save["rulings"] == {"rounding": "toward_zero"}


def test_the_book_follows_a_switch_that_another_tab_sets(reader, server):
    other = reader.new_tab().open("janus/rulings/")
    expect_modifier(open_without_play(reader, server, ROUNDED, "refused"), "-2")
    round_toward_zero(other)
    expect_modifier(reader, "-1")


@pytest.mark.parametrize(
    ("source", "late"), [("stored", SHELL), ("linked", SHELL), ("not remembered", PYTHON)]
)
def test_a_built_answer_is_hidden_under_other_switches(reader, server, source, late):
    path = "janus/modifier/"
    if source == "linked":
        path += "?ruling.rounding=toward_zero"
    else:
        store_toward_zero(reader)
    if source == "not remembered":
        reader.page.evaluate("() => localStorage.clear()")
    reader.empty_the_cache()
    server.delayed = [late]
    reader.page.goto(reader.url + path, wait_until="commit")
    expect(reader.widget("modifier")).to_be_visible()
    expect(result(reader, "modifier", "modifier")).to_be_attached()
    expect(result(reader, "modifier", "modifier")).to_be_hidden()
    server.delayed = []
    expect(result(reader.ready(), "modifier", "modifier")).to_be_visible()


@pytest.mark.parametrize("shell_comes", [True, False])
def test_text_that_a_changed_switch_affects_is_hidden_while_the_shell_loads(
    reader, server, shell_comes
):
    store_toward_zero(reader)
    reader.empty_the_cache()
    held = []
    reader.page.route(f"**/{SHELL}*", lambda route: held.append(route))
    reader.page.goto(reader.url + "janus/modifier/", wait_until="domcontentloaded")
    text = reader.page.locator(".rule [data-follows]").first
    expect(text).to_have_text("down, even below zero")
    expect(text).to_be_hidden()
    reader.until(lambda: held)
    if shell_comes:
        held[0].continue_()
        expect(text).to_contain_text("toward zero")
    else:
        held[0].abort()
    expect(text).to_be_visible()


def test_a_built_answer_that_no_changed_switch_affects_stays_in_sight(reader, server):
    store_toward_zero(reader)
    reader.empty_the_cache()
    server.delayed = [SHELL]
    reader.page.goto(reader.url + "janus/wounds/", wait_until="commit")
    expect(result(reader, "wounds", "penalty")).to_be_visible()


# Rolls


def test_early_rolls_are_logged_in_order_when_play_attaches(reader, server):
    open_without_play(reader, server, "janus/checks/").tap(7, 4, within="check")
    times = sorted(json.loads(reader.local(key))["now"] for key in waiting_rolls(reader))
    assert (len(times), reader.stored("log/")) == (2, {})
    let_play_attach(reader, server)
    assert reader.log == [SEVEN, FOUR]
    # A campaign's first change takes up a millisecond, as no two stored times may be the same.
    logged_at = [json.loads(entry)["at"] for entry in reader.stored("log/").values()]
    assert logged_at == pytest.approx(times, abs=1)
    assert waiting_rolls(reader) == []


def test_a_correction_replaces_an_early_roll_and_keeps_its_time(reader, server):
    open_without_play(reader, server, "janus/checks/").tap(12, 1, within="check")
    (key,) = waiting_rolls(reader)
    rolled_at = json.loads(reader.local(key))["now"]
    reader.page.get_by_label("Unusual", exact=True).check()
    assert (waiting_rolls(reader), json.loads(reader.local(key))["now"]) == ([key], rolled_at)
    let_play_attach(reader, server)
    assert reader.log == ["Check: Unusual success, 13 against Medium 8+"]


@pytest.mark.parametrize("way", ["reload", "close the tab"])
def test_a_roll_outlasts_its_page_when_play_cannot_be_downloaded(reader, server, way):
    open_without_play(reader, server, "janus/checks/", "refused").tap(7, within="check")
    if way == "reload":
        server.refused = []
        reader.reload()
    else:
        closing, reader = reader, reader.new_tab()
        closing.page.close()
        server.refused = []
        expect(reader.open("play/log/").widget("log")).to_contain_text(SEVEN)
    assert reader.log == [SEVEN]
    assert reader.reload().log == [SEVEN]


def test_a_roll_waits_for_the_campaign_that_it_was_made_in(reader, server):
    reader.open("play/party/").add_character("Ann")
    other = reader.new_tab().open("play/campaigns/")
    other.field("Name of a new campaign").fill("Tuesday")
    other.tap("Create")
    open_without_play(reader, server, "janus/checks/", "refused").tap(7, within="check")
    reader.open("credits/")
    server.refused = []
    assert SEVEN not in other.open("play/log/").log
    assert reader.open("play/log/").log == ["Add Ann", SEVEN]


def test_a_roll_is_kept_in_memory_where_storage_is_blocked(reader, server):
    reader.page.add_init_script(BLOCK)
    open_without_play(reader, server, "janus/checks/").tap(7, within="check")
    follow_link_to(reader, "wounds/")
    let_play_attach(reader, server)
    follow_link_to(reader, "play/log/")
    expect(reader.widget("log").locator(".report-title")).to_have_text(
        [re.compile(re.escape(SEVEN))]
    )
    # PyScript opens a database of its own, and does not catch the refusal.
    reader.faults[:] = [fault for fault in reader.faults if fault.message != "Denied"]


def test_a_roll_stays_in_local_storage_until_the_database_has_it(reader, server):
    open_without_play(reader, server, "janus/checks/").tap(7, within="check")
    reader.page.evaluate("""() => {
        window.transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = () => { throw new DOMException("Lost") };
    }""")
    let_play_attach(reader, server)
    expect(reader.widget("bar")).to_contain_text("not saved")
    assert len(waiting_rolls(reader)) == 1
    reader.page.evaluate("() => { IDBDatabase.prototype.transaction = window.transaction }")
    reader.until(lambda: not waiting_rolls(reader))
    assert reader.log == [SEVEN]


def test_damaged_rolls_are_dropped_and_sound_ones_are_logged(reader, server):
    open_without_play(reader, server, "janus/checks/").tap(7, within="check")
    sound = json.loads(reader.local(*waiting_rolls(reader)))
    changes = [{"entry": "{"}, {"entry": '{"title": 7}'}, {"now": "noon"}, {"campaign": None}]
    for number, text in enumerate(["{", "[]", *(json.dumps(sound | each) for each in changes)]):
        reader.store(text, f"unlogged-roll:{number}")
    let_play_attach(reader, server)
    assert (reader.log, waiting_rolls(reader)) == ([SEVEN], [])
