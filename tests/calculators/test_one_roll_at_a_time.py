"""In Space Crew, a tapped modifier and the dice pad each belong to one roll."""

from urllib.parse import urlsplit

import pytest

from tests.screens.house import offered
from tests.tab import Tab

DARKNESS = "Darkness (house rule) −2"


def crew_of_three():
    """Mara, Tam and Vesna, with every stat at 0, and Darkness on offer."""
    tab = Tab("crew")
    for name in ("Mara", "Tam", "Vesna"):
        tab.type("Name", name)
        tab.tap("Add to the crew")
    offered(tab, "spacecrew", "Darkness -2")
    tab.open("crew")
    return tab


def mark(tab, name, track, points):
    tab.tap(f"{name}’s sheet…")
    tab.type(track, str(points))
    tab.tap(f"{name}’s sheet…")


def darkness_pressed(tab):
    return [chip["aria-pressed"] == "true" for chip in tab.view().buttons("Darkness…")]


def tap_darkness(tab, place):
    tab.act(tab.current, *tab.view().buttons("Darkness…")[place]["data-do"].split("|"))


def last_sum(tab):
    return tab.log[-1]["lines"][-1]


def has_a_pad(tab):
    return bool(tab.view().buttons(3) or tab.view().buttons("Roll"))


def test_a_modifier_tapped_on_one_owed_roll_counts_for_that_roll_alone():
    tab = crew_of_three()
    mark(tab, "Tam", "Harm", 5)
    mark(tab, "Vesna", "Harm", 5)
    tap_darkness(tab, 1)
    assert darkness_pressed(tab.reload()) == [False, True]
    tab.tap("Real dice for Tam’s Dying roll", 10)
    assert (last_sum(tab), darkness_pressed(tab)) == ("Dice 10, Tough +0 = 10", [True])
    tab.tap("Real dice for Vesna’s Dying roll", 10)
    assert last_sum(tab) == f"Dice 10, Tough +0, {DARKNESS} = 8"


def test_a_waived_roll_takes_its_modifier_with_it_and_undo_brings_both_back():
    tab = crew_of_three()
    mark(tab, "Tam", "Harm", 5)
    tab.tap("Darkness −2", "Waive Tam’s Dying roll")
    assert darkness_pressed(tab) == [False]
    tab.undo()
    assert darkness_pressed(tab) == [True]
    tab.tap("Waive Tam’s Dying roll", 10)
    assert last_sum(tab) == "Dice 10, Cool +0 = 10"


def test_a_roll_that_is_owed_afresh_starts_with_no_modifier():
    tab = crew_of_three()
    mark(tab, "Tam", "Harm", 5)
    tab.tap("Darkness −2")
    mark(tab, "Tam", "Harm", 4)
    mark(tab, "Tam", "Harm", 5)
    assert darkness_pressed(tab) == [False]


def test_the_move_in_hand_and_an_owed_roll_do_not_share_a_modifier():
    tab = crew_of_three()
    tab.tap("Darkness −2")
    mark(tab, "Tam", "Harm", 5)
    tab.tap("Make another move first")
    assert darkness_pressed(tab) == [True, False]


@pytest.mark.parametrize("change", ["person", "move"])
def test_a_modifier_does_not_pass_to_another_person_or_another_move(change):
    tab = crew_of_three()
    tab.tap("Darkness −2")
    if change == "person":
        tab.tap("Tam …")
    else:
        tab.choose("Docking Issues")
    assert darkness_pressed(tab) == [False]
    tab.tap(10)
    assert "Darkness" not in last_sum(tab)


def test_on_a_crewmates_page_each_roll_has_its_own_modifier():
    tab = crew_of_three()
    tab.browser["real_dice"] = True
    tab.open("crewmate", query="who=" + tab.key("crew", "Tam"))
    tab.type("Harm", "5")
    tab.type("Stress", "4")
    tap_darkness(tab, 1)
    assert darkness_pressed(tab) == [False, True, False]
    tab.tap("Real dice for Tam’s Stressed out roll", 10)
    assert last_sum(tab) == "Dice 10, Empathy +0 = 10"
    tab.tap("Waive Tam’s Dying roll", "Take a risk…", 10)
    assert last_sum(tab) == "Dice 10, Cool +0 = 10"
    tab.tap("Darkness −2", "Take a risk…", 12)
    assert (last_sum(tab), darkness_pressed(tab)) == (
        f"Dice 12 (6 and 6), Cool +0, {DARKNESS} = 10",
        [False],
    )


