"""When a backup is asked for, and the screen on which it is made."""

import pytest

from tests.storage.devices import (
    wound,
)


def test_a_backup_is_asked_for_only_once_there_is_an_evening_to_lose(referee):
    def is_asked():
        referee.open("party")
        return "Back up" in referee.view("bar").text + referee.view("party").text

    referee.days = 5
    assert not is_asked()
    referee.export()
    referee.tap("Yes, I have the file")
    for boxes in range(30):
        wound(referee, "Ann", boxes % 2 + 1)
    assert not is_asked()
    referee.days = 5.2
    assert is_asked()


@pytest.mark.parametrize("address", ["backup", "campaigns"])
def test_backups_and_campaigns_are_one_screen_at_both_addresses(referee, address):
    referee.open(address)
    assert referee.view().buttons("Export") and referee.view().buttons("Make a copy")
    (current,) = referee.view().having("aria-current")
    assert current["text"] == "Campaigns My campaign"
