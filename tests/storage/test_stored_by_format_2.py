"""What two phones stored in format 2 still opens, undoes and merges."""

import json

import pytest

from tests.storage import frozen
from tests.storage.devices import (
    device,
    send,
    share,
    take,
    wound,
)
from tests.storage.test_tabs import names


@pytest.fixture
def stored():
    return json.loads((frozen.FIXTURES / "storage-v2.json").read_text(encoding="utf-8"))


def opened(stored, name, screen):
    tab = device(name, screen)
    tab.storage.commit({key: json.dumps(value) for key, value in stored[name].items()})
    tab.when, tab.days = "2027-01-22 21:00", 8
    return tab.reload()


def test_every_step_can_still_be_undone_and_redone(stored):
    tab = opened(stored, "referee", "crew")
    assert "Who gets the pay for Mara’s job?" in tab.view().text
    said = [tab.undo()["toast"] for _ in range(3)]
    assert [text.startswith("Undid") for text in said] == [True] * 3
    assert (names(tab), tab.sheet("Ann")["wounds"]) == (["Ann", "Bo"], 0)
    for _ in range(3):
        tab.redo()
    assert (names(tab), tab.save["ship"]["unpaid"]) == (["Ann"], [tab.key("crew", "Mara")])


def test_a_restore_point_opens_and_its_link_can_be_taken_again(stored):
    tab = opened(stored, "referee", "campaigns")
    tab.tap("Restore …")
    assert tab.sheet("Ann")["wounds"] == 0
    tab.receive(stored["link_to_referee"], is_link=True)
    take(tab)
    assert tab.sheet("Ann")["wounds"] == 2


def test_the_two_phones_go_on_and_can_add_both(stored):
    referee, player = (
        opened(stored, "referee", "party"),
        opened(stored, "player", "character"),
    )
    wound(referee, "Ann", 3)
    player.tap("Wound box 4")
    send(player, "character", referee)
    referee.choose("Add both: 5")
    take(referee)
    share(referee, player, "Ann")
    take(player)
    assert (player.sheet("Ann")["wounds"], len(player.storage.under("index/about/"))) == (5, 1)


def test_a_link_opens_on_a_new_device(stored):
    tab = device("new", "character")
    tab.receive(stored["link_to_player"], is_link=True)
    tab.tap("Add to this device")
    assert tab.save["characters"] == stored["link_to_player"]["characters"]
