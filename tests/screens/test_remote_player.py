"""Attack, Defend and Initiative on a player's own page."""

import json

import pytest

from tests import monkey
from tests.monkey import NAME
from tests.screens.test_player_pages import shared_to


def players_page(name="Pee-Wee", referee=None):
    tab = shared_to("character", referee or monkey.furnished("party"), "party", name)
    tab.browser["real_dice"] = True
    return tab


def offered(tab):
    actions = tab.view().having("data-do")
    return [each["text"] for each in actions if each["data-do"].startswith("fight_rolls/roll|")]


@pytest.mark.parametrize(
    ("button", "title"), [("Attack", "Attack"), ("Defend", "Defence"), ("Initiative", "Initiative")]
)
def test_each_roll_gives_a_total_for_chat_and_changes_no_sheet(button, title):
    tab = players_page()
    before = tab.save
    tab.tap(button + " −1", 9)
    assert tab.reload().tap("Copy for chat")["copy"] == (
        f"Pee-Wee: {title} 8. Physical, In Close. Dice 9, Stats −1 = 8."
    )
    assert (tab.save, tab.log[-1]["title"]) == (before, f"Pee-Wee: {title} 8")


def test_on_screen_dice_take_one_tap():
    tab = players_page()
    tab.browser["real_dice"] = False
    assert tab.tap("Attack −1")["rolled"]
    assert (
        tab.log[-1]["title"].replace("−", "-") == "Pee-Wee: Attack " + tab.view().results["total"]
    )


def test_boxcars_always_earn_their_extra_die():
    tab = players_page()
    assert tab.tap("Defend −1", 12, 4)["say"] == "Pee-Wee: Defence 15"


def test_the_modifiers_are_those_of_the_referees_fight():
    referee = monkey.furnished("fight")
    referee.tap(f"{NAME}’s call…", "Ranged", "Technical", "Defends differently")
    key = referee.key("characters", NAME)
    referee.act("fight", f"fighter:{key}/stance:defence/set", "call", "Ranged")
    referee.act("fight", f"fighter:{key}/editor/set", "wounds", "3")
    assert "Ranged, Technical; defends Ranged  +0/+1" in referee.view().text
    assert offered(players_page(NAME, referee)) == ["Attack +0", "Defend +1", "Initiative +0"]


def test_wounds_fatigue_and_gear_count_and_a_bonus_counts_once():
    tab = players_page()
    tab.tap("Wound box 3…", "Fatigue level 2…", "Gear…")
    tab.type("New gear", "Sword +2/+1")
    tab.tap("Add gear", "Bonus or penalty: more")
    assert offered(tab) == ["Attack −1", "Defend −2", "Initiative −1"]
    assert tab.tap("Attack −1", 7)["say"] == "Pee-Wee: Attack 6"
    assert offered(tab) == ["Attack −2", "Defend −3", "Initiative −2"]


def test_a_player_changes_their_call_without_starting_a_fight_and_the_referee_gets_it():
    referee = monkey.furnished("party")
    tab = players_page(NAME, referee)
    tab.tap("You fight with Physical, In Close", "Ranged", "Technical")
    assert (offered(tab)[0], tab.save["fighters"]) == ("Attack +2", {})
    tab.tap("Attack +2", 7)
    referee.open("party")
    tab.tap("Send to the referee")
    referee.receive(json.loads(tab.send()["sharing"]["whole"]), is_link=True)
    referee.tap("Update")
    assert referee.sheet(NAME)["usual"]["attack"]["call"] == "Ranged, Technical"
    assert f"{NAME}: Attack 9" in [entry["title"] for entry in referee.log]


def test_copy_for_chat_follows_the_latest_roll_of_either_kind_and_undo():
    tab = players_page()

    def copied():
        return tab.tap("Copy for chat")["copy"].partition(".")[0]

    tab.tap("+3 Mental ", 7, "Attack −1", 7)
    assert copied() == "Pee-Wee: Attack 6"
    tab.tap("+3 Mental ", 7)
    assert copied() == "Pee-Wee: Success, 10"
    tab.undo()
    tab.tap("Cancel")
    assert copied() == "Pee-Wee: Attack 6"


def test_someone_incapacitated_is_offered_no_roll():
    tab = players_page()
    tab.tap("Attack −1", "Wound box 15…")
    assert (offered(tab), tab.view().buttons(7)) == ([], [])
