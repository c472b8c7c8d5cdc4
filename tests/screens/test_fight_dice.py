"""The ways in which a table can roll a fight: whose dice are real, and in what order."""

import itertools

import pytest

from jteam import dice
from tests import monkey
from tests.screens.test_screens import mark
from tests.tab import Tab

SITE_ROLLS = "Site rolls for opponents"
PAIRINGS = ["Ann v Rat 1", "Bo v Rat 2", "Cy v Rat 3", "Di v Rat 1"]


@pytest.fixture
def sixes(monkeypatch):
    """The site's dice always show 2 and 4, so that a tapped 7 never ties for the initiative."""
    monkeypatch.setattr(dice, "seeded", lambda _: itertools.cycle([2, 4]).__next__)


def four_against_three():
    """Everyone rolls at +0, and the table uses real dice."""
    tab = Tab("party", "fight", real_dice=True)
    for name in ("Ann", "Bo", "Cy", "Di"):
        tab.fill("party", name=name, stats="3 Ranged, 2 Physical, 1 Broad")
        tab.act("party", "add")
    tab.at("fight").type("Opponents", "Rat x3")
    tab.tap("Start the fight")
    return tab


def texts(tab, style):
    return [e["text"] for e in tab.view().having("class") if style in e["class"].split()]


def next_roll(tab):
    return texts(tab, "next")[0]


def play_round_one(tab, totals):
    """Tap these totals in turn until round one is over, and return the prompt before each tap."""
    prompts = []
    unending = itertools.cycle(totals)
    while next_roll(tab).startswith("Round 1"):
        prompts += texts(tab, "prompt")
        tab.tap(next(unending))
    return prompts


def blows_logged(tab):
    titles = [entry["title"] for entry in tab.log]
    return [title for title in titles if " attacks " in title or " counters " in title]


class TestTapsForRoundOneOfFourAgainstThree:
    def test_on_screen_dice_take_one(self):
        tab = four_against_three()
        tab.browser["real_dice"] = False
        tab.tap("Roll the round")
        assert (next_roll(tab)[:7], len(blows_logged(tab))) == ("Round 2", 8)

    def test_real_dice_for_everyone_take_twenty_four(self):
        tab = four_against_three()
        assert (len(play_round_one(tab, [7, 6])), len(blows_logged(tab))) == (24, 8)

    @pytest.mark.usefixtures("sixes")
    def test_real_dice_for_the_players_take_twelve(self):
        tab = four_against_three()
        tab.choose(SITE_ROLLS)
        prompts = play_round_one(tab, [7])
        names = ["Ann"] * 3 + ["Bo"] * 3 + ["Cy"] * 3 + ["Di"] * 3
        assert prompts == [f"Tap {name}’s dice total:" for name in names]
        assert (len(prompts), len(blows_logged(tab))) == (12, 8)


@pytest.mark.usefixtures("sixes")
class TestTheSiteRollsForOpponents:
    def test_the_players_dice_go_to_the_player_whoever_attacks(self):
        tab = four_against_three()
        tab.choose(SITE_ROLLS)
        tab.tap(3, 4, 11)
        assert blows_logged(tab) == [
            "Rat 1 attacks Ann, 6 v 4: 1 box",
            "Ann counters Rat 1, 10 v 6: 2 boxes",
        ]

    def test_a_players_boxcars_wait_for_their_extra_die(self):
        tab = four_against_three()
        tab.choose(SITE_ROLLS)
        tab.tap(12)
        assert texts(tab, "prompt") == ["Boxcars! Now Ann’s extra die:"]
        assert "Initiative, 15 v 6: Ann goes first" in tab.tap(3)["say"]

    def test_the_sites_own_boxcars_need_no_tap(self, monkeypatch):
        tab = four_against_three()
        tab.choose(SITE_ROLLS)
        monkeypatch.setattr(dice, "seeded", lambda _: lambda: 6)
        assert "Initiative, 7 v 18: Rat 1 goes first" in tab.tap(7)["say"]

    def test_the_choice_outlasts_the_fight_and_reaches_another_tab(self):
        tab = four_against_three()
        tab.choose(SITE_ROLLS)
        tab.tap("End the fight")
        tab.type("Opponents", "Bear")
        tab.tap("Start the fight")
        other = Tab("fight", storage=tab.storage)
        assert "Initiative, 7 v 6" in other.tap(7)["say"]
        other.choose(SITE_ROLLS)
        tab.send()
        assert tab.tap(7)["say"] == "Tap Bear’s dice total:"

    def test_a_die_in_hand_is_dropped_when_the_choice_changes(self):
        tab = four_against_three()
        tab.tap(9)
        tab.choose(SITE_ROLLS)
        assert "Initiative, 4 v 6" in tab.tap(4)["say"]

    def test_undo_takes_back_one_roll(self):
        tab = four_against_three()
        tab.choose(SITE_ROLLS)
        tab.tap(7, 11)
        tab.undo()
        assert next_roll(tab) == "Round 1: Ann attacks Rat 1"
        assert tab.sheet("Rat 1", "fighters")["wounds"] == 0


