"""Making a call on the party screen."""

import pytest

from jteam import janus
from jteam.janus.example_fight import THRUDD
from tests import monkey
from tests.monkey import NAME


@pytest.fixture
def tab():
    return monkey.furnished("party")


def stated(tab):
    return next(e["text"] for e in tab.view().having("class") if e["class"] == "called")


@pytest.mark.parametrize("before", [["Roll for all"], []], ids=["rolled", "only called"])
@pytest.mark.parametrize("poles", [("Technical", "Mental"), ("Mental", "Technical")])
def test_two_more_poles_are_a_new_call(tab, before, poles):
    tab.tap("Physical", "In Close", *before, *poles)
    assert stated(tab) == ", ".join(poles) + " Medium 8+"


def test_a_new_call_starts_without_the_last_ones_skill_and_situation(tab):
    tab.choose("Hard 10+")
    tab.choose("Skill", "Rifle")
    tab.tap("Ranged", "Bonus or penalty: more", "Roll for all")
    assert stated(tab) == "Ranged Hard 10+ · Rifle · bonus +1"
    tab.choose("Easy 6+")
    tab.tap("Ranged")
    assert (stated(tab), "total" in tab.view().results) == ("Ranged Easy 6+", False)
    tab.tap("Again: Ranged…")
    assert stated(tab) == "Ranged Hard 10+ · Rifle · bonus +1"


def test_the_last_three_different_calls_are_kept(tab):
    for poles in (["Social"], ["In Close", "Physical"], ["Mental"], ["Physical", "In Close"]):
        tab.tap(*poles, "Roll for all")
    recent = [button["text"].split()[1] for button in tab.view().buttons("Again…")]
    assert recent == ["Physical,", "Mental", "Social"]


def test_three_poles_are_asked_for_and_a_pole_can_be_taken_back(tab):
    tab.tap("More")
    tab.choose("Three or four poles")
    tab.tap("Technical", "Physical", "In Close", "Ranged", "Broad", "Broad")
    assert stated(tab).startswith("Technical, Physical, Ranged ")


def test_there_is_no_roll_without_a_call(tab):
    logged = len(tab.log)
    assert "First tap the poles" in tab.tap("Roll for all")["say"]
    assert len(tab.log) == logged


def test_head_to_head_takes_both_sides_real_dice(tab):
    tab.tap("Physical", "In Close")
    tab.choose("Head to head")
    tab.choose("Opponent", "Pee-Wee")
    assert not tab.view().buttons("Roll for Pee-Wee")
    tab.tap("Real dice for Thrudd", 6, 12, 1)
    assert (tab.log[-1]["title"], tab.view().results["outcome"]) == ("Thrudd: Loses, 9", "b")
    tab.choose("Opponent", "Someone else")
    tab.type("Opponent’s modifier", "+3")
    assert tab.view().text.count("+3 44.4%") == 1


def test_a_refused_number_stops_the_roll_and_says_why(tab):
    tab.tap("Social", "Thrudd SG Unhurt")
    tab.type("Bonus or penalty", "11")
    logged = len(tab.log)
    tab.tap("Roll for all")
    assert (tab.view().errors, len(tab.log)) == (["situation"], logged)


def test_each_usual_call_on_a_sheet_shows_what_it_rolls(tab):
    tab.tap("Thrudd SG Unhurt", "Wound box 3…")
    for poles in janus.usual_calls():
        total = janus.modifier(THRUDD, poles, wounds=3).total
        tab.tap(f"{total:+} {' '.join(poles)} ".replace("-", "−"))
        last = tab.save["checks"][tab.key("characters", "Thrudd")]
        added = last["total"] - sum(map(int, last["dice"].split(",")))
        assert (last["call"], added) == (", ".join(poles), total)


def test_a_sheets_call_is_against_what_the_screen_shows(tab):
    tab.choose("Head to head")
    tab.choose("Opponent", "Pee-Wee")
    tab.tap("Social", "Bonus or penalty: more", "Roll for all", "Thrudd SG Unhurt")
    assert "Tap one to roll it. Against Pee-Wee · bonus +1." in tab.view().text
    tab.tap("+4 In Close Physical ")
    assert stated(tab) == "In Close, Physical Against Pee-Wee"


def test_a_table_with_real_dice_is_asked_for_them(tab):
    tab.browser["real_dice"] = True
    tab.tap("Thrudd SG Unhurt", "+3 In Close Physical ", 7)
    assert tab.log[-1]["title"] == "Thrudd: Success, 10"


def test_xp_for_everyone_is_one_step(tab):
    assert "First tap +" in tab.tap("Give xp", "Give the xp")["say"]
    tab.type("New skill for Pee-Wee", "Talk")
    tab.tap(*[f"{NAME}’s Rifle: more"] * 3)
    assert "Rifle reaches +1" in tab.tap("Give the xp")["toast"]
    xp = [s["xp"] for name in ("Pee-Wee", NAME) for s in tab.sheet(name)["skills"].values()]
    tab.undo()
    assert (xp, tab.sheet("Pee-Wee")["skills"]) == ([1, 3], {})


def test_the_new_character_form_folds_away_unless_it_is_in_use(tab):
    assert not tab.view().buttons("Add character")
    tab.tap("New character")
    assert not tab.reload().view().buttons("Add character")
    tab.tap("New character")
    tab.type("Name", "Di")
    assert tab.reload().view().value("Name") == "Di"


def test_a_hint_stands_in_for_the_recent_calls_until_one_is_rolled():
    tab = monkey.furnished("party")
    hint = "After you roll, your last three calls appear here. Tap one to use it again."
    assert hint in tab.view().text
    tab.tap("Physical", "Roll for all")
    assert hint not in tab.view().text
