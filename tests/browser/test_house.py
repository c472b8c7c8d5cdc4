"""A table's own rules, on the pages that they belong to."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_paper import printed
from tests.browser.test_runtime import downloads

TIE = "Whoever <b>began</b> it loses."


def answer_the_tie(reader):
    reader.open("janus/checks/").page.get_by_text("1 ruling and 1 gap").click()
    reader.tap(re.compile("^Our table says… A tie"))
    reader.field("Our table says").press_sequentially(TIE)
    reader.until(lambda: TIE in json.dumps(reader.stored("live/")))
    return reader


def test_an_answer_outlasts_a_reload_shows_in_its_result_and_is_one_step_to_undo(reader):
    answer_the_tie(reader).open("janus/checks/?contest.dice_a=7&contest.dice_b=7")
    expect(reader.widget("says-tie")).to_contain_text(TIE)
    expect(reader.widget("says-tie")).to_be_visible()
    expect(reader.widget("contest")).to_contain_text(TIE)
    reader.undo()
    expect(reader.page.get_by_text(TIE)).to_have_count(0)
    assert reader.save["house"] == {}


def test_it_is_on_the_reference_the_booklet_their_paper_and_the_rules_over_a_screen(reader):
    answer_the_tie(reader)
    for path in ("janus/reference/", "janus/booklet/", "play/janus-house/"):
        expect(reader.open(path).page.get_by_text(TIE)).to_be_visible()
        paper = " ".join(printed(reader))
        assert (paper.count(TIE), "Our table says…" in paper) == (1, False), path
    reader.open("play/party/").press(reader.page.get_by_role("link", name="Rules", exact=True))
    expect(reader.page.get_by_role("dialog")).to_contain_text(TIE)


def test_a_rule_added_to_a_page_with_no_calculator_stays_on_that_page(reader):
    reader.open("janus/referee/").tap(re.compile("^Add a house rule"))
    expect(reader.field("Name")).to_be_focused()
    reader.page.keyboard.type("Aid")
    reader.field("The rule").fill("A helper gives +1.")
    reader.tap("Done")
    assert [rule["name"] for rule in reader.save["house"].values()] == ["Aid"]
    expect(reader.reload().page.get_by_text("A helper gives +1.")).to_be_visible()
    expect(reader.open("janus/wounds/").page.get_by_text("A helper gives +1.")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "unneeded"),
    [("janus/checks/", "/campaign-screens."), ("janus/booklet/", "micropython")],
)
def test_a_reader_who_has_none_downloads_nothing_for_them(reader, server, path, unneeded):
    reader.furnish().open("play/party/")
    server.sent.clear()
    reader.open(path).page.wait_for_load_state("networkidle")
    assert not downloads(server, unneeded)


@pytest.mark.parametrize("by_link", [True, False])
def test_they_reach_another_device_after_a_preview(reader, device, url, by_link):
    answer_the_tie(reader).open("play/janus-house/")
    other = device()
    if by_link:
        reader.tap("Share", "Copy link")
        other.open(reader.clipboard().removeprefix(url))
    else:
        other.open("play/backup/").pick(reader.download("Save as a file"))
    expect(other.page.get_by_text(TIE)).to_be_visible()
    assert other.stored("live/") == {}
    other.tap("Take these rules")
    assert other.save["house"] == reader.save["house"]


def test_an_undo_that_must_wait_for_its_code_takes_back_one_step(reader):
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd")
    reader.open_sheet("Thrudd")
    reader.tap(re.compile("^Gear"))
    reader.field("New gear").fill("Rifle +1 attack")
    reader.tap("Add gear", "Remove Rifle", re.compile("^Gear"))
    reader.reload().undo()
    reader.until(lambda: reader.sheets()["Thrudd"].get("gear"))
    assert [each["name"] for each in reader.sheets()["Thrudd"]["gear"].values()] == ["Rifle"]
