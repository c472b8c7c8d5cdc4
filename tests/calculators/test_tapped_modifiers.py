"""In The J Team's calculators, as in Space Crew's, a tapped house modifier is for one roll."""

from urllib.parse import urlsplit

import pytest

from tests.screens.chosen import checks_logged, pressed
from tests.screens.house import geared, offered
from tests.tab import Tab

DARKNESS = "Darkness, −2"


def in_the_dark(calculator, tab=None):
    tab = tab or Tab("party")
    offered(tab, "janus", "Darkness -2")
    tab.open(calculator)
    return tab


def last_roll(tab):
    return " ".join(tab.log[-1]["lines"])


@pytest.mark.parametrize(
    ("calculator", "dice"), [("check", [9]), ("contest", [9, 5]), ("attack", [9, 5])]
)
def test_it_stays_with_its_dice_and_does_not_pass_to_the_next_roll(calculator, dice):
    tab = in_the_dark(calculator)
    tab.tap(DARKNESS, *dice)
    assert "Darkness" in last_roll(tab)
    assert pressed(tab.reload() and tab.view()) == []
    assert "What if?" not in tab.view().text
    copy = Tab(calculator, query=urlsplit(tab.tap("Copy link")["copy"]).query)
    assert copy.view().results == tab.view().results
    tab.tap(*dice)
    assert "Darkness" not in last_roll(tab)


def test_it_counts_for_each_pick_that_the_sg_makes_for_its_boxcars():
    tab = in_the_dark("check")
    tab.tap(DARKNESS, 12)
    tab.choose("Automatic")
    assert checks_logged(tab) == ["Check: Success, 11 against Medium 8+"]
    tab.choose("Extra die")
    tab.tap(3)
    assert checks_logged(tab) == ["Check: Success, 14 against Medium 8+"]
    tab.tap(12, 3)
    assert checks_logged(tab)[1:] == ["Check: Success, 16 against Medium 8+"]


def test_gear_stays_for_the_next_roll():
    tab = in_the_dark("check", geared("Charm +1"))
    tab.choose("Saved character", "Thrudd")
    tab.tap(DARKNESS, 7, 7)
    assert checks_logged(tab) == ["Thrudd: Success, 9", "Thrudd: Success, 11"]


def test_the_damage_that_is_marked_is_that_of_the_attack_as_it_was_rolled():
    tab = in_the_dark("attack", geared())
    tab.choose("Saved defender", "Pee-Wee")
    tab.tap(DARKNESS, 7, 7)
    shown = int(tab.view().results["boxes"])
    assert "Darkness" in last_roll(tab)
    tab.tap("Mark …")
    assert tab.sheet("Pee-Wee")["wounds"] == shown > 0