def test_in_a_move_calculator_a_tapped_modifier_stays_with_its_dice():
    tab = crew_of_three()
    tab.open("risky")
    tab.tap("Darkness, −2", 9)
    assert (tab.view().results["total"], darkness_pressed(tab)) == ("8", [False])
    assert "What if?" not in tab.view().text
    query = urlsplit(tab.tap("Copy link")["copy"]).query
    assert Tab("risky", query=query).view().results["total"] == "8"
    tab.tap(9)
    assert (tab.view().results["total"], last_sum(tab)) == ("10", "Dice 9, Cool +1 = 10")
    tab.tap("Darkness, −2", 9, "Darkness, −2")
    assert tab.view().results["total"] == "8"
    tab.tap(5)
    assert last_sum(tab) == f"Dice 5, Cool +1, {DARKNESS} = 4"


def test_a_modifier_that_only_a_link_gave_stays_for_every_roll():
    tab = Tab("risky", query="risky.house=Charm, %2B1")
    tab.tap(9, 5)
    assert tab.view().results["total"] == "6"


def test_a_modifier_applied_to_a_saved_crewmate_is_not_given_to_their_next_roll():
    tab = crew_of_three()
    tab.open("risky")
    tab.choose("Saved crew member", "Tam")
    tab.tap("Darkness, −2", 12, "Apply to Tam")
    assert last_sum(tab) == f"Dice 12 (6 and 6), Cool +0, {DARKNESS} = 10"
    tab.tap(12, "Apply to Tam")
    assert last_sum(tab) == "Dice 12 (6 and 6), Cool +0 = 12"


@pytest.mark.parametrize("name", ["Mara", "Tam"])
def test_after_a_fatal_roll_nobody_has_the_pad_until_a_name_is_tapped(name):
    tab = crew_of_three()
    if name != "Mara":  # who has the pad without being picked
        tab.tap(name + " …")
    tab.choose("Dying")
    tab.tap(3)
    assert (tab.sheet(name, "crew")["gone"], has_a_pad(tab)) == (True, False)
    assert "Tap a name" in tab.reload().view().text
    tab.act("crew", "move_form/dice/total", 3)  # a tap that was already on its way
    assert [member["name"] for member in tab.save["crew"].values() if member["gone"]] == [name]
    tab.tap("Vesna …", 10)
    assert tab.log[-1]["title"] == "Vesna, Take a risk: 10+"


def test_undoing_a_fatal_roll_gives_the_pad_back():
    tab = crew_of_three()
    tab.tap("Tam …")
    tab.choose("Dying")
    tab.tap(3)
    tab.undo()
    tab.tap(10)
    assert tab.log[-1]["title"] == "Tam, Dying: 10+"


@pytest.mark.parametrize("last_tap", [3, 10, "Roll Tam’s Dying roll", "Waive Tam’s Dying roll"])
def test_the_pad_of_an_owed_roll_does_not_pass_to_someone_who_owes_none(last_tap):
    tab = crew_of_three()
    mark(tab, "Tam", "Harm", 5)
    tab.tap("Real dice for Tam’s Dying roll", last_tap)
    assert (tab.save["owed"], has_a_pad(tab)) == ({}, False)
    assert tab.view().buttons("Downtime") and tab.view().buttons("Start a game session")


def test_the_pad_does_not_pass_on_when_another_tab_takes_its_holder_away():
    tab = crew_of_three()
    tab.tap("Tam …")
    other = Tab("crew", storage=tab.storage)
    other.tap("Mara …", "Tam’s sheet…", "Edit")
    other.choose("Gone")
    tab.send()
    assert not has_a_pad(tab)


def test_two_paying_jobs_are_each_paid_in_turn():
    tab = crew_of_three()
    for leader in ("Mara", "Tam"):
        tab.tap(leader + " …")
        tab.choose("Lead a job")
        tab.tap(10, "Make another move first")
    question = "2 jobs are unpaid. Who gets the pay for the oldest, which Mara led?"
    assert question in tab.reload().view().text
    tab.type("How much", "3")
    tab.tap("Pay 3 credit")
    assert "Who gets the pay for Tam’s job?" in tab.view().text
    tab.tap("Vesna", "Pay 1 credit each")
    credit = {member["name"]: member["credit"] for member in tab.save["crew"].values()}
    assert credit == {"Mara": 3, "Tam": 1, "Vesna": 1}
    assert "to whom?" not in tab.view().text


def test_whoever_moves_next_stays_in_a_shortened_list():
    tab = Tab("crew")
    for number in range(14):
        tab.type("Name", f"Hand {number}")
        tab.tap("Add to the crew")
    tab.tap("Show all 14", "Hand 11 …", "Show fewer")
    assert tab.view().buttons("Hand 11 …")[0]["aria-pressed"] == "true"
    assert not tab.view().buttons("Hand 10 …")
