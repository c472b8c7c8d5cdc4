import json

import pytest

from tests import monkey
from tests.monkey import NAME
from tests.storage.devices import device, link
from tests.tab import Tab


def shared_to(screen, referee, console, name):
    player = device("player", screen)
    player.receive(link(referee, console, name), is_link=True)
    player.tap("Add to this device")
    return player


@pytest.mark.parametrize(
    ("console", "screen", "name"), [("party", "character", "Pee-Wee"), ("crew", "crewmate", "Mara")]
)
def test_a_sheet_goes_to_its_players_page_and_comes_back_to_the_referees(console, screen, name):
    referee = monkey.furnished(console)
    player = shared_to(screen, referee, console, name)
    assert json.loads(referee.replies[-1])["sharing"]["page"].endswith(f"/play/{screen}/")
    player.type("Notes", "Owes Bo a drink.")
    player.tap("Send to the referee")
    sent = player.choose("Include the notes")["sharing"]
    assert sent["page"].endswith(f"/play/{console}/")
    referee.receive(json.loads(sent["whole"]), is_link=True)
    assert "go_to_page" not in referee.tap("Update")
    collection = "crew" if console == "crew" else "characters"
    assert referee.sheet(name, collection)["notes"] == "Owes Bo a drink."
    (resume,) = Tab("resume", storage=player.storage).view().having("href")
    assert resume["href"].endswith(f"/play/{screen}/")


def test_a_pasted_link_leads_to_the_players_page_too():
    referee, player = monkey.furnished("party"), device("player")
    player.receive(link(referee, "party", "Pee-Wee"), is_link=True)
    key = referee.key("characters", "Pee-Wee")
    assert player.tap("Add to this device")["go_to_page"].endswith(f"/play/character/?who={key}")


@pytest.mark.parametrize(
    ("screen", "name", "hidden"), [("character", "Pee-Wee", "Thrudd"), ("crewmate", "Mara", "Cook")]
)
def test_it_has_nothing_of_the_referees_even_on_their_device(screen, name, hidden):
    tab = monkey.furnished("crew")
    tab.tap("Cook NPC…", 7)
    tab.open(screen)
    assert "Who are you playing?" in tab.view().text
    tab.tap(name)
    assert (hidden in tab.view().text, "Fight" in tab.view().text) == (False, False)


def test_a_call_is_one_tap_and_the_next_keeps_only_its_difficulty():
    tab = shared_to("character", monkey.furnished("party"), "party", NAME)
    tab.browser["real_dice"] = True
    tab.choose("Hard 10+")
    tab.tap("Bonus or penalty: more", "+4 Ranged ", 6)
    assert tab.tap("Copy for chat")["copy"] == (
        f"{NAME}: Success, 10. Ranged, against Hard 10+. Dice 6, Stats +3, Bonus +1 = 10."
    )
    tab.browser["real_dice"] = False
    tab.tap("+3 Ranged ")
    assert tab.log[-1]["lines"][0] == "Ranged, against Hard 10+"
    tab.tap("Wound box 15…")
    assert "You are incapacitated" in tab.view().text


def test_a_crewmate_shares_with_a_crew_that_is_not_on_the_device():
    tab = shared_to("crewmate", monkey.furnished("crew"), "crew", "Mara")
    tab.browser["real_dice"] = True
    tab.tap("Take a risk…", 7, "Harm", *["The rest of the crew, Harm: more…"] * 3, "Apply")
    said = tab.tap("Copy for chat")["copy"]
    assert said.startswith("Mara, Take a risk: 7–9. ")
    assert said.endswith("Mara: harm 0 → 1. The rest of the crew: 3 harm, for the MC to mark.")


def test_a_job_asks_the_crews_size_before_it_is_rolled():
    tab = shared_to("crewmate", monkey.furnished("crew"), "crew", "Mara")
    logged = len(tab.log)
    tab.tap("Lead a job…")
    assert len(tab.log) == logged
    tab.type("Others on the job", "4")
    tab.tap(6, "Pay 1 credit")
    assert (tab.view().results["total"], tab.sheet("Mara", "crew")["credit"]) == ("10", 7)
