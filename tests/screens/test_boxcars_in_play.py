"""On a play screen the SG picks after boxcars land, for that roll only, and it is logged once."""

import pytest

from tests import monkey
from tests.screens.chosen import checks_logged, roll_on_screen, ticked
from tests.tab import Tab

# Pee-Wee is at −2 for Physical, and the situation is −4: with an extra 1 he still fails Hard.
TILE = "−6 Physical "
UNDECIDED = "Pee-Wee: Undecided boxcars, 6"
FAILURE = "Pee-Wee: Failure, 7"
AUTOMATIC = "Pee-Wee: Success, 6"
UNUSUAL = "Pee-Wee: Unusual success, 6"
PLACES = ["row", "sheet", "own page"]


def at(place):
    tab = monkey.furnished("character" if place == "own page" else "party")
    if place == "own page":
        tab.tap("Pee-Wee")
    elif place == "sheet":
        tab.tap("Pee-Wee Unhurt")
    return tab


def call(tab, place):
    if place == "row":
        tab.tap("Physical")
    tab.choose("Hard 10+")
    tab.type("Bonus or penalty", "-4")


def roll_boxcars_on_screen(tab, place):
    call(tab, place)
    roll_on_screen(tab, "Roll for Pee-Wee" if place == "row" else TILE, 6, 6, 1)


def enter_real_boxcars(tab, place):
    call(tab, place)
    tab.browser["real_dice"] = True
    tab.tap("Real dice for Pee-Wee" if place == "row" else TILE, 12)
    tab.browser["real_dice"] = False


def picks_on_offer(tab):
    return tab.view().text.count("On boxcars")


@pytest.mark.parametrize("place", PLACES)
class TestInEachPlace:
    @pytest.mark.parametrize(("pick", "title"), [("Automatic", AUTOMATIC), ("Unusual", UNUSUAL)])
    def test_real_boxcars_are_logged_at_once_and_the_pick_decides_them(self, place, pick, title):
        tab = at(place)
        assert picks_on_offer(tab) == 0
        enter_real_boxcars(tab, place)
        assert (checks_logged(tab), picks_on_offer(tab)) == ([UNDECIDED], 1)
        tab.choose(pick)
        assert (checks_logged(tab), tab.view().results["total"]) == ([title], "6")
        assert pick in ticked(tab.view())

    def test_real_boxcars_keep_all_three_picks(self, place):
        tab = at(place)
        enter_real_boxcars(tab, place)
        tab.choose("Automatic")
        assert not tab.view().buttons("Roll extra die")
        tab.reload().choose("Extra die")
        assert checks_logged(tab) == [UNDECIDED]
        tab.tap(4)
        assert checks_logged(tab) == ["Pee-Wee: Success, 10"]
        tab.choose("Unusual")
        tab.choose("Extra die")
        assert (checks_logged(tab), tab.view().results["total"]) == (["Pee-Wee: Success, 10"], "10")

    def test_a_wrong_extra_die_is_undone_and_another_rolled_on_screen(self, place):
        tab = at(place)
        enter_real_boxcars(tab, place)
        tab.tap(4)
        assert (tab.undo()["toast"], checks_logged(tab)) == ("Undid: Extra die: 4", [UNDECIDED])
        roll_on_screen(tab, "Roll extra die", 1)
        assert checks_logged(tab) == [FAILURE]

    def test_each_pick_takes_the_place_of_the_last(self, place):
        tab = at(place)
        roll_boxcars_on_screen(tab, place)
        assert checks_logged(tab) == [FAILURE]
        for pick, title, outcome in [
            ("Automatic", AUTOMATIC, "success"),
            ("Unusual", UNUSUAL, "unusual"),
            ("Extra die", FAILURE, "failure"),
        ]:
            tab.reload().choose(pick)
            assert (checks_logged(tab), tab.view().results["outcome"]) == ([title], outcome)

    def test_a_pick_does_not_pass_to_the_next_boxcars(self, place):
        tab = at(place)
        enter_real_boxcars(tab, place)
        tab.choose("Automatic")
        roll_boxcars_on_screen(tab, place)
        tab.choose("Unusual")
        enter_real_boxcars(tab, place)
        tab.tap(1)
        assert checks_logged(tab) == [AUTOMATIC, UNUSUAL, FAILURE]

    def test_undo_takes_back_the_pick_and_leaves_the_roll(self, place):
        tab = at(place)
        roll_boxcars_on_screen(tab, place)
        tab.choose("Automatic")
        assert tab.undo()["toast"] == "Undid: The SG’s pick for boxcars"
        assert (checks_logged(tab), tab.view().results["outcome"]) == ([FAILURE], "failure")
        tab.redo()
        assert (checks_logged(tab), tab.view().results["outcome"]) == ([AUTOMATIC], "success")

    def test_there_is_no_pick_head_to_head(self, place):
        tab = at(place)
        tab.choose("Head to head")
        enter = ["Physical", "Real dice for Pee-Wee"] if place == "row" else ["−2 Physical "]
        tab.browser["real_dice"] = True
        tab.tap(*enter, 12)
        assert picks_on_offer(tab) == 0
        tab.tap(1, 7)
        assert (checks_logged(tab), picks_on_offer(tab)) == (["Pee-Wee: Wins, 11"], 0)


