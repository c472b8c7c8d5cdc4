"""Play that goes from one phone to another, or from an old address of the site to a new one."""

import json
import random

from playwright.sync_api import expect

from tests.browser.test_transfer import copied_link
from tests.storage import frozen

CREATE_DATABASE = """(name) => new Promise((done) => {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  opening.onsuccess = () => done(opening.result.close());
})"""


def follow(reader, link):
    return reader.open("credits/").open(link.removeprefix(reader.url))


def player_of(referee, device, screen, name):
    referee.open("play/backup/").pick(json.dumps(frozen.backup(3)))
    referee.tap("Import")
    expect(referee.said).to_contain_text("is open")
    referee.open(f"play/{screen}/").open_sheet(name)
    referee.tap("Share")
    link = copied_link(referee)
    assert len(link) < 2_000
    player = follow(device(), link)
    player.tap("Add to this device")
    expect(player.said).to_contain_text("is added")
    return player


def test_both_phones_mark_wounds_and_the_referee_adds_both(reader, device):
    player = player_of(reader, device, "party", "Pee-Wee")
    for phone in (reader, player):
        phone.tap("Wound box 3, −2")
    player.tap("Send to the referee")
    follow(reader, copied_link(player))
    reader.tap("Update")
    expect(reader.page.locator("[data-error]")).to_contain_text("Choose one of these first.")
    reader.press(reader.page.locator(".import-panel label", has_text="Add both"))
    reader.tap("Update")
    expect(reader.said).to_contain_text("is updated")
    assert reader.reload().sheets()["Pee-Wee"]["wounds"] == 4
    reader.undo()
    assert reader.sheets()["Pee-Wee"]["wounds"] == 3


def test_a_long_evenings_link_fits_a_chat_message_and_a_file_holds_all_its_rolls(reader, device):
    player = player_of(reader, device, "party", "Pee-Wee")
    for _ in range(80):
        player.button("Drive", exact=False).dispatch_event("click")
    player.until(lambda: len(player.log) >= 80)
    player.tap("Send to the referee")
    assert 1_500 < len(copied_link(player)) <= 2_000
    expect(player.page.locator("#shared-code")).to_contain_text("room for only the latest")
    before = len(reader.log)
    reader.open("play/campaigns/").pick(player.download("Save as a file"))
    reader.tap("Import")
    reader.until(lambda: len(reader.log) == before + 80)


def test_a_link_that_is_too_long_for_chat_says_so_and_offers_a_file(reader, device):
    notes = random.Random(0).randbytes(2_000).hex()
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    reader.field("Notes").fill(notes)
    reader.tap("Share")
    expect(reader.page.locator("#shared-code")).to_contain_text("Scan this")
    expect(reader.button("Save as a file")).to_have_count(0)
    reader.press(reader.page.get_by_text("Include the notes"))
    expect(reader.page.locator("#shared-code")).to_contain_text("over 2,000 characters")
    friend = device().open("play/campaigns/")
    friend.pick(reader.download("Save as a file"))
    friend.tap("Add to this device")
    friend.page.wait_for_selector("[data-screen=character]")
    assert friend.ready().sheets()["Ann"]["notes"] == notes


def test_campaigns_under_another_path_are_offered_and_left_where_they_are(reader):
    reader.open("play/party/").add_character("Ann")
    sheets, stored, old_prefix = reader.sheets(), reader.stored(), "jteam:/old-name/:"
    reader.page.evaluate(CREATE_DATABASE, old_prefix + "campaigns")
    reader.inspect("putBack", old_prefix, stored)
    reader.start_over().open("play/party/")
    reader.press(reader.page.get_by_role("link", name="Bring them across"))
    reader.tap("Bring them across from /old-name/", "Import")
    expect(reader.said).to_contain_text("is open")
    assert (reader.sheets(), reader.log) == (sheets, ["Add Ann"])
    expect(reader.reload().widget("backup")).not_to_contain_text("another address")
    assert reader.inspect("database", old_prefix) == stored


def test_a_format_1_save_under_another_path_is_offered_with_its_scripts(reader):
    put = "([key, text]) => localStorage.setItem('jteam:/old-name/:' + key, text)"
    reader.open("credits/").page.evaluate(put, ["save", json.dumps(frozen.save())])
    reader.page.evaluate(put, ["script:Mine", "print(7)"])
    reader.open("play/campaigns/").tap("Bring them across from /old-name/", "Import")
    expect(reader.said).to_contain_text("is open")
    assert reader.save["crew"] == frozen.save()["crew"]
    (script,) = map(json.loads, reader.stored("script/").values())
    assert (script["name"], script["text"]) == ("Mine", "print(7)")
