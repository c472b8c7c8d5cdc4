"""Fights in which blows land seldom or never, wherever their odds are shown."""

import itertools

import pytest

from jteam import janus
from jteam.janus import Fight, Fighter, duel_course
from tests import monkey
from tests.calculators.cases import THRUDD, query
from tests.calculators.test_explorers import column, tables
from tests.tab import Tab

PLATE = "Plate, +10 to defence; Shield, +10 to defence"
CLUMSY = "Blindfold, -10 to attack"
NO_BLOW = "Neither side can land a blow, so the fight never ends."


def fair(house, opponent):
    """Thrudd, at +3 before the house modifiers."""
    fields = {"stats": THRUDD, "call": "Physical,In Close", "house": house, "opponent": opponent}
    return Tab("fair", query=query("fair", fields)).view()


def test_the_combat_page_says_that_a_duel_never_ends():
    tab = Tab("duel", query=query("duel", {"a": "0", "b": "0", "house_a": PLATE, "house_b": PLATE}))
    assert NO_BLOW in tab.view().text
    assert tab.view().results == {"chance": "0.0"}
    assert tab.tap("A’s modifier: more")["say"] == NO_BLOW
    tab.type("A’s modifier", "5")
    assert NO_BLOW not in tab.view().text
    assert tab.view().results["chance"] == "1.0"


def test_the_fight_screen_says_that_neither_can_land_a_blow():
    tab = monkey.furnished("party")
    for name in ("Thrudd", "Pee-Wee"):
        tab.tap(f"{name} …", "Gear…")
        for gear in ("Plate +10 defence", "Shield +10 defence"):
            tab.type("New gear", gear)
            tab.tap("Add gear")
    tab.open("fight")
    tab.tap("Chance of winning")
    assert NO_BLOW in tab.view().text
    assert tab.view().results["chance"] == "0.0"


def test_is_this_fight_fair_says_that_a_fight_never_ends():
    view = fair(f"{PLATE}; {CLUMSY}; Mittens, -10 to attack", "3")
    assert NO_BLOW in view.text
    assert view.results["chance"] == "0.0"
    assert "rounds on average" not in view.text
    assert [table[0][0] for table in tables(view)] == ["Opposing modifier"] * 2


def test_is_this_fight_fair_finishes_a_fight_of_thousands_of_rounds():
    view = fair(f"{PLATE}; {CLUMSY}", "8")
    assert "Most such fights last over 100 rounds, too long to chart." in view.text
    assert "12155.4 rounds on average" in view.text
    assert float(view.results["chance"]) == pytest.approx(0.5, abs=1e-4)
    wounds = tables(view)[-1]
    assert wounds[0] == ["Wound boxes", "If you win", "If they win"]
    assert [sum(column(wounds, side).values()) for side in (1, 2)] == pytest.approx([1, 1])


def test_the_rounds_of_a_long_fight_end_in_one_column_for_the_rest():
    view = fair("Plate, +9 to defence", "8")
    _, _, rounds, _ = tables(view)
    assert "(the last column is all fights of over 100)" in view.text
    assert rounds[-1][0] == "101+"
    assert sum(column(rounds).values()) == pytest.approx(1)


@pytest.mark.parametrize(("a", "b"), [("30", "-30"), ("-30", "30"), ("30", "30")])
def test_the_death_spiral_has_its_chart_at_the_limits(a, b):
    (table,) = tables(Tab("spiral", query=query("spiral", {"a": a, "b": b})).view())
    assert len(table) == 16


def test_following_a_stalemate_until_it_is_finished_takes_no_rounds():
    fight = Fight(Fighter(0, 20), Fighter(0, 20))
    course = duel_course.Course(fight)
    assert (course.unfinished, course.stalemate) == (0, 1)
    course.advance()
    assert (course.ends_in, course.unfinished, course.stalemate) == ([0], 0, 1)
    assert duel_course.winner_wounds(fight) == {"a": [0] * 15, "b": [0] * 15}


def test_a_fight_either_always_ends_or_never_does():
    for defence_a, defence_b, boxes in itertools.product((12, 15, 16, 19), (14, 17), (0, 3, 14)):
        fight = Fight(Fighter(0, defence_a, boxes), Fighter(0, defence_b))
        odds, wounds = janus.fight_odds(fight), duel_course.winner_wounds(fight)
        assert odds.stalemate == duel_course.Course(fight).stalemate
        assert sum(wounds["a"]) == pytest.approx(odds.chance)
        assert sum(wounds["b"]) == pytest.approx(odds.other_chance)


@pytest.mark.parametrize("holder", [None, "a", "b"])
def test_the_winners_wounds_are_those_of_following_every_round(holder):
    fight = Fight(Fighter(1, 0, 2), Fighter(0, 1), holder)
    course = duel_course.Course(fight)
    while course.unfinished > 1e-12:
        course.advance()
    for side, chances in duel_course.winner_wounds(fight).items():
        assert chances == pytest.approx(course.winner_wounds[side], abs=1e-11)
