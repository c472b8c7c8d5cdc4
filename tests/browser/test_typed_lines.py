from playwright.sync_api import expect


def test_a_pasted_list_of_opponents_is_shown_as_rows_and_corrected_there(reader):
    reader.open("play/fight/")
    reader.field("Opponents").fill("3 raptors —1\nSearch and Rescue Bot (+1).")
    name = reader.field("Opponent 2: name")
    expect(name).to_have_value("Search and Rescue Bot")

    name.fill("")
    name.press_sequentially("Salt and Vinegar")
    reader.field("Opponent 1: how many").select_option("2")
    reader.field("Opponent 2: defence").select_option("−2")
    expect(reader.field("Opponents")).to_have_value("Raptor x2 −1, “Salt and Vinegar” +1/−2")
    assert reader.page.evaluate("() => document.documentElement.scrollWidth") == 360

    reader.reload().tap("Start the fight")
    fighters = reader.sheets("fighters")
    assert {name: each["defence"]["modifier"] for name, each in fighters.items()} == {
        "Raptor 1": -1,
        "Raptor 2": -1,
        "Salt and Vinegar": -2,
    }


def test_typed_opponents_are_kept_and_can_be_edited_after_a_reload(reader):
    reader.open("play/fight/")
    reader.field("Opponents").press_sequentially("Two wolves")
    reader.tap("Keep for later")

    reader.reload().press(reader.button("Wolf Wolf x2", exact=False))
    expect(reader.field("Kept opponent 1: how many")).to_have_value("2")
