"""Who is given xp, and what Undo calls a step that does several things."""

import pytest

from jteam.play import party
from tests import monkey
from tests.monkey import NAME
from tests.tab import Tab


def test_undo_names_the_whole_gift_when_it_includes_a_new_skill():
    tab = monkey.furnished("party")
    tab.tap("Give xp", f"{NAME}’s Rifle: more")
    tab.type("New skill for Pee-Wee", "Fast talk")
    tab.tap("Give the xp")
    assert tab.undo()["toast"] == "Undid: Give xp"


def test_undo_counts_the_further_changes_of_a_step_that_has_no_name():
    tab = Tab("modifier", query="ruling.rounding=toward_zero&ruling.short_rest=successive")
    tab.act("bar", "save_link_rulings")
    assert tab.undo()["toast"].endswith(", and 1 more change")
    assert tab.save["rulings"] == {}


def test_the_dead_are_not_offered_xp_and_the_incapacitated_are():
    tab = monkey.furnished("party")
    tab.tap(f"{NAME} Unhurt", "Wound box 20…", "Give xp", f"{NAME}’s Rifle: more", "Wound box 21…")
    assert not tab.view().buttons(f"{NAME}’s Rifle: more")
    tab.type("New skill for Pee-Wee", "Fast talk")
    assert NAME not in tab.tap("Give the xp")["toast"]
    assert [skill["xp"] for skill in tab.sheet(NAME)["skills"].values()] == [0]


def test_the_command_refuses_xp_for_the_dead():
    tab = monkey.furnished("party")
    key, (skill,) = tab.key("characters", NAME), tab.sheet(NAME)["skills"]
    dead = party.set_wounds(tab.save, key, 21).campaign
    with pytest.raises(ValueError, match="is dead"):
        party.give_xp(dead, [(key, skill, 1)])
