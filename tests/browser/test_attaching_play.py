"""A rule page goes live with the book alone, and play attaches afterwards with nothing lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.slow_downloads import PLAY, expect_play, let_play_attach, open_without_play
from tests.browser.test_house import TIE, answer_the_tie
from tests.browser.test_runtime import downloads
from tests.calculators.cases import query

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
    reader.follow_link_to("checks/")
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
    expect(reader.result("check", "total")).to_have_attribute("data-value", "13")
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
