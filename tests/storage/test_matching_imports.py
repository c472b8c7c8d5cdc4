"""Which sheet or campaign an import is taken for: copies, deletions and namesakes."""

import pytest

from tests.storage.devices import (
    FRIDAY,
    device,
    offer,
    questions,
    recap,
    send,
    share,
    take,
    wound,
)
from tests.storage.test_campaigns import create
from tests.storage.test_tabs import add, names


def test_play_in_a_copy_does_not_reach_the_original(referee, anns_player):
    original = referee.campaign
    referee.open("campaigns")
    referee.tap("Make a copy", "Open My campaign 2")
    wound(referee, "Ann", 9)
    share(referee, anns_player, "Ann")
    anns_player.tap("Add to this device")
    referee.open("campaigns")
    referee.tap("Open My campaign")
    send(anns_player, "character", referee)
    take(referee)
    assert (referee.campaign != original, referee.sheet("Ann")["wounds"]) == (True, 9)
    for tab in (referee, anns_player):
        (document,) = tab.storage.under(f"live/{original}/save/").values()
        assert {sheet["wounds"] for sheet in document["characters"].values()} == {0}


def test_an_old_link_says_that_it_brings_back_a_deleted_sheet(referee, anns_player):
    wound(referee, "Bo", 1)
    referee.act("party", "sheet_actions/delete", referee.key("characters", "Ann"))
    add(referee, "Ann")
    new_ann = referee.key("characters", "Ann")
    anns_player.tap("Wound box 5")
    send(anns_player, "character", referee)
    assert "You deleted this character from My campaign." in referee.view().text
    referee.tap("Bring the sheet back")
    assert (names(referee), referee.save["characters"][new_ann]["wounds"]) == (
        ["Ann", "Ann", "Bo"],
        0,
    )


@pytest.mark.parametrize(
    ("answer", "wounds"), [("Keep mine: 5", 5), ("Take theirs: 2", 2), ("Add both: 7", 7)]
)
def test_a_sheet_that_comes_back_asks_about_counts_that_both_sides_changed(
    referee, anns_player, answer, wounds
):
    anns_player.tap("Wound box 2")
    wound(referee, "Ann", 5)
    referee.act("party", "sheet_actions/delete", referee.key("characters", "Ann"))
    send(anns_player, "character", referee)
    asked = "Ann: wounds started at 0. This device added 5, and the other device added 2."
    assert asked in questions(referee)
    assert referee.tap("Bring the sheet back")["say"] == "Choose one of these first."
    referee.choose(answer)
    referee.tap("Bring the sheet back")
    assert referee.sheet("Ann")["wounds"] == wounds


def test_a_different_sheet_of_the_same_name_is_never_overwritten_unasked(referee):
    stranger = device("stranger", "party")
    add(stranger, "Ann")
    wound(stranger, "Ann", 5)
    send(stranger, "character", referee)
    assert take(referee)["say"] == "Choose one of these first."
    referee.tap("Keep both")
    wound(stranger, "Ann", 6)
    send(stranger, "character", referee)
    take(referee)
    assert sorted(sheet["wounds"] for sheet in referee.save["characters"].values()) == [0, 0, 6]


def test_a_namesakes_play_is_recapped_once(referee):
    other = device("other", "party")
    add(other, "Ann")
    wound(other, "Ann", 2)
    send(other, "character", referee, other.key("characters", "Ann"))
    referee.tap("Replace")
    assert recap(referee) == {FRIDAY: ["Ann: wounds 0 → 2"]}


@pytest.mark.parametrize("days_later", [0, 40])
@pytest.mark.parametrize("wanted", [False, True])
def test_a_deleted_campaign_is_left_out_of_an_import_unless_it_is_wanted(
    referee, wanted, days_later
):
    create(referee, "Tuesday")
    backup = referee.export()
    referee.open("campaigns")
    referee.tap("Delete", "Delete Tuesday")
    referee.days = days_later
    referee.open("backup")
    referee.receive(backup)
    assert "You deleted" in referee.view().text
    if wanted:
        referee.choose("Import Tuesday")
    take(referee)
    assert bool(referee.view().buttons("Open Tuesday")) == wanted


def test_any_campaign_in_a_backup_can_be_left_out(referee):
    create(referee, "Tuesday")
    other = device("other")
    offer(referee, other)
    other.choose("Import Tuesday")
    take(other)
    assert (other.save["name"], len(other.storage.under("index/about/"))) == ("My campaign", 1)
