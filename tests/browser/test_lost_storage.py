"""Safari can lose its connection to IndexedDB, and get it back only when the page is reloaded."""

import json

import pytest
from playwright.sync_api import expect

LOSE_STORAGE = """() => {
    const lost = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = lost;
}"""
FILL_SESSION_STORAGE = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { sessionStorage.setItem(size, "x".repeat(size)) } catch {}
    }
}"""
TRY_TO_LEAVE = """() => {
    const event = new Event("beforeunload", { cancelable: true });
    Object.defineProperty(event, "returnValue", { value: "", writable: true });
    dispatchEvent(event);
    return [event.defaultPrevented, event.returnValue];
}"""


@pytest.fixture
def table(reader):
    """Ann is stored in one campaign, and Bo in the open one. Then storage is lost."""
    reader.open("play/party/").add_character("Ann")
    reader.go_to_screen("Campaigns")
    reader.field("Name of a new campaign").fill("Tuesday")
    reader.tap("Create")
    reader.go_to_screen("Party")
    reader.add_character("Bo")
    assert list(reader.sheets()) == ["Bo"]
    reader.page.evaluate(LOSE_STORAGE)
    return reader


def play_unsaved(reader):
    reader.add_character("Cy")
    expect(reader.widget("bar")).to_contain_text("Play is not saved")


def names_in(backup):
    return [
        sorted(sheet["name"] for sheet in campaign["save"]["characters"].values())
        for campaign in json.loads(backup)["campaigns"]
    ]


def reload_as_offered(reader):
    questions = []
    reader.page.on("dialog", lambda dialog: (questions.append(dialog.type), dialog.accept()))
    with reader.page.expect_event("load"):
        reader.tap("Reload the page")
    assert questions == []
    return reader.ready()


def test_export_says_what_is_missing_and_the_reload_loses_nothing(table):
    play_unsaved(table)
    table.go_to_screen("Campaigns")
    assert names_in(table.download("Export")) == [["Bo", "Cy"]]
    screen = table.widget("campaigns")
    expect(screen).to_contain_text("This is not a full backup")
    expect(screen).to_contain_text("lacks the stored log, any other campaigns and your scripts.")
    expect(table.button("Yes, I have the file")).to_have_count(0)

    reload_as_offered(table)
    expect(screen).to_contain_text("No backup yet")
    expect(screen).not_to_contain_text("not a full backup")
    expect(table.widget("bar")).not_to_contain_text("not saved")
    assert (sorted(table.sheets()), table.log[-2:]) == (["Bo", "Cy"], ["Add Bo", "Add Cy"])
    assert names_in(table.download("Export")) == [["Ann"], ["Bo", "Cy"]]
    table.tap("Yes, I have the file")
    expect(screen).to_contain_text("Last backup: ")


def test_one_campaign_without_its_stored_log_is_no_backup_either(table):
    play_unsaved(table)
    table.go_to_screen("Campaigns")
    (campaign,) = json.loads(table.download("This campaign only"))["campaigns"]
    assert [entry["title"] for entry in campaign["log"]] == ["Add Cy"]
    expect(table.widget("campaigns")).to_contain_text("but lacks the stored log. Reloading")
    expect(table.button("Yes, I have the file")).to_have_count(0)


def test_with_nothing_unsaved_export_makes_no_file_and_offers_the_reload(table):
    table.go_to_screen("Campaigns")
    table.tap("Export")
    expect(table.widget("campaigns")).to_contain_text("cannot be read, so no backup was made")
    expect(table.button("Copy its text")).to_have_count(0)
    assert names_in(reload_as_offered(table).download("Export")) == [["Ann"], ["Bo"]]


def test_the_browsers_own_reload_keeps_unsaved_play_and_undo_takes_it_back(table):
    play_unsaved(table)
    table.page.on("dialog", lambda dialog: dialog.accept())
    assert sorted(table.reload().sheets()) == ["Bo", "Cy"]
    table.undo()
    assert list(table.sheets()) == ["Bo"]
    assert list(table.reload().sheets()) == ["Bo"]


def test_the_page_is_not_reloaded_if_that_would_lose_play(table):
    play_unsaved(table)
    table.page.evaluate(FILL_SESSION_STORAGE)
    assert names_in(table.download("Back up now")) == [["Bo", "Cy"]]
    table.tap("Reload the page")
    expect(table.said).to_contain_text("cannot keep your latest play through a reload")
    expect(table.widget("party")).to_contain_text("Cy")
    assert table.page.evaluate(TRY_TO_LEAVE) == [True, True]


def test_leaving_is_questioned_in_both_ways_and_only_while_play_is_unsaved(table):
    assert table.page.evaluate(TRY_TO_LEAVE) == [False, ""]
    play_unsaved(table)
    assert table.page.evaluate(TRY_TO_LEAVE) == [True, True]
