"""Tabs that play at once, sleep, close, and meet storage that is full, unreadable or newer."""

import json
import random

import pytest

from tests import monkey
from tests.fake_storage import Storage
from tests.storage import frozen
from tests.tab import Tab

STATS = "3 Ranged, 2 Technical, 1 Broad"


def add(tab, name):
    tab.fill("party", name=name, stats=STATS)
    tab.act("party", "add")


def names(tab):
    return sorted(sheet["name"] for sheet in tab.save["characters"].values())


def two_tabs_on_thrudd():
    first = monkey.furnished("party")
    second = Tab("party", storage=first.storage)
    for tab in (first, second):
        tab.tap("Thrudd SG Unhurt")
    return first, second


def test_each_action_is_one_transaction_and_reading_is_none():
    tab = Tab("party", "log", "backup", "campaigns", "check")
    tab.fill("party", name="Ann")
    assert tab.storage.texts == {}
    tab.tap("Try Pee-Wee and Thrudd", "Physical")
    commits = tab.storage.commits
    tab.tap("Roll for all")
    assert (commits, tab.storage.commits, len(tab.log)) == (2, 3, 4)


def test_two_empty_tabs_play_in_one_campaign():
    first = Tab("party")
    second = Tab("party", storage=first.storage)
    second.fill("party", name="Bo", stats=STATS)
    add(first, "Ann")
    second.tap("Add character")
    assert (names(first), second.campaign) == (["Ann", "Bo"], first.campaign)


def test_undo_leaves_another_tabs_changes_alone():
    first, second = two_tabs_on_thrudd()
    first.choose("Virtue: Hero")
    first.tap("Wound box 2")
    second.tap("Wound box 5")
    second.type("Notes", "Limps.")
    assert "another tab" in first.undo()["toast"]
    first.undo()
    thrudd = first.sheet("Thrudd")
    assert (thrudd["hero"], thrudd["wounds"], thrudd["notes"]) == (False, 5, "Limps.")


def test_a_closed_tabs_steps_are_undone_in_their_turn():
    first, second = two_tabs_on_thrudd()
    first.tap("Wound box 2")
    second.tap("Wound box 5")
    first.hear_that_other_tabs_closed()
    assert [first.undo() and first.sheet("Thrudd")["wounds"] for _ in range(2)] == [2, 0]
    later = Tab("party", storage=first.storage)
    assert [later.redo() and later.sheet("Thrudd")["wounds"] for _ in range(2)] == [2, 5]


def test_a_hundred_steps_are_stored_and_no_more():
    tab = monkey.furnished("party")
    tab.tap("Thrudd SG Unhurt", *["Wound box 2", "Wound box 5"] * 60)
    tab.undo()
    tab.type("Notes", "L", "Li", "")
    tab.tap("Wound box 1…")
    stored = [len(tab.storage.under(p.format(tab.campaign))) for p in ("live/{}/undo/", "step/{}/")]
    assert (stored, tab.storage.under(f"live/{tab.campaign}/redo/")) == ([100, 100], {})


def test_a_die_in_hand_is_the_next_step_to_undo_on_every_screen():
    tab = monkey.furnished("fight")
    tab.tap(9)
    labels = [tab.open(page) and tab.history.next("undo")["label"] for page in ("party", "fight")]
    assert labels == ["Pee-Wee: 9", "Pee-Wee: 9"]


def test_typing_does_not_take_back_what_another_tab_did_meanwhile():
    first, second = two_tabs_on_thrudd()
    first.type("Notes", "L", leave=False)
    second.tap("Wound box 5")
    first.type("Notes", "Li")
    assert (first.sheet("Thrudd")["wounds"], first.sheet("Thrudd")["notes"]) == (5, "Li")


def test_changes_that_storage_refused_survive_another_tabs_write():
    first, second = two_tabs_on_thrudd()
    first.full = True
    first.tap("Wound box 2")
    second.tap("Fatigue level 1…")
    first.full = False
    first.choose("Virtue: Hero")
    thrudd = first.sheet("Thrudd")
    assert (thrudd["wounds"], thrudd["short"], thrudd["hero"]) == (2, 1, True)


@pytest.mark.parametrize("hears", [True, False])
def test_a_sleeping_tab_with_an_unsaved_edit_erases_nothing(hears):
    first, second = two_tabs_on_thrudd()
    first.full = True
    first.type("Notes", "L", leave=False)
    second.tap("Delete")
    for name in "ABC":
        add(second, name)
    field = first.view().field("Notes")
    first.full, first.asleep = False, not hears
    first.act("party", field["data-route"] + "type", "notes", "Li")
    later = Tab("campaigns", storage=first.storage)
    assert {"A", "B", "C", "Pee-Wee"} <= set(names(later))
    if "Thrudd" not in names(later):
        kept = first.storage.under(f"point/{later.campaign}/").values()
        assert "L" in [sheet["notes"] for save in kept for sheet in save["characters"].values()]
    else:
        assert later.sheet("Thrudd")["notes"] == "Li"


