"""Each pairing has one turn in a round, whatever the referee changes on the way."""

import random
import re
from collections import Counter

import pytest

from tests import monkey
from tests.screens.test_fight_screen import row, three_against_two
from tests.tab import Tab

INITIATIVE, NO_DAMAGE = (8, 7), (7, 7)
A_TURN = (*INITIATIVE, *NO_DAMAGE, *NO_DAMAGE)


def blows(tab):
    """Who struck at whom, in order."""
    titles = [entry["title"].partition(",")[0] for entry in tab.log]
    return [title for title in titles if re.search(" (attacks|counters) ", title)]


def finish_with_ties(tab, round_number):
    while f"Round {round_number}: " in next_roll(tab):
        tab.tap(*INITIATIVE if "initiative" in next_roll(tab) else NO_DAMAGE)


def next_roll(tab):
    return "".join(e["text"] for e in tab.view().having("class") if e["class"] == "next")


FIRST_ROUND = [
    *("Ann attacks Guard 1", "Guard 1 counters Ann"),
    *("Bo attacks Guard 2", "Guard 2 counters Bo"),
    *("Cy attacks Guard 1", "Guard 1 counters Cy"),
]


def test_someone_who_has_attacked_meets_a_new_foe_only_in_the_next_round():
    tab = three_against_two()
    tab.tap(*A_TURN)
    assert "from the next round" in tab.tap("Ann …", "Guard 2 …")["toast"]
    assert "will fight Guard 2" in row(tab, "Ann")
    finish_with_ties(tab, 1)
    assert blows(tab) == FIRST_ROUND
    finish_with_ties(tab, 2)
    assert [blow for blow in blows(tab)[6:] if "Ann" in blow] == [
        "Ann attacks Guard 2",
        "Guard 2 counters Ann",
    ]


@pytest.mark.parametrize(
    "change",
    [("Ann …", "Guard 2 …"), ("Round 1: Ann attacks…", "Unpair…"), ("Ann’s wounds…", "Sits out")],
)
def test_a_counterattack_that_is_owed_is_still_made(change):
    tab = three_against_two()
    tab.tap(*INITIATIVE, *NO_DAMAGE, *change)
    assert next_roll(tab) == "Round 1: Guard 1 counters Ann"
    finish_with_ties(tab, 1)
    assert blows(tab) == FIRST_ROUND
    finish_with_ties(tab, 2)
    assert "Ann attacks Guard 1" not in blows(tab)[6:]


def test_a_pairing_that_is_taken_back_in_the_same_round_keeps_its_initiative():
    tab = three_against_two()
    tab.tap(*A_TURN, "Ann …", "Guard 2 …", "Ann …", "Guard 1 …")
    finish_with_ties(tab, 1)
    assert next_roll(tab) == "Round 2: Ann attacks Guard 1"


def test_someone_whose_foe_flees_does_not_attack_again_in_that_round():
    tab = three_against_two()
    tab.tap(*A_TURN, "Guard 1’s wounds…", "Leave the fight")
    finish_with_ties(tab, 1)
    assert blows(tab) == FIRST_ROUND[:4]


@pytest.mark.parametrize("seed", range(8))
def test_no_change_of_pairings_adds_a_turn_to_a_round_or_takes_a_counterattack_away(seed):
    tab, chooser = three_against_two(), random.Random(seed)
    for round_number in range(1, 5):
        start, expected = len(blows(tab)), None
        while f"Round {round_number}: " in next_roll(tab):
            tab.tap(*INITIATIVE if "initiative" in next_roll(tab) else (2, 11))
            if expected is None:
                facing = {name: row(tab, name) for name in ("Ann", "Bo", "Cy")}
                expected = {name: text.count("v Guard") for name, text in facing.items()}
            if chooser.random() < 0.5:
                tab.tap(chooser.choice(["Ann", "Bo", "Cy"]) + " …")
                tab.choose(chooser.choice(["Change foe", "Add a foe"]))
                tab.tap(f"Guard {chooser.randint(1, 2)} …")
                if tab.view().buttons("Cancel"):
                    tab.tap("Cancel")
        struck = blows(tab)[start:]
        assert Counter(blow.split()[0] for blow in struck if "attacks" in blow) == expected
        assert [blow.split()[0] for blow in struck[::2]] == [b.split()[-1] for b in struck[1::2]]


def test_the_latest_blows_of_each_pairing_are_of_one_round_which_is_named():
    tab = three_against_two()
    finish_with_ties(tab, 1)
    tab.tap(9, 7)
    assert row(tab, "Round 2") == "Round 2: Ann attacks Guard 1, 9 v 7: 1 box "
    assert row(tab, "Round 1") == (
        "Round 1: Bo attacks Guard 2, 7 v 7: no damage Guard 2 counters Bo, 7 v 7: no damage "
    )
    tab.tap("Round 2: Ann attacks…")
    assert "counters" not in row(tab, "Round 2")
    tab.tap("Print the fight")
    assert "Latest blows: Bo v Guard 2. Round 1" in tab.view().text


@pytest.mark.parametrize("comes_back_with_its_inputs", [True, False])
def test_undo_on_another_screen_takes_back_the_die_in_hand_first(comes_back_with_its_inputs):
    tab = monkey.furnished("fight")
    tab.tap(*INITIATIVE, 11)
    inputs, logged = tab.states, len(tab.log)
    tab.open("party")
    assert tab.undo()["toast"] == "Undid: Thrudd: 11, on the fight screen"
    assert len(tab.log) == logged
    tab.open("fight", states=inputs if comes_back_with_its_inputs else None)
    assert "Thrudd attacks Pee-Wee, 8 v 8" in tab.tap(5, 9)["say"]


def test_an_exchange_that_is_undone_elsewhere_leaves_the_dice_as_undo_here_would():
    here, elsewhere = monkey.furnished("fight"), monkey.furnished("fight")
    for tab in (here, elsewhere):
        tab.tap(*INITIATIVE, 11)
    inputs = elsewhere.states
    elsewhere.open("party")
    for tab in (here, elsewhere):
        tab.undo(), tab.undo()
    elsewhere.open("fight", states=inputs)
    assert elsewhere.view().text == here.view().text


def test_a_die_in_hand_is_dropped_when_its_pairing_is_no_longer_next():
    tab = three_against_two()
    tab.tap(*A_TURN, 11)
    other = Tab("party", storage=tab.storage)
    for boxes in (15, 0):
        other.act("party", f"sheet:{tab.key('characters', 'Bo')}/editor/set", "wounds", boxes)
        tab.send()
    assert "Tap Bo’s dice total:" in tab.view().text
