"""House rules and switches in links, files and other campaigns."""

import json
import random
from urllib.parse import urlsplit

import pytest

from jteam.rulings import SWITCHES
from site_plugins import load_games
from tests import monkey
from tests.monkey import NAME
from tests.screens.house import answer, geared, offered, with_every_kind
from tests.storage.devices import device, link, offer, take
from tests.tab import Tab


@pytest.mark.parametrize(
    ("name", "seat"),
    [
        ("check", "Saved character"),
        ("contest", "Side B"),
        ("attack", "Saved attacker"),
        ("attack", "Saved defender"),
        ("duel", "Side A"),
        ("modifier", "Saved character"),
        ("fair", "Saved character"),
    ],
)
def test_a_link_carries_its_named_modifiers_to_a_reader_who_has_none_or_others(name, seat):
    tab = geared("A;b & c -2", "Rifle +1 attack", "Vest +1 defence", "Boots +1 Physical")
    offered(tab, "janus", "Darkness -3")
    tab.open(name)
    tab.choose(seat, "Thrudd")
    before = tab.view().results
    tab.tap("Darkness, −3")
    query = urlsplit(tab.tap("Copy link")["copy"]).query
    for reader in (Tab(name), with_every_kind()):
        reader.open(name, query=query)
        assert reader.view().results == tab.view().results != before
        assert "A,b & c, −2" in reader.view().text


def test_a_links_bad_modifier_is_refused_and_can_be_left_out():
    tab = Tab("check", query="check.house=Rifle")
    assert (tab.view().errors, tab.view().results) == (["house"], {})
    tab.tap("Leave them out")
    assert "chance" in tab.view().results


def test_a_link_cannot_lean_on_the_tables_complication():
    tab = with_every_kind()
    tab.open("complication")
    assert "cannot carry Fined" in tab.tap("Fined (house rule)", "Copy link")["say"]


@pytest.mark.parametrize("name", sorted(load_games.calculators()))
def test_a_link_has_the_switches_that_its_answer_needs(name):
    """Under any switches of the reader's it gives the sender's results, and asks of no others."""
    tab, chooser = Tab(name, *["switch-" + switch for switch in SWITCHES]), random.Random(name)
    for seed in range(8):
        for switch, settings in SWITCHES.items():
            tab.act("switch-" + switch, "set", "setting", chooser.choice(settings))
        monkey.play(tab, name, seed, 2)
        query = urlsplit(tab.act(name, "copy")["copy"]).query
        asked = [switch for switch in SWITCHES if f"ruling.{switch}=" in query]
        assert set(asked) <= set(load_games.catalogue().calculator(name).switches)
        own = "&".join(
            f"ruling.{s}={chooser.choice(SWITCHES[s])}" for s in SWITCHES if s not in asked
        )
        assert Tab(name, query=f"{own}&{query}").view().results == tab.view().results


@pytest.mark.parametrize(
    ("query", "asked"),
    [
        ("modifier.stats=3 Mental, 2 Social, 1 Broad&modifier.call=Mental", []),
        (
            "modifier.stats=3 Mental, 2 Social, 1 Focused&modifier.call=Physical,Ranged",
            ["rounding"],
        ),
        ("sleep.hours=8", []),
        ("sleep.hours=4.5", ["sleep_rounding"]),
    ],
)
def test_a_switch_that_changes_nothing_is_left_out_of_a_link(query, asked):
    copied = Tab(query.partition(".")[0], query=query).tap("Copy link")["copy"]
    assert [switch for switch in SWITCHES if f"ruling.{switch}=" in copied] == asked


@pytest.mark.parametrize("is_link", [True, False])
def test_one_games_rules_go_by_link_or_file_with_a_preview_and_can_be_undone(is_link):
    source, target = with_every_kind(), monkey.furnished("janus-house")
    source.open("janus-house")
    text = (
        source.tap("Share")["sharing"]["whole"]
        if is_link
        else source.tap("Save as a file")["download"]["text"]
    )
    assert not [word for word in ("Haggle", "Thrudd", "Friday") if word in text]
    before = target.save
    target.receive(json.loads(text), is_link)
    assert "New. House call: Drive. Technical and Physical." in target.view().text
    assert ("Replace the old ones" in target.view().text, target.save) == (True, before)
    target.tap("Take these rules")
    assert (len(target.save["house"]), target.save["rulings"]) == (4, {"short_sleep": "replaces"})
    target.receive(json.loads(text), is_link)
    assert "already has all these house rules" in target.view().text
    target.undo()
    assert target.save == before


@pytest.mark.parametrize(
    "flaw", [{"kind": "spell"}, {"amount": 99}, {"game": "chess"}, {"extra": 1}]
)
def test_a_damaged_rule_is_refused_whole(flaw):
    source, target = with_every_kind(), device("other")
    source.open("janus-house")
    sent = json.loads(source.tap("Share")["sharing"]["whole"])
    sent["house"]["b7d2e01f6c34"] |= flaw
    target.receive(sent, is_link=True)
    assert (target.view().errors, target.storage.texts) == (["import.0"], {})


def test_they_are_copied_to_another_campaign_after_a_preview():
    tab = with_every_kind()
    tab.open("campaigns")
    tab.type("Name of a new campaign", "Second")
    tab.act("campaigns", "create")
    tab.tap("Open Friday’s table")
    tab.open("spacecrew-house")
    tab.tap("Copy to another campaign")
    assert "New. House move: Haggle. When you argue" in tab.view().text
    tab.tap("Copy them there")
    tab.open("campaigns")
    tab.tap("Open Second")
    assert sorted(rule["name"] for rule in tab.save["house"].values()) == ["Fined", "Haggle"]
    tab.undo()
    assert tab.save["house"] == {}


def test_they_travel_in_the_players_link_and_gear_with_its_sheet():
    source, player = with_every_kind(), device("player")
    player.receive(link(source, "campaigns", ""), is_link=True)
    take(player)
    assert (player.save["house"], player.sheet(NAME)["gear"]) == (
        source.save["house"],
        source.sheet(NAME)["gear"],
    )


def test_two_copies_tell_their_answers_and_gear_apart():
    first, second = geared("Rifle +1"), device("second")
    offer(first, second), take(second)
    for tab, text in ((first, "Mine"), (second, "Yours")):
        answer(tab, "janus", "tie", text)
    first.open("party")
    first.tap("In use")
    told = offer(first, second)
    assert "House rule, tie: “Yours” here, “Mine” in the import" in told
    assert "Thrudd: gear Rifle, +1 → Rifle, +1 (put away)" in told