class TestAnyOrder:
    def test_each_pairing_has_one_turn_and_the_next_round_starts_from_the_top(self):
        tab = four_against_three()
        for place in (3, 1, 2):
            tab.choose("Other pairing", PAIRINGS[place])
            tab.tap(7, 6, 5, 9, 5, 9)
            assert PAIRINGS[place] not in tab.view().text.partition("Other pairing")[2]
        assert "Other pairing" not in tab.view().text
        tab.tap(7, 6, 5, 9, 5, 9)
        assert [blow.split()[0] for blow in blows_logged(tab)[::2]] == ["Di", "Bo", "Cy", "Ann"]
        assert next_roll(tab) == "Round 2: Ann attacks Rat 1"

    def test_a_choice_ends_with_its_round(self):
        tab = four_against_three()
        tab.choose("Other pairing", "Cy v Rat 3")
        tab.tap("Roll the round")
        assert "Cy" in blows_logged(tab)[0]
        assert tab.view().value("Other pairing") == "Ann v Rat 1"

    def test_a_counterattack_that_was_left_waiting_comes_next(self):
        tab = four_against_three()
        tab.choose("Other pairing", "Cy v Rat 3")
        tab.tap(7, 6, 5, 9)
        tab.choose("Other pairing", "Bo v Rat 2")
        tab.tap(7, 6, 5, 9, 5, 9)
        assert next_roll(tab) == "Round 1: Rat 3 counters Cy"

    def test_the_choice_survives_a_reload_and_undo_returns_to_the_die_in_hand(self):
        tab = four_against_three()
        tab.tap(9)
        tab.choose("Other pairing", "Di v Rat 1")
        assert texts(tab.reload(), "prompt") == ["Tap Di’s dice total:"]
        assert tab.undo()["toast"] == "Undid: Turn to Di v Rat 1"
        assert "Initiative, 9 v 4: Ann goes first" in tab.tap(4)["say"]

    def test_a_pairing_that_has_rolled_is_refused(self):
        tab = four_against_three()
        key = tab.view().options("Other pairing")["Ann v Rat 1"]["value"]
        tab.tap(7, 6, 5, 9, 5, 9)
        said = tab.act("fight", "dock/order/set", "next_pairing", key)["say"]
        assert said == "Those two have no roll left to make in this round."


def test_the_pad_shows_both_fighters_and_the_last_blow_and_never_scrolls_away():
    tab = four_against_three()
    assert "reveal" not in tab.tap(7, 6, 10, 6)
    assert texts(tab, "roller") == ["Rat 1 −1 2 boxes (−1) ", "Ann +0 Unhurt "]
    assert texts(tab, "last-blow") == [
        "106Ann attacks Rat 1, 10 v 6: 2 boxes. Rat 1 now has 2 boxes (−1)."
    ]


class TestCopyThisRound:
    def test_gives_a_line_for_each_pairing_and_each_side(self):
        tab = four_against_three()
        assert tab.view().buttons("Copy this round") == []
        play_round_one(tab, [9, 6, 9, 6, 8, 7])
        assert tab.tap("Copy this round")["copy"].split("\n") == [
            "Round 1",
            "Ann attacks Rat 1, 9 v 6: 2 boxes. Rat 1 counters Ann, 7 v 7: no damage.",
            "Bo attacks Rat 2, 9 v 6: 2 boxes. Rat 2 counters Bo, 7 v 7: no damage.",
            "Cy attacks Rat 3, 9 v 6: 2 boxes. Rat 3 counters Cy, 7 v 7: no damage.",
            "Di attacks Rat 1, 9 v 5: 2 boxes. Rat 1 counters Di, 6 v 7: no damage.",
            "Players. Ann: Unhurt. Bo: Unhurt. Cy: Unhurt. Di: Unhurt.",
            "Opponents. Rat 1: 4 boxes (−2). Rat 2: 2 boxes (−1). Rat 3: 2 boxes (−1).",
        ]

    def test_leaves_out_the_round_before(self):
        tab = four_against_three()
        play_round_one(tab, [7, 6, 5, 9, 5, 9])
        tab.tap(5, 9)
        lines = tab.tap("Copy this round")["copy"].split("\n")
        assert lines[:-2] == ["Round 2, so far", "Ann attacks Rat 1, 5 v 9: no damage."]

    def test_says_who_has_won(self):
        tab = monkey.furnished("fight")
        tab.tap("Zoë…’s wounds…", "Leave the fight")
        mark(tab, "Pee-Wee", 14)
        tab.tap(6, 7, 9, 9)
        copied = tab.tap("Copy this round")["copy"]
        assert copied.endswith("(Incapacitated).\nOpponents. Thrudd: Unhurt.\nThe opponents win.")


def test_the_pad_and_the_copied_round_say_who_has_given_up():
    tab = four_against_three()
    tab.tap("Rat 1’s wounds…")
    key = tab.key("fighters", "Rat 1")
    tab.act("fight", f"fighter:{key}/editor/set", "gives_up", "-2")
    tab.tap(7, 6, 11, 4)
    assert texts(tab, "last-blow")[0].endswith("Rat 1 now has 3 boxes (−2). Rat 1 gives up.")
    assert "Rat 1: 3 boxes (−2), and has given up." in tab.tap("Copy this round")["copy"]
