"""The odds of an encounter in its calculator, in search and on the Fight screen, and giving up."""

from urllib.parse import urlsplit

import pytest

from jteam.janus import example_fight
from jteam.janus.group_fights import incremental_odds
from jteam.play import encounters, party
from jteam.play.records import EMPTY
from tests.asking.search_box import SearchBox
from tests.calculators.cases import THRUDD, query
from tests.screens.test_fight_screen import row
from tests.screens.test_screens import mark
from tests.tab import Tab, View

MAIN = ("chance", "down", "rounds")


def calculator(party, opponents, **more):
    fields = {"party": party, "opponents": opponents} | more
    return Tab("encounter", query=query("encounter", fields)).view()


def main_results(view):
    return [view.results[name] for name in MAIN]


def table():
    """Ann is at +3 with a sword and 3 wounds. Bo, at +0, is tired. Cy is incapacitated."""
    tab = Tab("party")
    for name, stats in (("Ann", THRUDD), ("Bo", "3 Ranged, 2 Physical, 1 Broad"), ("Cy", THRUDD)):
        tab.fill("party", name=name, stats=stats)
        tab.act("party", "add")
    ann, cy = [f"sheet:{tab.key('characters', name)}/editor/set" for name in ("Ann", "Cy")]
    tab.act("party", ann, "wounds", 3)
    tab.act("party", cy, "wounds", 15)
    tab.open("rest")
    tab.choose("Saved character", "Bo")
    tab.fill("rest", short="0", long="2")
    tab.tap("Apply to Bo")
    tab.open("party")
    tab.tap("Ann …", "Gear…")
    tab.type("New gear", "Sword +1 attack")
    tab.tap("Add gear")
    tab.open("fight")
    return tab


PARTY = "Ann +4/+3 (3 wounds), Bo −1"


def finished(tab):
    tab.finish_work("fight")
    tab.send()
    return tab.view()


def test_the_calculator_gives_each_risk_and_one_opponent_more_or_fewer():
    view = calculator("Ann +1, Soldier x2", "Captain +1, Guard x2")
    assert (view.results["fights"], "Soldier 2" in view.text) == ("1000", True)
    risks = [float(view.results[f"risk_{number}"]) for number in (1, 2, 3)]
    assert sum(risks) == pytest.approx(float(view.results["down"]))
    for result, guards in (("chance_one_more", "Guard x3"), ("chance_one_fewer", "Guard")):
        varied = calculator("Ann +1, Soldier x2", "Captain +1, " + guards)
        assert view.results[result] == varied.results["chance"]
    assert "One more Guard: " in view.text


@pytest.mark.parametrize(
    "party", ["Ann +2 (3 wounds)", "Ann +2, 3 wounds", "ann with three wound boxes +2"]
)
def test_wounds_can_be_typed_and_one_against_one_is_exact(party):
    view = calculator(party, "Guard +1")
    assert float(view.results["chance"]) == pytest.approx(0.3809490155)
    assert "exact" in view.text


def test_a_simulation_never_claims_a_certainty():
    assert ">99% party wins" in calculator("Hero x2 +9", "Rat").text
    assert "<1% party wins" in calculator("Rat x2", "Dragon +9").text


@pytest.mark.parametrize(
    ("fields", "at", "cause"),
    [
        ({"party": ""}, "party", "Party is empty"),
        ({"opponents": "Guard x99"}, "opponents", "1 to 30"),
        ({"party": "Ann (22 wounds)"}, "party", "0 to 21"),
        ({"party": "Ann (2 wounds) 3 wounds"}, "party", "wounds twice"),
        ({"party": "Ann x30, " * 10}, "", "2 to 300"),
        ({"gives_up": "-5"}, "gives_up", "-4"),
    ],
)
def test_a_bad_list_is_refused_at_its_field(fields, at, cause):
    view = calculator(**{"party": "Ann", "opponents": "Rat"} | fields)
    assert (view.errors, view.results, cause in view.text) == ([at], {}, True)


def test_the_saved_party_fills_the_calculator_and_its_link_needs_no_sheets():
    tab = table()
    tab.open("encounter")
    assert tab.view().value("Party") == PARTY
    tab.type("Party", "Zed")
    tab.tap("Use my party")
    assert tab.view().value("Party") == PARTY
    copied = Tab("encounter", query=urlsplit(tab.tap("Copy link")["copy"]).query, play=False)
    assert copied.view().results == tab.view().results


def test_typed_kept_and_begun_an_encounter_has_the_calculators_figures():
    expected = main_results(calculator(PARTY, "Guard x3 +1", gives_up="-3"))
    tab = table()
    tab.type("Opponents", "Guard x3 +1")
    tab.choose("Opponents give up", "At −3 (6 boxes)")
    assert main_results(finished(tab)) == expected
    tab.tap("Keep for later")
    later = Tab("fight", storage=tab.storage)
    assert "Guard x3 +1, giving up at −3" in later.view().text
    assert main_results(finished(later)) == expected
    later.tap("Fight Guard")
    assert "chance" not in later.view().results
    later.tap("Chance of winning")
    assert main_results(finished(later)) == expected


def test_slices_fill_in_only_the_odds_and_leave_typing_as_one_step_of_undo():
    incremental_odds.forget()
    tab = table()
    tab.type("Opponents", "Rat x2")
    tab.tap("Keep for later", "Rat Rat x2 +0")
    before = tab.save
    tab.type("Who is in it", "Rat x3", leave=False)
    parts = tab.finish_work("fight")
    assert [part["busy"] for part in parts.values()] == ["false", "false"]
    assert "chance_one_more" in View("".join(part["html"] for part in parts.values())).results
    assert tab.act("fight", "work") == {"views": {}, "states": {}, "parts": {}, "percent_done": {}}
    tab.type("Who is in it", "Rat x3 +1")
    tab.undo()
    assert tab.save == before


