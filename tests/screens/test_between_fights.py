"""Fatigue and sleep for several characters at once, and the ways to heal in Space Crew."""

import pytest

from tests import monkey
from tests.monkey import NAME


def fatigue(tab):
    """Each character's short-term and long-term levels: Pee-Wee's, Thrudd's and the third's."""
    sheets = [tab.sheet(name) for name in ("Pee-Wee", "Thrudd", NAME)]
    return [(sheet["short"], sheet["long"]) for sheet in sheets]


def test_fatigue_is_marked_on_those_selected_and_undone_in_one_step():
    tab = monkey.furnished("party")
    tab.tap("Mark fatigue", "Thrudd", "Levels to mark: more")
    assert tab.view().text.count("Rested → 2 short-term, −1 to rolls") == 2
    assert fatigue(tab) == [(0, 0), (0, 0), (0, 0)]
    told = tab.reload().tap("Mark the fatigue")["toast"]
    assert told == "Each of 2 characters marks 2 short-term levels of fatigue"
    tab.act("party", "mark_fatigue_panel/apply")  # a second tap
    assert fatigue(tab) == [(2, 0), (0, 0), (2, 0)]
    tab.undo()
    assert fatigue(tab) == [(0, 0), (0, 0), (0, 0)]


def test_marking_stops_at_the_sixth_level_and_reports_the_rest():
    tab = monkey.furnished("party")
    tab.tap("Mark fatigue", "Select nobody")
    assert not tab.view().buttons("Mark the fatigue")
    tab.type("Levels to mark", "4")
    tab.tap("Thrudd", "Mark the fatigue", "Mark fatigue")
    tab.choose("Long-term")
    assert "2 long-term and 4 short-term, unconscious. 2 levels do not fit" in tab.view().text
    tab.tap("Mark the fatigue")
    assert fatigue(tab) == [(0, 4), (4, 2), (0, 4)]


def test_the_dead_are_not_offered_fatigue():
    tab = monkey.furnished("party")
    tab.act("party", f"sheet:{tab.key('characters', 'Thrudd')}/editor/set", "wounds", 21)
    tab.tap("Mark fatigue", "Mark the fatigue")
    assert fatigue(tab) == [(1, 0), (0, 0), (1, 0)]


def sleeping():
    tab = monkey.furnished("party")
    tab.tap("Rest or sleep")
    tab.choose("Sleep")
    return tab


def test_each_character_sleeps_their_own_hours_for_one_night():
    tab = sleeping()
    tab.type("Thrudd’s hours of sleep", "2:30")
    tab.type("Hours of sleep", "5")
    tab.type("Pee-Wee’s hours of sleep", "8")
    assert tab.tap("Apply the sleep")["toast"] == "3 characters sleep"
    assert fatigue(tab) == [(0, 0), (0, 4), (0, 1)]
    assert tab.log[-2]["title"] == "Thrudd: sleeps 2 h 30 min"
    tab.tap("Rest or sleep")
    assert tab.view().value("Thrudd’s hours of sleep") == "5"
    assert "Needs 10 hours" in tab.view().text
    tab.undo()
    assert fatigue(tab) == [(0, 0), (0, 0), (0, 0)]


def test_one_sleepers_bad_hours_are_refused_at_their_own_field():
    tab = sleeping()
    tab.type("Thrudd’s hours of sleep", "x")
    assert tab.view().errors == ["own_hours." + tab.key("characters", "Thrudd")]
    assert not tab.view().buttons("Apply the sleep")
    assert tab.tap("Thrudd", "Apply the sleep")["toast"] == "Each of 2 characters sleeps 6 h"


def hurt_mara():
    tab = monkey.furnished("crew")
    for field, value in (("harm", 3), ("stress", 2), ("credit", 1)):
        tab.act("crew", f"member:{tab.key('crew', 'Mara')}/set", field, value)
    tab.tap("Downtime")
    return tab


def counts(tab, name):
    return [tab.sheet(name, "crew")[field] for field in ("harm", "stress", "credit")]


def test_someone_else_pays_for_the_healing():
    tab = hurt_mara()
    assert tab.tap("Pay and heal")["say"] == "Mara has 1 credit and needs 5."
    tab.choose("Who pays", "Cook (6 credit)")
    assert "Table aid" in tab.view().text
    tab.tap("Pay and heal")
    assert (counts(tab, "Mara"), counts(tab, "Cook")) == ([0, 0, 1], [0, 0, 1])
    assert tab.log[-1]["title"] == "Mara takes downtime, and Cook pays"
    tab.tap("Downtime")
    assert tab.view().value("Who pays") == "Mara (1 credit)"


def test_downtime_starts_with_someone_who_is_hurt_and_names_the_others():
    tab = hurt_mara()
    tab.act("crew", f"member:{tab.key('crew', 'Cook')}/set", "jaded", 1)
    assert "Cook has 1 jaded." in tab.view().text
    tab.choose("Who pays", "Cook (6 credit)")
    tab.tap("Pay and heal", "Downtime")
    assert tab.view().value("Who") == "Cook"


def test_recovery_under_care_is_only_what_the_mc_marks_and_costs_nothing():
    tab = hurt_mara()
    tab.choose("Under care")
    assert tab.tap("Mark the recovery")["say"] == "Choose something to heal."
    tab.type("Heal harm", "4")
    assert tab.tap("Mark the recovery")["say"] == "Mara has only 3 harm to heal."
    tab.tap("Heal harm: less", "Heal harm: less", "Mark the recovery")
    assert counts(tab, "Mara") == [1, 2, 1]
    assert tab.log[-1]["title"] == "Mara recovers under care"


@pytest.mark.parametrize(
    ("screen", "collection", "name"), [("party", "characters", "Thrudd"), ("crew", "crew", "Cook")]
)
def test_opening_a_sheet_brings_its_row_into_view(screen, collection, name):
    tab = monkey.furnished(screen)
    key = tab.key(collection, name)
    assert tab.act(screen, "fold", "open", key)["reveal"] == f"{screen}--{key}"
