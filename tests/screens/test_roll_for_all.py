"""“Roll for all” uses the dice that the table has chosen."""

import pytest

from tests import monkey
from tests.monkey import NAME
from tests.screens.test_fight_dice import SITE_ROLLS, sixes, texts  # noqa: F401


@pytest.fixture
def tab(sixes):  # noqa: F811
    """Pee-Wee and Zoë are players, and Thrudd is an opponent."""
    tab = monkey.furnished("party")
    tab.browser["real_dice"] = True
    tab.tap("Physical", "In Close", "More")
    return tab


def dice_rolled(tab):
    return {tab.save["characters"][k]["name"]: c["dice"] for k, c in tab.save["checks"].items()}


def test_real_dice_take_one_tap_for_each_character(tab):
    assert tab.tap("Roll for all")["say"] == "Tap Pee-Wee’s dice total:"
    assert tab.tap(9)["say"] == "Pee-Wee: Success, 8. Tap Thrudd’s dice total:"
    tab.reload().tap(4, 5)
    assert (dice_rolled(tab), texts(tab, "prompt")) == (
        {"Pee-Wee": "9", "Thrudd": "4", NAME: "5"},
        [],
    )
    tab.undo()
    assert texts(tab, "prompt") == [f"Tap {NAME}’s dice total:"]


def test_the_site_can_roll_for_the_opponents(tab):
    tab.choose(SITE_ROLLS)
    tab.tap("Roll for all", 9, 5)
    assert dice_rolled(tab) == {"Pee-Wee": "9", "Thrudd": "2,4", NAME: "5"}


@pytest.mark.parametrize(("site_rolls", "taps", "rival"), [(False, [9, 3], 3), (True, [9], 6)])
def test_head_to_head_asks_for_the_rivals_dice_only_if_they_are_real(tab, site_rolls, taps, rival):
    tab.choose("Head to head")
    if site_rolls:
        tab.choose(SITE_ROLLS)
    tab.tap("Roll for all", *taps)
    assert tab.log[-1]["lines"][0] == f"Physical, In Close, against Rival’s {rival}"


def test_someone_who_rolls_from_their_row_leaves_the_line_and_the_rest_can_roll_on_screen(tab):
    tab.tap("Roll for all", "Roll for Pee-Wee")
    assert texts(tab, "prompt") == ["Tap Thrudd’s dice total:"]
    tab.tap(8, "Roll the rest on screen")
    assert dice_rolled(tab) == {"Pee-Wee": "2,4", "Thrudd": "8", NAME: "2,4"}


def test_boxcars_wait_in_their_row_while_the_others_roll(tab):
    assert tab.tap("Roll for all", 12)["reveal"].endswith("-rolled")
    tab.tap(4, 5)
    tab.choose("Automatic")
    assert tab.save["checks"][tab.key("characters", "Pee-Wee")]["outcome"] == "success"


@pytest.mark.parametrize("then", ["Social", "Cancel"])
def test_a_new_call_or_cancel_puts_the_pad_away(tab, then):
    tab.tap("Roll for all", 9, then)
    assert texts(tab, "prompt") == []


def test_on_screen_dice_still_take_one_tap(tab):
    tab.browser["real_dice"] = False
    tab.tap("Roll for all")
    assert dice_rolled(tab) == {"Pee-Wee": "2,4", "Thrudd": "2,4", NAME: "2,4"}
