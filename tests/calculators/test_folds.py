"""A calculator's fold, its examples and its sentences, and the sample crew."""

import pytest

from jteam import limits
from tests import monkey
from tests.tab import Tab


def is_open(tab):
    (fold,) = [e for e in tab.view().having("data-do") if e["data-do"] == "fold|more|yes"]
    return fold["aria-expanded"] == "true"


@pytest.mark.parametrize(
    ("query", "opened"),
    [
        ("", False),
        ("check.modifier=2", False),
        ("check.boxcars=unusual", True),
        ("check.dice=13", True),
        ("modifier.stats=3 Mental, 2 Social, 1 Broad&modifier.call=Mental&modifier.xp=6", True),
        ("duel.a=1&duel.wounds_b=4", True),
        ("rest.minutes=45", True),
    ],
)
def test_a_link_that_fills_a_folded_field_unfolds_it(query, opened):
    assert is_open(Tab(query.partition(".")[0] or "check", query=query)) == opened


def test_a_copied_link_does_not_unfold_what_was_not_used():
    link = Tab("modifier").tap("Copy link")["copy"]
    copy = Tab("modifier", query=link.partition("?")[2].partition("#")[0])
    assert (is_open(copy), copy.view().results) == (False, {"modifier": "3"})


def test_a_refusal_is_never_folded_away():
    tab = Tab("modifier")
    tab.type("Skill xp", "x")
    tab.act("modifier", "fold", "more", "yes")
    assert is_open(tab)


def test_an_example_leaves_the_seat_and_logs_no_roll():
    tab = monkey.furnished("check")
    tab.choose("Saved character", "Thrudd")
    logged = len(tab.log)
    reply = tab.act("check", "try", "check.modifier", "+1", "check.dice", "3,4")
    assert (reply["say"], len(tab.log)) == ("Check: Success, 8 against Medium 8+", logged)


def test_an_example_unfolds_what_is_not_on_show():
    tab = Tab("check")
    tab.act("check", "try", "check.dice", "3,4")
    assert not is_open(tab)
    tab.act("check", "try", "check.dice", "6,6", "check.boxcars", "unusual")
    assert is_open(tab)


def test_boxcars_bring_the_sgs_choice_out_of_the_fold():
    tab = Tab("check")
    tab.tap(12)
    assert tab.markup["check"].index("On boxcars") < tab.markup["check"].index("widget-foot")


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        (
            "sleep.hours=5",
            "No penalty afterwardsYou need 6 hours and fall 1 hour short, which adds 1 level."
            " You wake with 1 long-term level.",
        ),
        (
            "sleep.hours=9&sleep.long=2",
            "You need 8 hours and get them. You wake with no long-term levels.",
        ),
        (
            "rest.short=1&rest.minutes=1",
            "A rest of 1 min recovers nothing, which leaves 1 short-term level"
            " and no long-term levels.",
        ),
        (
            "healing.harm=1&healing.jaded=1",
            "1 credit to payHarm heals in 1 day. Jaded heals with 1 day of service.",
        ),
        (
            "complication.crew=1&complication.picks=harm&complication.share.0.0=2&complication.share.0.1=2",
            "You take 2 harm. Crewmate 1 takes 2 harm.",
        ),
        ("wounds.boxes=1", "Wounded: −1 on every rollWith 1 box marked, 1 row is full."),
    ],
)
def test_an_answer_is_a_sentence(query, sentence):
    assert sentence in Tab(query.partition(".")[0], query=query).view().text


def test_a_fraction_is_given_only_if_it_is_easy_to_take_in():
    assert "7 in 12" in Tab("check").view().text
    assert "15,552" not in Tab("attack").view().text


def test_a_working_puts_the_poles_under_stats_and_not_under_the_dice():
    tab = monkey.furnished("check")
    tab.choose("Saved character", "Thrudd")
    tab.tap(7)
    lines = [e["text"] for e in tab.view().elements if e["tag"] == "dt"]
    assert lines[:3] == ["Dice", "Stats: 7 ÷ 2, rounded down", "Physical"]


def campaigns(tab):
    return sorted(about["name"] for about in tab.storage.under("index/about/").values())


class TestTheSampleCrew:
    def test_it_is_one_tap_from_a_move(self):
        tab = Tab("sample")
        assert tab.tap("Play with this crew")["go_to_page"].endswith("/play/crew/")
        tab.open("crew")
        tab.tap(8)
        assert tab.log[-1]["lines"] == ["You do it.", "Dice 8, Cool +2 = 10"]

    def test_it_leaves_the_readers_campaign_alone_and_is_made_once(self):
        tab = monkey.furnished("sample")
        own, before = tab.campaign, tab.save
        tab.tap("Play with this crew")
        tab.open("campaigns")
        tab.tap("Open My campaign")
        assert (tab.campaign, tab.save) == (own, before)
        tab.open("sample")
        tab.tap("Play with this crew", "Play with this crew")
        assert (campaigns(tab), len(tab.save["crew"])) == (["My campaign", "Sample crew"], 6)

    def test_it_keeps_the_readers_switches(self):
        tab = monkey.furnished("switch-docking_stat")
        tab.choose("Cool")
        tab.open("sample")
        assert "Campaigns" in tab.tap("Play with this crew")["toast"]
        assert (tab.save["name"], tab.save["rulings"]["docking_stat"]) == ("Sample crew", "cool")

    def test_it_is_refused_when_there_is_no_room(self, monkeypatch):
        monkeypatch.setattr(limits, "CAMPAIGNS", 1)
        tab = monkey.furnished("sample")
        assert "go_to_page" not in tab.tap("Play with this crew")
        assert "Delete one first" in tab.view().text
