"""A roll that is made before play has attached still reaches the log, once."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.slow_downloads import (
    let_play_attach,
    open_without_play,
)
from tests.browser.test_storage import BLOCK

SEVEN = "Check: Success, 8 against Medium 8+"
FOUR = "Check: Failure, 5 against Medium 8+"


def waiting_rolls(reader):
    keys = reader.page.evaluate("() => Object.keys(localStorage)")
    return [key.removeprefix(reader.prefix) for key in keys if "unlogged-roll:" in key]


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
    reader.follow_link_to("wounds/")
    let_play_attach(reader, server)
    reader.follow_link_to("play/log/")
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