def test_in_a_roll_for_all_only_the_boxcars_change_and_they_keep_their_place():
    tab = at("row")
    call(tab, "row")
    roll_on_screen(tab, "Roll for all", 6, 6, 1, 2, 3)
    first, *others = checks_logged(tab)
    assert (first, others[0], picks_on_offer(tab)) == (FAILURE, "Thrudd: Failure, 5", 1)
    tab.choose("Automatic")
    assert checks_logged(tab) == [AUTOMATIC, *others]


def test_a_late_pick_is_for_the_roll_as_it_was_made():
    tab = at("row")
    roll_boxcars_on_screen(tab, "row")
    tab.choose("Easy 6+")
    tab.tap("Pee-Wee Unhurt", "Wound box 3…")
    tab.choose("Unusual")
    (entry,) = [entry for entry in tab.log if entry["title"] == UNUSUAL]
    assert entry["lines"][:2] == [
        "Physical, against Hard 10+",
        "Boxcars: the SG picked an unusual success",
    ]


def test_the_pick_goes_once_another_tab_rolls_for_that_character():
    tab = at("row")
    roll_boxcars_on_screen(tab, "row")
    Tab("party", storage=tab.storage).tap("Physical", "Real dice for Pee-Wee", 5)
    tab.send()
    assert picks_on_offer(tab) == 0


@pytest.mark.parametrize(
    ("meanwhile", "others"),
    [
        (["Real dice for Thrudd", 7], 1),
        (["Roll for Thrudd"], 1),
        (["Social"], 0),
        (["Social", "Social"], 0),
        (["Pee-Wee Unhurt", "Wound box 3…"], 0),
    ],
)
def test_real_boxcars_are_decided_as_rolled_whatever_is_done_meanwhile(meanwhile, others):
    tab = at("row")
    enter_real_boxcars(tab, "row")
    tab.tap(*meanwhile)
    assert tab.view().text.count("Undecided boxcars") == 1
    roll_on_screen(tab, "Roll extra die", 1)
    assert (checks_logged(tab)[0], len(checks_logged(tab))) == (FAILURE, 1 + others)


def test_boxcars_from_an_earlier_call_say_so_and_their_outcome_is_told():
    tab = at("row")
    enter_real_boxcars(tab, "row")
    tab.tap("Social")
    assert "From an earlier call, Physical:" in tab.view().text
    assert tab.choose("Automatic")["toast"] == AUTOMATIC


def test_undecided_boxcars_stay_in_the_log_when_that_character_rolls_again():
    tab = at("row")
    enter_real_boxcars(tab, "row")
    roll_on_screen(tab, "Roll for all", 2, 3)
    assert checks_logged(tab)[:2] == [UNDECIDED, "Pee-Wee: Failure, −1"]


def test_dice_in_hand_end_when_their_pad_is_put_away():
    tab = at("row")
    tab.choose("Head to head")
    tab.tap("Physical", "Real dice for Pee-Wee", 12, "Real dice for Pee-Wee")
    roll_on_screen(tab, "Roll for Pee-Wee", 2, 3, 1, 1)
    assert checks_logged(tab) == ["Pee-Wee: Wins, 3"]
