"""Storage that is full, blocked, unreadable, newer or of format 1, and tabs that die."""

import contextlib
import json
import re

import pytest
from playwright.sync_api import Error, expect

from tests.storage import frozen

BLOCK = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied") } })"""


def limit_storage(reader, server, size):
    """A real quota, which Chromium enforces as it does on a full phone."""
    protocol = reader.page.context.new_cdp_session(reader.page)
    protocol.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": size})


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_play_goes_on_unsaved_and_can_be_exported(reader, server, trouble):
    if trouble == "blocked":
        reader.page.add_init_script(BLOCK)
    else:
        limit_storage(reader.open("credits/"), server, 1)
    reader.open("play/party/").page.wait_for_load_state("networkidle")
    reader.add_character("Ann")
    expect(reader.widget("bar")).to_contain_text("Play is not saved")
    reader.call().tap("Roll for all")
    expect(reader.page.locator(".rolled")).to_be_visible()
    reader.go_to_screen("Campaigns")
    (exported,) = json.loads(reader.download("Export"))["campaigns"]
    assert [sheet["name"] for sheet in exported["save"]["characters"].values()] == ["Ann"]
    assert len(exported["log"]) == 2
    # PyScript opens a database of its own, and does not catch the refusal.
    reader.faults[:] = [fault for fault in reader.faults if fault.message != "Denied"]


def test_a_failed_write_is_tried_again_by_itself_and_spoils_nothing_meanwhile(reader):
    reader.open("play/party/").add_character("Ann")
    before = reader.save
    reader.inspect("refuse", "/save/")
    for name in ("Bo", "Cy"):
        reader.add_character(name)
    expect(reader.widget("bar")).to_contain_text("Play is not saved")
    assert (reader.save, reader.log) == (before, ["Add Ann"])
    reader.inspect("refuse", "")
    expect(reader.widget("bar")).not_to_contain_text("not saved")
    assert reader.log == ["Add Ann", "Add Bo", "Add Cy"]
    assert len(reader.sheets()) == 3


def test_the_log_gives_way_before_a_sheet_does(reader):
    entry = {"when": "", "title": "A roll", "lines": ["Dice 7, Stats +1 = 8" * 9]}
    log = [json.dumps(entry | {"id": str(n), "at": n}) for n in range(300)]
    reader.store("\n".join(log), "log").open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    reader.inspect("limitStorage", reader.prefix, 100)
    reader.field("Notes").fill("A long story. " * 200)
    expect(reader.widget("bar")).to_contain_text("The log is not saved")
    assert (len(reader.sheets()["Ann"]["notes"]), 0 < len(reader.log) < 300) == (2800, True)
    reader.inspect("limitStorage", reader.prefix, 10**6)
    expect(reader.widget("bar")).not_to_contain_text("not saved")
    assert len(reader.log) == 302


def test_a_sleeping_tab_with_a_refused_edit_erases_nothing_of_anothers(reader):
    reader.page.add_init_script("BroadcastChannel = class { postMessage() {} }")
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    reader.inspect("refuse", ".")
    reader.field("Notes").press("a")
    expect(reader.widget("bar")).to_contain_text("not saved")
    other = reader.new_tab().open("play/party/")
    expect(other.field("Notes")).to_have_value("")
    other.tap("Delete")
    for name in "BCD":
        other.add_character(name)
    reader.inspect("refuse", "")
    reader.field("Notes").press("b")
    expect(reader.widget("bar")).not_to_contain_text("not saved")
    sheets = other.reload().sheets()
    assert (sorted(sheets), sheets["Ann"]["notes"]) == (["Ann", "B", "C", "D"], "ab")


def replace_with_a_large_backup(reader):
    """It is 2.8 MB, which is more than session storage could keep for undo."""
    large = frozen.backup(1)
    sheet = {**large["characters"]["5cbdf87ec2172"], "notes": "x" * 20_000}
    large["characters"]["5cbdf87ec2172"]["wounds"] = 9
    large["characters"] |= {f"copy{number}": sheet for number in range(140)}
    reader.open("play/backup/").pick(json.dumps(large))
    reader.tap("Replace")
    expect(reader.said).to_contain_text("is updated")


@pytest.mark.parametrize("end", ["closes", "crashes", "reloads", "goes back"])
def test_replace_can_be_undone_however_the_tab_ends(reader, end):
    reader.furnish().open("play/party/").add_character("Ann")
    before = reader.sheets()
    replace_with_a_large_backup(reader)
    assert ("Ann" in reader.sheets(), reader.sheets()["Thrudd"]["notes"] != "") == (False, True)
    later = reader if end in ("reloads", "goes back") else reader.new_tab()
    if end == "closes":
        reader.page.close()
    elif end == "crashes":
        with contextlib.suppress(Error):
            reader.page.goto("chrome://crash")
    if end == "goes back":
        reader.page.go_back()
        reader.ready()
    else:
        later.open("play/campaigns/")
        expect(later.widget("campaigns")).to_contain_text("Before an import")
    later.undo()
    expect(later.said).to_contain_text("Undid: Update")
    assert later.sheets() == before


def test_a_page_that_comes_back_from_the_cache_undoes_what_was_done_since(reader):
    reader.page.add_init_script("BroadcastChannel = class { postMessage() {} }")
    reader.open("play/party/").add_character("Ann")
    reader.new_tab().open("play/party/").add_character("Bo")
    reader.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(reader.page.locator("[data-do=undo]")).to_contain_text("Add Bo")


def test_a_tap_is_kept_though_the_page_goes_at_once(reader):
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    with reader.page.expect_navigation():
        reader.button("Wound box 2").evaluate("(box) => { box.click(); location.reload() }")
    assert reader.ready().sheets()["Ann"]["wounds"] == 2


