"""An answer names each ruling that bore on it, and no other."""

import pytest

from jteam import janus, spacecrew
from jteam.janus import Fatigue


@pytest.mark.parametrize(
    ("modifier", "rolled", "named"),
    [
        (2, 7, ()),
        (4, 2, ("no_fumble",)),
        (3, 2, ()),
        (4, 3, ()),
        (0, "12,5", ("extra_die",)),
        (0, "12,6", ("extra_die", "extra_once")),
    ],
)
def test_a_check(modifier, rolled, named):
    assert janus.check(modifier, "easy", rolled).rulings == named


@pytest.mark.parametrize(
    ("short", "minutes", "named"),
    [
        (1, 10, ()),
        (2, 9, ()),
        (2, 10, ("short_rest",)),
        (5, 120, ("short_rest",)),
        (6, 119, ("short_rest",)),
        (6, 120, ("short_rest", "sixth_level")),
    ],
)
def test_a_rest(short, minutes, named):
    assert janus.rest(Fatigue(short), minutes).rulings == named


@pytest.mark.parametrize(
    ("short", "long", "hours", "named"),
    [
        (0, 0, 6, ()),
        (0, 0, 6.5, ()),
        (0, 0, 5, ()),
        (0, 0, 5.5, ("sleep_rounding",)),
        (0, 1, 5, ("short_sleep",)),
        (0, 1, 7, ("full_sleep",)),
        (1, 0, 6, ("full_sleep",)),
    ],
)
def test_a_night(short, long, hours, named):
    assert janus.sleep(Fatigue(short, long), hours).rulings == named


@pytest.mark.parametrize(
    ("move", "rolled", "named"),
    [
        ("risky", 11, ()),
        ("risky", 12, ("two_dice",)),
        ("risky", 7, ("one_list",)),
        ("job", 7, ("crew_size", "consequence")),
        ("docking", 12, ("docking_stat", "two_dice")),
    ],
)
def test_a_move(move, rolled, named):
    assert spacecrew.move(move, 0, rolled).rulings == named


def test_costs():
    assert spacecrew.lifestyle(1).rulings == ()
    assert spacecrew.lifestyle(1, npcs=True).rulings == ("npc_cost",)
    assert spacecrew.healing(harm=1).rulings == ("without",)
    assert spacecrew.healing(jaded=1).rulings == ("without", "service")


@pytest.mark.parametrize(
    ("stats", "call", "named"),
    [
        ("3 Physical, 2 Social, 1 Broad", "Mental, Social", ()),
        ("3 Physical, 1 Social, 2 Broad", "Technical, Physical", ("no_cap",)),
        ("3 Physical, 2 Social, 1 Broad", "Mental, Technical", ("no_cap", "rounding")),
        ("3 Physical, 2 Social, 1 Broad", "Broad", ("broad_called",)),
    ],
)
def test_a_modifier(stats, call, named):
    assert janus.modifier(janus.Stats.parse(stats), call).rulings == named


def test_a_contest():
    assert janus.contest(0, 0, 7, "12,1").rulings == ("extra_die",)
