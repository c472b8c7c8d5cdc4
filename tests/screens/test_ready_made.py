"""The J Team's ready-made characters, fights and linked calls, and the random character."""

import itertools
from collections import Counter

import pytest

from jteam import dice, janus
from jteam.janus.random_stats import random_character
from tests import monkey
from tests.tab import Tab

TEAM = ["Dana", "Lindqvist", "Marge", "Moose", "Reyes", "Theo"]


def party(tab):
    return sorted(sheet["name"] for sheet in tab.save["characters"].values())


def opponents(tab):
    return sorted(each["name"] for each in tab.save["fighters"].values() if "name" in each)


def play_as(tab, name):
    tab.open("person", states={"person": {"name": name}})
    return tab.tap(f"Play as {name}")


def meet(tab, line, **options):
    tab.open("opponents-rat", states={"opponents-rat": {"foes": line, **options}})


@pytest.fixture
def team():
    tab = Tab("team")
    assert tab.tap("Play with all six")["go_to_page"].endswith("/play/party/")
    return tab


class TestPeople:
    def test_one_is_added_once_and_nobody_else_changes(self):
        tab = monkey.furnished("party")
        before = tab.save["characters"]
        assert play_as(tab, "Moose")["go_to_page"].endswith("/play/party/")
        play_as(tab, "Moose")
        after = tab.save["characters"]
        assert (len(after), after | before) == (len(before) + 1, after)
        assert tab.sheet("Moose")["stats"] == "1 Social, 2 In Close, 3 Physical, 0 Broad/Focused"

    def test_a_namesake_is_not_mistaken_for_them(self):
        tab = Tab("party")
        tab.type("Name", "Dana")
        tab.type("Stat line", "3 Physical, 2 Social, 1 Broad")
        tab.tap("Add character")
        play_as(tab, "Dana")
        assert party(tab) == ["Dana", "Dana"]

    def test_the_team_gets_a_campaign_of_its_own_once(self):
        tab = monkey.furnished("team")
        own, before = tab.campaign, tab.save
        tab.tap("Play with all six", "Play with all six")
        assert (tab.save["name"], party(tab)) == ("Ready-made team", TEAM)
        assert len(tab.storage.under("index/about/")) == 2
        tab.open("campaigns")
        tab.tap("Open My campaign")
        assert (tab.campaign, tab.save) == (own, before)


class TestFights:
    def test_one_opens_ready_to_roll(self, team):
        meet(team, "Raptor x2 +1/−1")
        assert team.tap("Start this fight…")["go_to_page"].endswith("/play/fight/")
        assert (opponents(team), len(team.save["fighters"])) == (["Raptor 1", "Raptor 2"], 8)
        team.open("fight")
        assert team.view().buttons("Roll the round…")

    def test_one_under_way_is_only_added_to(self, team):
        meet(team, "Bear +2/0")
        team.tap("Start this fight…")
        before = team.save
        meet(team, "Officer +1")
        assert not team.view().buttons("Start this fight…")
        assert "go_to_page" not in team.act("opponents-rat", "start")
        assert team.save == before
        assert "You can add them to the current one." in team.view().text
        team.tap("Add to the current fight…")
        assert opponents(team) == ["Bear", "Officer"]
        assert team.save["fighters"] | before["fighters"] == team.save["fighters"]

    def test_opponents_give_up_when_their_page_says_that_they_do(self, team):
        meet(team, "Bear +2/0", gives_up="-2")
        team.tap("Start this fight…")
        meet(team, "Dog +0", gives_up="-1")
        team.tap("Add to the current fight…")
        meet(team, "Robot +0")
        team.tap("Add to the current fight…")
        fighters = [team.sheet(name, "fighters") for name in ("Bear", "Dog", "Robot")]
        assert [fighter.get("gives_up") for fighter in fighters] == [-2, -1, None]

    def test_an_empty_party_is_sent_to_the_ready_made_characters(self):
        tab = Tab("team")
        meet(tab, "Bear +2/0")
        assert "go_to_page" not in tab.tap("Start this fight…")
        assert "Add a character first." in tab.view().text
        assert tab.view().having("href")[0]["href"].endswith("/janus/people/")


def test_the_teams_button_says_that_other_games_are_kept():
    assert "a separate campaign, so your own games are kept." in Tab("team").view().text


class TestALinkedCall:
    def test_it_is_set_up_and_changes_nothing_stored(self, team):
        before = team.save
        team.open("party", query="party.call=tech,mental&party.difficulty=Hard")
        assert "Technical, Mental Hard" in team.view().text
        assert team.save == before

    def test_with_an_empty_party_it_says_that_it_is_waiting_for_a_character(self):
        assert "Your roll" not in Tab("party").view().text
        tab = Tab("party", query="party.call=tech,mental&party.difficulty=Hard")
        assert "Your roll on Technical and Mental is ready, but" in tab.view().text
        tab.tap("Try Pee-Wee and Thrudd")
        assert "Your roll" not in tab.view().text
        tab.tap("Roll for all")
        calls = [check["call"] for check in tab.save["checks"].values()]
        assert calls == ["Technical, Mental"] * 2
        assert "Technical, Mental Hard" in tab.view().text

    def test_it_can_be_head_to_head(self, team):
        team.open("party", query="party.call=Social&party.opponent=1")
        team.tap("Roll for all")
        assert "Against someone at +1" in team.view().text
        assert len(team.save["checks"]) == 6

    @pytest.mark.parametrize(
        ("query", "cause"),
        [
            ("party.call=Fishy", "not a pole"),
            ("party.call=Social&party.difficulty=epic", "epic"),
            ("party.call=Social&party.difficulty=Hard&party.opponent=2", "only one"),
            ("party.call=Social&party.opponent=99", "30"),
            ("party.call=Social&party.dice=7", "can set only call, difficulty and opponent"),
        ],
    )
    def test_a_bad_one_is_refused_whole(self, team, query, cause):
        team.open("party", query=query)
        assert cause in team.view().text
        assert "call" not in team.states["party"]


class TestARandomCharacter:
    def test_each_is_as_likely_as_any_other(self):
        two, three, four = (1, 2), (1, 2, 3), (1, 2, 3, 4)
        throws = itertools.product(four, two, three, two, two, two)
        made = Counter(str(random_character(dice.given(faces))) for faces in throws)
        assert (len(made), set(made.values())) == (192, {1})

    def test_a_five_or_a_six_cannot_pick_among_four_pairs(self):
        stats = random_character(dice.given([5, 6, 3, 2, 4, 5, 6, 1]))
        assert stats.briefly() == "2 Social, 3 Mental, 1 Broad"

    @pytest.mark.parametrize("widget", ["builder", "party"])
    def test_the_button_fills_the_stat_line(self, widget):
        tab, seen = Tab(widget), set()
        for _ in range(5):
            tab.tap("Random character")
            seen.add(str(janus.Stats.parse(tab.view().value("Stat line"))))
        assert len(seen) > 1