def test_format_1_is_never_written_and_its_later_play_is_a_campaign_of_its_own(reader):
    reader.furnish().open("play/party/").add_character("Ann")
    assert json.loads(reader.local()) == frozen.save()
    old = frozen.save()
    old["characters"]["5cbdf87ec2172"]["wounds"] = 4
    reader.store(json.dumps(old))
    for _ in range(2):
        assert reader.reload().sheets()["Thrudd"]["wounds"] == 0
    assert (len(reader.stored("index/about/")), json.loads(reader.local())) == (2, old)
    reader.go_to_screen("Campaigns")
    reader.tap("Open Play from the earlier version")
    assert ("Ann" in reader.sheets(), reader.sheets()["Thrudd"]["wounds"]) == (False, 4)


def test_a_migration_that_is_cut_off_is_made_again(reader):
    reader.furnish().reload().inspect("refuse", "^log/|/save/")
    reader.click_link_to("play/party/")
    expect(reader.widget("bar")).to_contain_text("not saved")
    expect(reader.widget("party")).to_contain_text("Thrudd")
    later = reader.new_tab()
    reader.page.close()
    assert later.open("play/party/").save["crew"] == frozen.save()["crew"]
    assert len(later.log) == len(frozen.log())


@pytest.mark.parametrize("stored", [json.dumps(frozen.save())[:200], ""])
def test_an_unreadable_save_is_never_overwritten(reader, stored):
    reader.store(stored).open("play/backup/")
    expect(reader.widget("bar")).to_contain_text("cannot be read")
    assert reader.download("Download the stored save") == stored
    reader.go_to_screen("Party")
    reader.add_character("Ann")
    expect(reader.widget("bar")).not_to_contain_text("cannot be read")
    assert (list(reader.reload().sheets()), reader.local()) == (["Ann"], stored)
    reader.go_to_screen("Campaigns")
    assert len(json.loads(reader.download("Export"))["campaigns"]) == 2


def test_a_newer_save_is_read_only(reader):
    newer = json.dumps({**frozen.save(2), "version": 4, "maps": [1]})
    reader.store(newer).open("play/party/").add_character("Ann")
    expect(reader.page.locator("[data-error]")).to_contain_text("read-only")
    reader.call().tap("Roll for Thrudd")
    expect(reader.page.locator(".rolled").first).to_be_visible()
    reader.go_to_screen("Campaigns")
    assert reader.download("Download the stored save") == reader.local() == newer


def test_damaged_odds_and_ends_in_storage_do_not_lock_the_reader_out(reader):
    reader.furnish().store('{"crew": {"@no/such": "1", "move": "fly"}}', "screens")
    reader.store('{"changes": "many"}', "backup").store('oops\n{"id": 1}\n[]', "log")
    reader.store("Set aside once.", "aside")
    expect(reader.open("play/crew/").widget("crew")).to_contain_text("Mara")
    reader.go_to_screen("Campaigns")
    assert json.loads(reader.download("Export"))["campaigns"][0]["log"] == []
    assert reader.download("Download it") == "Set aside once."


def test_an_event_that_never_reaches_python_does_not_cost_the_save(reader):
    reader.furnish().page.add_init_script(
        """const stringify = JSON.stringify;
        JSON.stringify = (value) => {
            if (!value?.read) return stringify(value);
            JSON.stringify = stringify;
            throw new RangeError("Out of memory");
        }"""
    )
    reader.open("play/party/").add_character("Ann")
    assert {"Thrudd", "Ann"} <= set(reader.sheets())


def test_nothing_is_written_by_only_reading(reader):
    for path in ("janus/combat/", "play/party/", "play/backup/", "play/campaigns/", "play/log/"):
        reader.open(path)
    local = reader.page.evaluate("Object.keys(localStorage).filter((k) => k.startsWith('jteam'))")
    assert (reader.stored(), local) == ({}, [])


def test_storage_is_asked_to_persist_and_a_backup_is_prompted(reader):
    reader.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    reader.open("play/party/").add_character("Ann")
    assert reader.page.evaluate("() => window.asked")

    reader.open_sheet("Ann")
    for box in range(1, 21):
        reader.press(reader.button(re.compile(rf"^Wound box {box}\b")))
    assert reader.sheets()["Ann"]["wounds"] == 20
    expect(reader.page.locator("article")).not_to_contain_text("Back up")

    reader.page.clock.set_fixed_time(reader.page.evaluate("() => Date.now()") / 1000 + 4 * 3_600)
    assert "Ann" in reader.reload().download("Back up now")
    reader.tap("Yes, I have the file")
    expect(reader.button("Back up now")).to_have_count(0)
    reader.go_to_screen("Campaigns")
    expect(reader.widget("campaigns")).to_contain_text("Last backup: ")


def test_switching_in_one_tab_leaves_anothers_writes_where_they_were(reader):
    reader.open("play/party/").add_character("Ann")
    other = reader.new_tab().open("play/campaigns/")
    other.field("Name of a new campaign").fill("Tuesday")
    other.tap("Create")
    other.go_to_screen("Party")
    other.add_character("Bo")
    reader.reload().add_character("Cy")
    assert (sorted(reader.sheets()), list(other.sheets())) == (["Ann", "Cy"], ["Bo"])
    home = reader.new_tab().open("")
    home.press(home.page.get_by_role("link", name="Continue Tuesday"))
    expect(home.widget("party")).to_contain_text("Bo")
    other.go_to_screen("Campaigns")
    other.tap("Delete", "Delete Tuesday")
    expect(home.widget("bar")).to_contain_text("deleted in another tab")
    expect(home.reload().page.locator("#jteam-toast")).to_have_text(
        "Tuesday was deleted in another tab, so this tab is now in My campaign."
    )