def test_an_opponent_gives_up_at_once_and_undo_brings_them_back():
    tab = table()
    tab.tap("Bo")
    tab.type("Opponents", "Guard")
    tab.choose("Opponents give up", "At −2 (3 boxes)")
    tab.tap("Start the fight", 9, 2, 9, 2)
    assert "Guard gives up (table aid)." in tab.log[-2]["lines"]
    assert "has given up" in row(tab, "Guard")
    assert "The players win Still standing: Ann." in tab.view().text
    tab.tap("Guard’s wounds…")
    tab.choose("Gives up (table aid)", "Never")
    assert tab.view().buttons("Roll the round")
    tab.act("fight", "setup/giving_up/set", "all_give_up", "-1")
    assert tab.log[-1]["title"] == "The opponents will give up at −1"
    assert not tab.view().buttons("Roll the round")
    tab.undo()
    assert "has given up" not in row(tab, "Guard")


def test_an_opponent_who_gave_up_is_not_paired_again_unless_they_change_sides():
    tab = table()
    tab.type("Opponents", "Guard x2")
    tab.choose("Opponents give up", "At −1 (1 box)")
    tab.tap("Start the fight")
    mark(tab, "Guard 1", 1)
    assert row(tab, "Guard 2").count("will fight") == 2
    tab.act("fight", f"fighter:{tab.key('fighters', 'Guard 1')}/change_sides")
    assert "gives_up" not in tab.sheet("Guard 1", "fighters")


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("four players vs 3 raptors", "Player x4 +0 against Raptor x3 +1/−1"),
        ("4 at +1 vs 3 at +2", "Player x4 +1 against Opponent x3 +2"),
        ("3 raptors vs 4 at +1", "Player x4 +1 against Raptor x3 +1/−1"),
        ("3 raptors vs Ann +1, Bo +2", "Ann +1, Bo +2 against Raptor x3 +1/−1"),
        ("3 at +2 vs 4 players at +0", "Player x4 +0 against Opponent x3 +2"),
        ("is 4 v 3 fair?", "Player x4 +0 against Opponent x3 +0"),
        ("3 guards +1 each vs 2 of us, who wins?", "Player x2 +0 against Guard x3 +1"),
        ("can Thrudd and Pee-Wee beat a bear", "Thrudd +3, Pee-Wee −1 against Bear +2/+0"),
        (
            "2 pcs +2 against Guard x2, Captain +2/+1 who flee at -2",
            "Pc x2 +2 against Guard x2 +0, Captain +2/+1. They give up: At −2 (3 boxes)",
        ),
    ],
)
def test_search_restates_a_question_about_a_group(typed, asked):
    card = SearchBox().only_card(typed)
    assert (card.calculator, card.asked) == ("encounter", asked)
    assert main_results(card) == [card.opened()[name] for name in MAIN]


def test_search_counts_saved_sheets():
    box = SearchBox(tab=table())
    assert box.only_card("our party vs 2 guards +1").asked == PARTY + " against Guard x2 +1"
    assert box.only_card("ann vs 2 guards +1").asked.startswith("Ann +4/+3 (3 wounds) against")


@pytest.mark.parametrize(
    "typed",
    [
        "party vs 3 guards +1",
        "4 players vs 3 wyverns",
        "4 players vs 3 guards +1 with rifles",
        "4 players vs 3 guards +1, twice",
        "3 wounds vs 2 fatigue +1",
        "4 players vs 3 guards +1 vs 2 dogs",
        "4 players vs",
    ],
)
def test_search_gives_no_card_unless_it_knows_both_sides(typed):
    assert SearchBox().ask(typed) == []


def test_a_ready_made_name_without_a_modifier_is_said_to_count_as_zero():
    notice = "Bear counts as +0. For the ready-made one, write “+2/+0” after the name."
    assert notice in calculator("Ann, Bo", "3 bears").text
    assert "counts as" not in calculator("Ann, Bo", "3 bears +1, Soldier").text
    tab = table()
    tab.type("Opponents", "3 bears")
    assert notice in tab.view().text


def test_negative_wounds_are_refused_and_not_read_as_a_modifier():
    assert "no minus sign" in calculator("Ann (-3 wounds)", "Guard").text


def test_the_risks_add_up_to_the_number_down_when_someone_is_down_already():
    results = calculator("Ann +1, Bo (15 wounds)", "Guard").results
    assert float(results["risk_1"]) + float(results["risk_2"]) == pytest.approx(
        float(results["down"])
    )


def test_a_sheet_that_becomes_a_player_no_longer_gives_up():
    added = party.add(EMPTY, "Troll", example_fight.THRUDD, side="opponent")
    fighting = encounters.bring_in(added.campaign, [added.key], [], gives_up=-2).campaign
    assert fighting["fighters"][added.key]["gives_up"] == -2
    turned = party.set_side(fighting, added.key, "player").campaign
    assert "gives_up" not in turned["fighters"][added.key]


def test_a_pairing_that_can_no_longer_roll_says_so():
    tab = table()
    tab.type("Opponents", "Guard")
    tab.choose("Opponents give up", "At −1 (1 box)")
    tab.tap("Start the fight", 9, 2, 9, 2)
    assert "Bo v Guard: ended before they rolled" in tab.view().text
