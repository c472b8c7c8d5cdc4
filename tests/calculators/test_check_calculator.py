"""The check calculator's call, and the SG's pick for boxcars, which belongs to one roll."""

from urllib.parse import urlsplit

import pytest

from tests import monkey
from tests.screens.chosen import checks_logged, pressed, roll_on_screen, ticked
from tests.tab import Tab

LONG_SHOT = "check.modifier=-6&check.difficulty=hard"
FAILURE = "Check: Failure, 7 against Hard 10+"
AUTOMATIC = "Check: Success, 6 against Hard 10+"
UNUSUAL = "Check: Unusual success, 6 against Hard 10+"


@pytest.fixture
def tab():
    return Tab("check", query=LONG_SHOT)


def seated(calculator="check", seat="Saved character"):
    tab = monkey.furnished(calculator)
    tab.choose(seat, "Thrudd")
    return tab


class TestTheCall:
    @pytest.mark.parametrize(
        "poles", [["Technical", "Mental"], ["Ranged", "Physical"], ["Social"]], ids=" ".join
    )
    def test_is_the_poles_that_are_tapped_and_none_of_the_default(self, poles):
        tab = seated()
        tab.tap(*poles, 7)
        assert tab.log[-1]["lines"][0] == ", ".join(poles) + ", against Medium 8+"

    def test_starts_again_after_a_roll(self):
        tab = seated()
        tab.tap("Technical", "Mental", 7, "Ranged", "Social", 7)
        assert tab.log[-1]["lines"][0] == "Ranged, Social, against Medium 8+"

    def test_can_still_have_three_poles(self):
        tab = seated()
        tab.tap("Technical", "Physical", "Ranged", 7)
        assert tab.log[-1]["lines"][0] == "Technical, Physical, Ranged, against Medium 8+"

    @pytest.mark.parametrize(
        ("calculator", "seat"), [("modifier", "Saved character"), ("attack", "Saved attacker")]
    )
    def test_replaces_the_default_in_other_calculators_too(self, calculator, seat):
        tab = seated(calculator, seat)
        tab.tap("Technical", "Mental")
        assert pressed(tab.view()) == ["Technical", "Mental"]


class TestBoxcars:
    @pytest.mark.parametrize(("pick", "title"), [("Automatic", AUTOMATIC), ("Unusual", UNUSUAL)])
    def test_real_ones_are_logged_when_the_sg_picks(self, tab, pick, title):
        tab.tap(12)
        assert checks_logged(tab) == []
        tab.choose(pick)
        assert checks_logged(tab) == [title]
        assert tab.log[0]["lines"][0] == f"Boxcars: the SG picked an {pick.lower()} success"

    def test_each_pick_takes_the_place_of_the_last_in_the_log(self, tab):
        roll_on_screen(tab, "Roll", 6, 6, 1)
        assert checks_logged(tab) == [FAILURE]
        for pick, title in ("Automatic", AUTOMATIC), ("Unusual", UNUSUAL), ("Extra die", FAILURE):
            tab.reload().choose(pick)
            assert checks_logged(tab) == [title]
            assert "What if?" not in tab.view().text

    def test_an_extra_die_can_follow_another_pick(self, tab):
        tab.tap(12)
        tab.choose("Automatic")
        tab.choose("Extra die")
        tab.tap(1)
        assert checks_logged(tab) == [FAILURE]

    def test_undo_takes_a_pick_back(self, tab):
        tab.tap(12, 1)
        tab.choose("Automatic")
        tab.undo()
        assert (checks_logged(tab), tab.view().results["outcome"]) == ([FAILURE], "failure")
        tab.choose("Unusual")
        assert checks_logged(tab) == [UNUSUAL]

    @pytest.mark.parametrize("between", [[], [7], ["Clear the dice"]], ids=str)
    def test_a_pick_does_not_pass_to_the_next_real_ones(self, tab, between):
        tab.tap(12)
        tab.choose("Automatic")
        tab.tap(*between, 12)
        assert ("outcome" in tab.view().results, "Extra die" in ticked(tab.view())) == (False, True)
        tab.tap(1)
        assert checks_logged(tab)[0] == AUTOMATIC
        assert checks_logged(tab)[-1] == FAILURE

    def test_nor_to_the_next_on_screen_or_typed(self, tab):
        tab.tap(12)
        tab.choose("Automatic")
        roll_on_screen(tab, "Roll", 6, 6, 1)
        tab.choose("Unusual")
        tab.type("Dice", "6", "6,6", "6,6,1")
        assert checks_logged(tab) == [AUTOMATIC, UNUSUAL, FAILURE]

    def test_a_pick_made_ahead_is_on_show_and_lasts_for_one_roll(self):
        tab = Tab("check", query=LONG_SHOT + "&check.boxcars=automatic")
        assert tab.view().results["chance"] == str(1 / 36)
        assert tab.view().buttons("Boxcars: Automatic")
        tab.tap(12, 12, 1)
        assert checks_logged(tab) == [AUTOMATIC, FAILURE]

    def test_a_link_carries_the_pick_for_its_own_dice_and_logs_nothing(self, tab):
        tab.tap(12)
        tab.choose("Unusual")
        copy = Tab("check", query=urlsplit(tab.tap("Copy link")["copy"]).query)
        assert copy.view().results["outcome"] == "unusual"
        copy.choose("Automatic")
        assert checks_logged(copy) == []
        copy.tap(12, 1)
        assert checks_logged(copy) == [FAILURE]

    def test_a_saved_characters_latest_check_follows_the_pick(self):
        tab = seated()
        roll_on_screen(tab, "Roll", 6, 6, 1)
        tab.choose("Unusual")
        (latest,) = tab.save["checks"].values()
        assert (latest["outcome"], latest["dice"]) == ("unusual", "6,6")
        assert checks_logged(tab) == ["Thrudd: Unusual success, 15"]


def test_typed_dice_are_logged_once_though_enter_and_leaving_the_field_both_commit_them(tab):
    tab.type("Dice", "6,6,1")
    tab.act("check", "dice/commit", "dice", "6,6,1")
    assert checks_logged(tab) == [FAILURE]
