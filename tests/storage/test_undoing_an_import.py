"""Taking an import back, with Undo or with a restore point."""

import pytest

from tests.storage.devices import (
    FRIDAY,
    offer,
    on_saturday,
    recap,
    take,
    wound,
)
from tests.storage.test_campaigns import create
from tests.storage.test_tabs import add, names
from tests.tab import Tab


def test_after_a_restore_the_same_backup_is_taken_and_deletes_nothing(pair):
    a, b = pair
    b.open("party")
    add(b, "Newcomer")
    wound(b, "Thrudd", 3)
    wound(a, "Pee-Wee", 2)
    offer(b, a)
    a.tap("Replace")
    a.open("campaigns")
    a.tap("Restore …")
    assert ("Newcomer" in names(a), a.sheet("Pee-Wee")["wounds"]) == (False, 2)
    for source, target in ((b, a), (a, b)):
        offer(source, target)
        take(target)
    for tab in pair:
        wounds = [tab.sheet(name)["wounds"] for name in ("Pee-Wee", "Thrudd", "Newcomer")]
        assert wounds == [2, 3, 0]


@pytest.mark.parametrize("how", ["undo", "restore"])
def test_its_log_entries_go_too(pair, how):
    a, b = pair
    wound(b, "Thrudd", 21)
    offer(b, a)
    take(a)
    assert "Now 21 boxes (Dead)" in str(a.log)
    later = Tab("campaigns", storage=a.storage)
    later.undo() if how == "undo" else later.tap("Restore …")
    assert ("Now 21 boxes (Dead)" in str(later.log), recap(later)) == (False, {FRIDAY: []})
    later.redo() if how == "undo" else later.undo()
    assert "Now 21 boxes (Dead)" in str(later.log)


def test_a_restore_of_ones_own_play_reaches_the_other_device(pair):
    a, b = pair
    on_saturday(a, b)
    wound(a, "Thrudd", 3)
    add(a, "Newcomer")
    offer(a, b)
    take(b)
    a.open("campaigns")
    a.tap("Restore …")
    offer(a, b)
    take(b)
    assert ("Newcomer" in names(b), b.sheet("Thrudd")["wounds"]) == (False, 0)


def test_the_message_says_what_this_undo_takes_back(pair):
    a, b = pair
    wound(b, "Thrudd", 3)
    create(b, "Tuesday")
    offer(b, a)
    assert take(a)["toast"] == "The backup is imported. Undo takes back its changes to My campaign."
    assert a.undo()["toast"] == "Undid: Update My campaign from an import"
