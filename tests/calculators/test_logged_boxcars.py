"""A late pick for boxcars corrects the roll that was made, and no other."""

import pytest

from tests import monkey
from tests.screens.chosen import checks_logged, roll_on_screen
from tests.tab import Tab

LONG_SHOT = "check.modifier=-6&check.difficulty=hard"
FAILURE = "Check: Failure, 7 against Hard 10+"
AUTOMATIC = "Check: Success, 6 against Hard 10+"


def thrudd_rolls_boxcars(tab):
    tab.choose("Saved character", "Thrudd")
    tab.tap(12, 1)
    return tab


def test_a_pick_after_the_difficulty_is_changed_leaves_the_log_alone():
    tab = Tab("check", query=LONG_SHOT)
    tab.tap(12, 1)
    tab.choose("Easy 6+")
    tab.choose("Automatic")
    assert checks_logged(tab) == [FAILURE]
    assert "What if? The logged roll stands: " + FAILURE in tab.view().text
    tab.choose("Hard 10+")
    tab.choose("Unusual")
    assert checks_logged(tab) == ["Check: Unusual success, 6 against Hard 10+"]


def test_so_does_a_late_extra_die():
    tab = Tab("check", query=LONG_SHOT)
    tab.tap(12)
    tab.choose("Automatic")
    tab.choose("Easy 6+")
    tab.choose("Extra die")
    tab.tap(1)
    assert checks_logged(tab) == [AUTOMATIC]
    assert "What if? The logged roll stands: " + AUTOMATIC in tab.view().text


def test_a_pick_after_the_poles_are_changed_leaves_the_latest_check_alone():
    tab = thrudd_rolls_boxcars(monkey.furnished("check"))
    tab.tap("Social")
    tab.choose("Unusual")
    (latest,) = tab.save["checks"].values()
    assert (latest["call"], latest["outcome"]) == ("Physical, In Close", "success")
    assert checks_logged(tab) == ["Thrudd: Success, 16"]


def test_a_pick_spares_the_same_roll_made_in_another_tab_in_the_same_minute():
    first = Tab("check", query=LONG_SHOT)
    first.tap(12, 1)
    Tab("check", query=LONG_SHOT, storage=first.storage).tap(12, 1)
    first.choose("Automatic")
    assert checks_logged(first) == [AUTOMATIC, FAILURE]


@pytest.mark.parametrize(("dice", "total"), [([7], 10), ([12, 1], 16)], ids=str)
def test_a_pick_spares_a_characters_later_check_in_the_same_minute(dice, total):
    first = thrudd_rolls_boxcars(monkey.furnished("check"))
    second = Tab("check", storage=first.storage)
    assert second.view().value("Your character’s roll") == "Thrudd: Physical + In Close"
    second.tap(*dice)
    first.choose("Unusual")
    (latest,) = first.save["checks"].values()
    assert (latest["outcome"], latest["total"]) == ("success", total)
    assert checks_logged(first) == ["Thrudd: Unusual success, 15", f"Thrudd: Success, {total}"]


def test_a_pick_on_party_spares_an_undone_roll_with_the_same_total():
    tab = monkey.furnished("party")
    tab.tap("Physical")
    roll_on_screen(tab, "Roll for Pee-Wee", 6, 6, 1)
    tab.choose("Easy 6+")
    roll_on_screen(tab, "Roll for Pee-Wee", 6, 6, 1)
    tab.undo()
    tab.choose("Unusual")
    assert checks_logged(tab) == ["Pee-Wee: Unusual success, 10", "Pee-Wee: Success, 11"]
