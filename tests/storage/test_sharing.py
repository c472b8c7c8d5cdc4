"""Links that carry a sheet, or all the players' sheets."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import monkey
from tests.storage import frozen
from tests.storage.devices import device, link, take, wound
from tests.storage.test_campaigns import create
from tests.storage.test_tabs import add, names


@pytest.mark.parametrize(("screen", "name"), [("party", "Thrudd"), ("crew", "Mara")])
def test_a_shared_sheet_updates_in_either_direction(screen, name):
    referee, player = monkey.furnished(screen), device("player", screen)
    collection = {"party": "characters"}.get(screen, screen)
    player.receive(link(referee, screen, name), is_link=True)
    player.tap("Add to this device")
    assert player.key(collection, name) == referee.key(collection, name)
    for giver, taker, notes in (
        (referee, player, "A"),
        (player, referee, "B"),
        (referee, player, "C"),
    ):
        link(giver, screen, name)
        giver.type("Notes", notes)
        taker.receive(link(giver, screen, name, notes=True), is_link=True)
        assert f"→ “{notes}”" in taker.view().text
        taker.tap("Update")
        assert taker.sheet(name, collection)["notes"] == notes
    assert (len(player.save[collection]), len(referee.save[collection])) == (1, 3)


def test_a_code_without_the_notes_does_not_erase_them():
    referee, player = monkey.furnished("party"), device("player", "party")
    link(referee, "party", "Thrudd")
    referee.type("Notes", "Limps.")
    player.receive(link(referee, "party", "Thrudd", notes=True), is_link=True)
    player.tap("Add to this device")
    wound(referee, "Thrudd", 2)
    player.receive(link(referee, "party", "Thrudd", "brief"), is_link=True)
    player.tap("Update")
    assert (player.sheet("Thrudd")["wounds"], player.sheet("Thrudd")["notes"]) == (2, "Limps.")


def test_a_sheets_link_finds_the_campaign_that_has_it(pair):
    first, second = pair
    wound(second, "Thrudd", 2)
    create(first, "Tuesday")
    first.receive(link(second, "party", "Thrudd"), is_link=True)
    assert "You have this character in My campaign." in first.view().text
    first.tap("Update")
    assert first.save == second.save


@pytest.mark.parametrize(("collection", "count"), [("characters", "wounds"), ("crew", "harm")])
def test_a_link_of_version_1_opens_and_asks_before_it_doubles(collection, count):
    sheet, tab = next(iter(frozen.save(1)[collection].values())), device("one", "party")
    tab.receive({"format": "jteam", "version": 1, collection: sheet}, is_link=True)
    tab.tap("Add to this device")
    assert list(tab.save[collection].values()) == [sheet | {"order": 1}]
    tab.receive({"format": "jteam", "version": 1, collection: sheet | {count: 4}}, is_link=True)
    assert take(tab)["say"] == "Choose one of these first."
    tab.tap("Keep both")
    assert [each[count] for each in tab.save[collection].values()] == [sheet[count], 4]


def test_the_players_link_has_nothing_of_the_referees():
    referee, player = monkey.furnished("party"), device("player")
    for name in ("Pee-Wee", "Thrudd"):
        link(referee, "party", name)
        referee.type("Notes", "A secret.")
    referee.open("switch-rounding")
    referee.fill("switch-rounding", setting="toward_zero")
    shared = link(referee, "campaigns", "")
    hidden = ["secret", "Thrudd", "Cook", referee.key("characters", "Thrudd"), "pairings"]
    assert [word for word in hidden if word in json.dumps(shared)] == []
    player.receive(shared, is_link=True)
    take(player)
    assert (names(player), len(player.save["crew"])) == (["Pee-Wee", monkey.NAME], 2)
    assert player.save["rulings"] == {"rounding": "toward_zero"}
    wound(player, "Pee-Wee", 3)
    before = referee.save
    referee.receive(link(player, "campaigns", ""), is_link=True)
    take(referee)
    assert referee.sheet("Pee-Wee")["notes"] == "A secret."
    assert referee.save | {"characters": before["characters"]} == before
    assert (referee.sheet("Pee-Wee")["wounds"], len(names(referee))) == (3, 3)


@settings(max_examples=30)
@given(
    st.text(min_size=1, max_size=30).filter(lambda name: name == name.strip()),
    st.text(max_size=200),
)
def test_a_shared_sheet_comes_back_exactly(name, notes):
    referee, player = device("referee", "party"), device("player", "party")
    add(referee, name)
    link(referee, "party", name)
    referee.type("Notes", notes)
    player.receive(link(referee, "party", name, notes=True), is_link=True)
    player.tap("Add to this device")
    assert player.save["characters"] == referee.save["characters"]


def test_the_players_link_joins_the_sheet_that_a_player_was_sent_first():
    referee, player = monkey.furnished("party"), device("player", "party")
    player.receive(link(referee, "party", "Pee-Wee"), is_link=True)
    player.tap("Add to this device")
    wound(player, "Pee-Wee", 3)
    player.receive(link(referee, "campaigns", ""), is_link=True)
    take(player)
    assert (player.sheet("Pee-Wee")["wounds"], len(names(player))) == (3, 2)
    assert len(player.storage.under("index/about/")) == 1


@pytest.mark.parametrize(
    ("screen", "name", "other"), [("party", "Thrudd", "Pee-Wee"), ("crew", "Mara", "Cook")]
)
def test_a_sheets_notes_go_in_its_link_only_when_asked_for_that_link(screen, name, other):
    tab = monkey.furnished(screen)
    for each in (other, name):
        link(tab, screen, each)
        assert "secret" not in json.dumps(tab.type("Notes", "A secret.")["sharing"])
    assert "A secret." in tab.choose("Include the notes")["sharing"]["whole"]
    assert "secret" not in json.dumps(tab.tap("Share", "Share")["sharing"])
    tab.choose("Include the notes")
    key = tab.key({"party": "characters"}.get(screen, screen), other)
    tab.act(screen, "fold", "open", key)
    assert "secret" not in json.dumps(tab.tap("Share")["sharing"])
