import json
import re

from playwright.sync_api import expect


def start_the_worked_fight(reader):
    reader.open("play/party/").tap("Try Pee-Wee and Thrudd")
    reader.go_to_screen("Fight")
    reader.tap("Thrudd", "Start the fight", "Real dice")


def test_the_worked_fight_die_by_die(reader):
    start_the_worked_fight(reader)
    # Pee-Wee and then Thrudd for initiative; after that, always the attacker first.
    reader.tap(7, 6, 9, 9, 9, 5, 8, 7, 12, 6, 3)
    assert reader.log[-5:] == [
        "Initiative, 6 v 9: Thrudd goes first",
        "Thrudd attacks Pee-Wee, 12 v 8: 2 boxes",
        "Pee-Wee counters Thrudd, 7 v 8: no damage",
        "Thrudd attacks Pee-Wee, 11 v 5: 3 boxes",
        "Pee-Wee counters Thrudd, 15 v 6: 3 boxes",
    ]
    assert [reader.sheets()[name]["wounds"] for name in ("Thrudd", "Pee-Wee")] == [3, 5]


def test_closing_the_tab_in_mid_round_loses_nothing(reader):
    start_the_worked_fight(reader)
    reader.tap(7, 6, 9, 9, 9)
    before = reader.widget("fight").inner_text()
    assert reader.reload().widget("fight").inner_text() == before
    later = reader.new_tab()
    reader.page.close()
    assert later.open("play/fight/").widget("fight").inner_text() == before
    later.tap(5)
    expect(later.widget("fight")).to_contain_text("7 v 8: no damage")


def test_closing_the_tab_with_picks_made_and_rolls_owed_loses_nothing(reader):
    reader.furnish().open("play/crew/")
    reader.tap("Harm", re.compile("^Cook, Harm: more"))
    before = reader.widget("crew").inner_text()
    assert "1 Suffering roll owed" in before
    later = reader.new_tab()
    reader.page.close()
    assert later.open("play/crew/").widget("crew").inner_text() == before


def test_a_note_is_kept_without_leaving_the_field_and_undoes_as_one(reader):
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    reader.field("Notes").press_sequentially("\nSpare  knife, n p s ")
    expect(reader.reload().field("Notes")).to_have_value("\nSpare  knife, n p s ")
    reader.undo()
    expect(reader.field("Notes")).to_have_value("")


def test_renaming_keeps_a_typed_space(reader):
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    reader.tap("Edit")
    reader.field("Name").first.press("End")
    reader.field("Name").first.press_sequentially(" Lee")
    assert list(reader.sheets()) == ["Ann Lee"]


def test_two_tabs_both_keep_and_show_their_changes(reader):
    reader.open("play/party/").add_character("Ann")
    other = reader.new_tab().open("play/party/")
    other.add_character("Bo")
    reader.open_sheet("Ann")
    reader.tap("Wound box 2")
    other.open_sheet("Ann")
    other.field("Notes").fill("From the other tab.")
    for tab in (reader, other):
        expect(tab.widget("party")).to_contain_text("2 boxes")
        expect(tab.widget("party")).to_contain_text("Bo")
        expect(tab.field("Notes")).to_have_value("From the other tab.")
    reader.undo()
    reader.undo()
    expect(reader.said).to_contain_text("another tab")
    assert {name: (s["wounds"], s["notes"]) for name, s in reader.sheets().items()} == {
        "Ann": (0, "From the other tab."),
        "Bo": (0, ""),
    }


def test_fifty_steps_and_a_delete_undo_and_redo(reader):
    reader.open("play/party/").add_character("Ann")
    reader.open_sheet("Ann")
    press = "([selector, times]) => { while (times--) document.querySelector(selector).click() }"
    reader.page.evaluate(press, [".track button", 50])
    reader.tap("Delete")
    expect(reader.page.locator("[data-do=undo]")).to_contain_text("Delete Ann")
    reader.page.evaluate(press, ["[data-do=undo]", 51])
    assert (reader.sheets()["Ann"]["long"], reader.sheets()["Ann"]["short"]) == (0, 0)
    expect(reader.page.locator("[data-do=undo]")).to_contain_text("Add Ann")
    reader.page.evaluate(press, ["[data-do=redo]", 50])
    assert reader.sheets()["Ann"]["long"] == 1
    reader.undo("redo")
    assert reader.sheets() == {}


def test_the_log_keeps_the_newest_2000(reader):
    lines = [
        json.dumps({"id": str(n), "at": n, "when": "", "title": f"Entry {n}", "lines": []})
        for n in range(2000)
    ]
    reader.store("\n".join(lines), "log").open("play/party/").add_character("Ann")
    reader.until(lambda: len(reader.log) == 2000)
    assert (reader.log[0], reader.log[-1]) == ("Entry 1", "Add Ann")
    reader.go_to_screen("Log")
    last = reader.page.locator(".entries li", has_text="Entry 1971")
    reader.centre(reader.button("Older"))
    place = last.bounding_box()["y"]
    reader.tap("Older")
    expect(reader.page.locator(".entries li", has_text="Entry 1970")).to_be_focused()
    assert (last.bounding_box()["y"], reader.page.locator(".entries li").count()) == (place, 60)
    expect(reader.widget("log")).to_contain_text("newest 2,000")


def test_two_copies_of_the_site_keep_apart(reader, server, site):
    server.sites["/games/other/"] = site
    reader.open("play/party/").add_character("Ann")
    other = reader.new_tab(server.origin + "/games/other/").open("play/party/")
    other.add_character("Bo")
    assert (list(reader.sheets()), list(other.sheets())) == (["Ann"], ["Bo"])
    expect(other.widget("party")).not_to_contain_text("Ann")
