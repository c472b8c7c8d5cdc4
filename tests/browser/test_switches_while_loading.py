"""No answer or text is shown under the wrong switches, however slowly a page loads."""

import pytest
from playwright.sync_api import expect

from tests.browser.slow_downloads import PLAY, PYTHON, SHELL, let_play_attach, open_without_play
from tests.calculators.cases import query

# The modifier is −2 by default, and −1 if it is rounded toward zero.
ROUNDED = "janus/modifier/?" + query(
    "modifier", {"stats": "3 Physical, 2 In Close, 1 Focused", "call": "mental,social"}
)
TOWARD_ZERO = "&ruling.rounding=toward_zero"


def expect_modifier(reader, value):
    expect(reader.result("modifier", "modifier")).to_have_attribute("data-value", value)
    expect(reader.result("modifier", "modifier")).to_be_visible()


def round_toward_zero(reader):
    choice = reader.page.get_by_label("Toward zero")
    if not choice.is_visible():
        reader.page.get_by_text("How is a negative modifier rounded?").first.click()
    choice.check()


def store_toward_zero(reader):
    round_toward_zero(reader.open("janus/rulings/"))
    assert reader.save["rulings"] == {"rounding": "toward_zero"}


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
    reader.follow_link_to("wounds/")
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
    expect(reader.result("modifier", "modifier")).to_be_attached()
    expect(reader.result("modifier", "modifier")).to_be_hidden()
    server.delayed = []
    expect(reader.ready().result("modifier", "modifier")).to_be_visible()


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
    expect(reader.result("wounds", "penalty")).to_be_visible()
