"""House rules that are renamed, deleted, or started and never written."""

import json

import pytest

from tests import monkey
from tests.screens.house import offered
from tests.storage.devices import device, offer, take
from tests.tab import Tab


def write_move(tab, name):
    tab.open("spacecrew-house")
    tab.tap("Write a move")
    tab.type("Name", name)
    tab.tap("Done")


def rename(tab, old, new):
    """Type the new name a letter at a time."""
    tab.open("spacecrew-house")
    tab.tap("Change " + old)
    tab.type("Name", *[new[:length] for length in range(len(new) + 1)])


def equip(tab):
    """Give Mara gear for Haggle, and offer a modifier for it."""
    offered(tab, "spacecrew", "Bribe +1 to Haggle")
    tab.open("crew")
    tab.tap("Mara’s sheet…", "Gear…")
    tab.type("New gear", "Charm +2 to Haggle")
    tab.tap("Add gear")


def haggling():
    tab = monkey.furnished("crew")
    write_move(tab, "Haggle")
    equip(tab)
    return tab


def total_with_a_bribe(tab, move):
    """Mara's total on dice of 10. She has Cool +1."""
    tab.open("crew")
    tab.choose(move + " (house rule)")
    tab.tap("Bribe…", 10)
    return tab.view().results["total"]


def take_rules(tab, source):
    source.open("spacecrew-house")
    tab.open("spacecrew-house")
    tab.receive(json.loads(source.tap("Save as a file")["download"]["text"]))
    preview = tab.view().text
    tab.tap("Take these rules")
    return preview


@pytest.mark.parametrize("name", ["Barter", "Cool talk", "Haggle hard"])
def test_gear_and_offered_modifiers_follow_a_move_that_is_renamed(name):
    tab = haggling()
    rename(tab, "Haggle", name)
    assert f"Mara’s Charm now counts for {name}." in tab.log[-1]["lines"]
    assert total_with_a_bribe(tab, name) == "14"


def test_one_undo_takes_back_a_new_name_and_all_that_followed_it():
    tab = haggling()
    before = tab.save
    rename(tab, "Haggle", "Barter")
    tab.undo()
    assert tab.save == before


@pytest.mark.parametrize("taken", ["Cool", "Take a risk", "Sneak"])
def test_a_move_with_gear_cannot_take_a_name_that_would_make_the_gear_count_elsewhere(taken):
    tab = haggling()
    write_move(tab, "Sneak")
    rename(tab, "Haggle", taken)
    assert f"A stat or another move is called {taken} already" in tab.view().text
    assert total_with_a_bribe(tab, "Haggle") == "14"


def test_renaming_a_namesake_leaves_gear_with_the_move_that_keeps_the_name():
    tab = haggling()
    tab.open("spacecrew-house")
    tab.tap("Write a move")
    tab.type("Name", "Haggle")
    tab.type("Name", "Barter")
    assert total_with_a_bribe(tab, "Haggle") == "14"


def test_gear_follows_a_new_name_that_comes_with_another_tables_rules():
    source, tab = Tab("crew"), monkey.furnished("crew")
    write_move(source, "Haggle")
    take_rules(tab, source)
    equip(tab)
    rename(source, "Haggle", "Barter")
    assert "Mara’s Charm now counts for Barter." in take_rules(tab, source)
    assert total_with_a_bribe(tab, "Barter") == "14"


def test_gear_follows_its_own_move_when_two_moves_swap_names():
    source, tab = Tab("crew"), monkey.furnished("crew")
    write_move(source, "Haggle")
    write_move(source, "Sneak")
    take_rules(tab, source)
    equip(tab)
    for old, new in (("Haggle", "Spare"), ("Sneak", "Haggle"), ("Spare", "Sneak")):
        rename(source, old, new)
    take_rules(tab, source)
    assert total_with_a_bribe(tab, "Sneak") == "14"


@pytest.mark.parametrize("renamed_here", [True, False])
def test_gear_given_on_one_device_follows_a_new_name_given_on_another(renamed_here):
    here, there = monkey.furnished("crew"), device("there")
    write_move(here, "Haggle")
    offer(here, there)
    take(there)
    rename(here if renamed_here else there, "Haggle", "Barter")
    equip(there if renamed_here else here)
    offer(there, here)
    take(here)
    assert total_with_a_bribe(here, "Barter") == "14"


def test_deleting_a_move_says_what_stops_counting_until_the_move_is_written_again():
    tab = haggling()
    tab.open("spacecrew-house")
    told = tab.tap("Change Haggle", "Delete Haggle")["toast"]
    assert "Mara’s Charm now counts for no roll. Bribe now counts for no roll." in told
    assert "This counts for no roll, as no move is called Haggle." in tab.view().text
    tab.open("crew")
    assert "Charm +2 to Haggle (no such move)" in tab.view().text
    write_move(tab, "Haggle")
    assert total_with_a_bribe(tab, "Haggle") == "14"
    assert "no such move" not in tab.view().text


def test_a_complication_that_was_never_written_cannot_be_picked():
    tab = monkey.furnished("spacecrew-house")
    tab.tap("Write a complication")
    tab.choose("It marks", "Harm")
    tab.open("complication")
    assert "New complication" not in tab.view().text
    tab.open("crew")
    tab.tap(7)
    assert tab.view().buttons("Harm") and "New complication" not in tab.view().text


@pytest.mark.parametrize(
    ("game", "button", "name", "pages"),
    [
        ("spacecrew", "Write a move", "New move", ["crew"]),
        ("spacecrew", "Write a complication", "New complication", ["complication"]),
        ("spacecrew", "Add a house rule", "New rule", []),
        ("janus", "Name a call", "New call", ["party", "modifier"]),
    ],
)
def test_a_rule_that_was_never_written_is_not_played_printed_or_passed_on(
    game, button, name, pages
):
    tab = monkey.furnished(game + "-house")
    tab.tap(button)
    tab.tap("Print them")
    assert name not in tab.view().having("data-print-action")[0]["text"]
    assert name not in tab.tap("Save as a file")["download"]["text"]
    assert tab.tap("Copy as Markdown for a fork")["say"] == "There is nothing to copy yet."
    for page in pages:
        tab.open(page)
        assert name not in tab.view().text
    tab.open("ours", states={"ours": {"game": game, "page": "booklet", "show": "all"}})
    assert name not in tab.view().text


def test_a_modifier_that_is_half_typed_is_not_added():
    tab = monkey.furnished("spacecrew-house")
    tab.type("New modifier", "Darkness")
    tab.tap("Add the modifier")
    assert tab.save["house"] == {}


@pytest.mark.parametrize(("field", "shown"), [("Name", "Fined"), ("What happens", "New compl")])
def test_a_name_or_some_text_brings_a_rule_into_play(field, shown):
    tab = monkey.furnished("spacecrew-house")
    tab.tap("Write a complication")
    assert "not in play until you give it a name or some text" in tab.view().text
    tab.type(field, "Fined")
    assert "not in play" not in tab.view().text
    tab.open("complication")
    assert tab.view().buttons(shown + "…")


def test_blank_rules_do_not_pile_up():
    tab = Tab("spacecrew-house")
    tab.tap("Write a move", "Write a complication", "Write a move")
    names = sorted(rule["name"] for rule in tab.save["house"].values())
    assert names == ["New complication", "New move"]
    tab.tap("Done", "Change New complication", "Done")
    assert tab.save["house"] == {}


def test_done_says_why_it_leaves_the_form_open():
    tab = Tab("spacecrew-house")
    tab.tap("Write a move")
    tab.type("Name", "")
    assert tab.tap("Done")["say"].startswith("Correct this first. ")