def test_tabs_that_write_one_value_at_once_keep_the_later_and_a_way_to_the_other():
    first, second = two_tabs_on_thrudd()
    first.asleep = second.asleep = True
    first.type("Notes", "First.")
    second.type("Notes", "Second.")
    tab = Tab("campaigns", storage=first.storage)
    assert tab.sheet("Thrudd")["notes"] == "Second."
    tab.tap("Restore …")
    assert tab.sheet("Thrudd")["notes"] == "First."


@pytest.mark.parametrize(("others_notes", "points"), [("", 0), ("Other.", 1)])
def test_a_tab_that_cannot_save_keeps_a_restore_point_only_for_a_clash(others_notes, points):
    first, second = two_tabs_on_thrudd()
    second.tap("Edit")
    first.send()
    first.full = True
    first.type("Notes", "Precious.")
    second.type("Notes", others_notes)
    told = []
    for _ in range(12):
        second.tap("Fatigue level 1…")
        first.send()
        told += [reply for reply in first.replies[-4:] if "Two tabs played" in reply]
    first.free_storage()
    first.send()
    kept = first.storage.under(f"point/{first.campaign}/").values()
    assert (len(kept), len(set(told))) == (points, points)
    assert "Precious." in json.dumps([*kept, first.save])


@pytest.mark.parametrize("seed", range(8))
def test_whatever_tabs_sleep_or_fail_every_added_sheet_is_kept(seed):
    chooser, first = random.Random(seed), monkey.furnished("party")
    tabs = [first, *(Tab("party", storage=first.storage) for _ in range(2))]
    for number, tab in enumerate(tabs):
        tab.name = f"tab {number}"
    for number in range(25):
        tab = chooser.choice(tabs)
        tab.asleep, tab.full = chooser.random() < 0.5, chooser.random() < 0.3
        add(tab, f"New {number}")
    for tab in tabs * 2:
        tab.asleep = False
        tab.free_storage()
        tab.send()
    assert len(names(first)) == 28
    assert [tab.app.play().open_campaign.campaign for tab in tabs] == [first.save] * 3


@pytest.mark.parametrize("text", ['{"format": "jteam", "vers', '{"format": "jteam"}', "", "null"])
@pytest.mark.parametrize("where", ["format 1", "format 2"])
def test_an_unreadable_campaign_is_left_alone_and_play_is_saved_in_a_new_one(text, where):
    storage = Storage(save=text)
    if where == "format 2":
        storage = monkey.furnished("party").storage
        storage.texts |= {key: text for key in storage.texts if "/save/" in key}
    tab = Tab("party", storage=storage)
    unreadable = {key: stored for key, stored in storage.texts.items() if "/save/" in key}
    assert ("cannot be read" in tab.view("bar").text, list(unreadable.values())) == (True, [text])
    add(tab, "Ann")
    assert unreadable.items() <= storage.texts.items()
    later = Tab("campaigns", storage=storage)
    assert (names(later), "It cannot be read" in later.view().text) == (["Ann"], True)


def test_an_unreadable_campaign_comes_back_from_a_restore_point():
    tab = monkey.furnished("party")
    before, tab.when = tab.save, "2027-01-22 20:00"
    tab.tap("Physical", "In Close", "Roll for all")
    tab.storage.texts |= {key: "{" for key in tab.storage.texts if "/save/" in key}
    later = Tab("campaigns", storage=tab.storage)
    later.tap("Restore …")
    assert (later.save, later.log[:-1]) == (before, tab.log)


def test_a_newer_campaign_is_read_only():
    tab = Tab(
        "party", storage=Storage(save=json.dumps(frozen.save(2) | {"version": 4, "maps": []}))
    )
    before = dict(tab.storage.texts)
    add(tab, "Ann")
    assert ("read-only" in tab.view().text, "Read-only" in tab.view("bar").text) == (True, True)
    tab.tap("Physical", "In Close", "Roll for Thrudd")
    assert "total" in tab.view().results
    tab.open("log")
    tab.tap("Add a note…")
    tab.type("Your note", "Lost?")
    assert "read-only" in tab.tap("Add the note")["say"]
    assert tab.storage.texts == before
