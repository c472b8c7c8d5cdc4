"""The referee enters a total that a remote player has sent."""

import pytest

from jteam.play import rounds
from tests.screens.test_fight_dice import SITE_ROLLS, four_against_three, sixes, texts  # noqa: F401
from tests.screens.test_screens import mark


def enter(tab, total):
    tab.act("fight", "dock/dice/typed_total/type", "total", total)
    return tab.tap("Enter the total")


@pytest.mark.parametrize(("total", "blow"), [(12, "12 v 6: 3 boxes"), (25, "25 v 6: 5 boxes")])
def test_a_total_is_used_as_it_is_even_if_no_dice_could_make_it(total, blow):
    tab = four_against_three()
    tab.tap(7, 6, "Type a total")
    enter(tab, total)
    tab.tap(6)
    assert tab.log[-1]["title"] == "Ann attacks Rat 1, " + blow
    assert tab.log[-1]["lines"][1:] == [
        f"Ann gave a total of {total}.",
        "Rat 1: Dice 6, Modifier +0 = 6",
    ]


@pytest.mark.usefixtures("sixes")
def test_a_remote_player_is_asked_for_each_total_and_no_penalty_is_added_twice():
    tab = four_against_three()
    mark(tab, "Ann", 6)
    tab.choose(SITE_ROLLS)
    tab.tap("Type a total")
    for total in (0, -1, 9):
        enter(tab.reload(), total)
    said = [entry["title"].partition(":")[0] for entry in tab.log[-3:]]
    assert said == ["Initiative, 0 v 6", "Rat 1 attacks Ann, 6 v −1", "Ann counters Rat 1, 9 v 6"]
    assert texts(tab, "prompt") == ["Tap Bo’s dice total:"]


def test_both_fighters_can_give_totals_and_undo_takes_back_one():
    tab = four_against_three()
    for total in (4, 9):
        tab.tap("Type a total")
        enter(tab, total)
    assert tab.log[-1]["title"] == "Initiative, 4 v 9: Rat 1 goes first"
    tab.undo()
    assert "Initiative, 4 v 3" in enter(tab, 3)["say"]


@pytest.mark.usefixtures("sixes")
def test_a_total_in_hand_is_used_by_roll_the_round_or_dropped_by_clear():
    tab = four_against_three()
    tab.tap("Type a total")
    enter(tab, 4)
    tab.tap("Clear the dice")
    assert texts(tab, "prompt") == ["Type Ann’s total:"]
    tab.tap("Back to dice", 7, 6, *[7, 6] * 2, *[7, 6] * 6, 7, 5, "Type a total")
    enter(tab, 13)
    assert "Di attacks Rat 1, 13 v " in tab.tap("Roll the round")["say"]


@pytest.mark.parametrize("text", ["", "x", "7.5", "100"])
def test_anything_but_a_total_is_refused_and_kept(text):
    tab = four_against_three()
    tab.tap("Type a total")
    logged = len(tab.log)
    assert enter(tab, text)["say"].startswith("The total ")
    assert (tab.view().errors, tab.states["fight"]["total"], len(tab.log)) == (
        ["total"],
        text,
        logged,
    )


@pytest.mark.parametrize("wrong", ["7", 7.0, True, None, 100])
def test_the_command_refuses_anything_but_a_total(wrong):
    with pytest.raises(ValueError, match="The total must be"):
        rounds.given_total(wrong)
