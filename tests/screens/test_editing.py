"""Editing loses nothing and confuses nobody, and what it has to say is brought into view."""

import pytest

from tests import monkey
from tests.monkey import NAME
from tests.storage import frozen
from tests.tab import Tab

PEE_WEE = "2 Social, 0 In Close/Ranged, 3 Mental, 1 Broad"


def editing(name="Pee-Wee"):
    tab = monkey.furnished("party")
    tab.tap(f"{name} Unhurt", "Edit")
    return tab


def on_mara():
    tab = monkey.furnished("crew")
    tab.tap("Mara’s sheet…")
    return tab


def give(tab, pair, score):
    tab.act(tab.current, *tab.view().buttons(score)[pair]["data-do"].split("|"))


@pytest.mark.parametrize("half", ["", "3 Mental", "3 Mentl, 2"])
def test_a_tap_on_the_grid_does_not_invent_the_rest_of_a_stat_line(half):
    tab = editing()
    tab.type("Stat line", half)
    give(tab, 0, 2)
    assert tab.sheet("Pee-Wee")["stats"] == PEE_WEE


def test_the_grid_finishes_half_a_stat_line():
    tab = editing()
    tab.type("Stat line", "3 Ranged, 2 Technical")
    give(tab, 2, 1)
    assert tab.sheet("Pee-Wee")["stats"] == "2 Technical, 3 Ranged, 1 Physical, 0 Broad/Focused"


@pytest.mark.parametrize("query", ["", "builder.stats="])
def test_scores_and_then_poles_as_the_rule_says(query):
    tab = Tab("builder", query=query)
    for pair, score in enumerate((3, 2, 1, 0)):
        give(tab, pair, score)
    tab.tap("Technical", "Ranged", "Physical", "Focused")
    assert tab.view().value("Stat line") == "3 Technical, 2 Ranged, 1 Physical, 0 Broad/Focused"
    assert tab.view().buttons("Focused")[0]["aria-pressed"] == "true"
    give(tab, 3, 3)
    assert tab.view().value("Stat line") == "0 Social/Technical, 2 Ranged, 1 Physical, 3 Focused"


def test_the_builder_goes_on_to_the_next_character_and_leaving_a_seat_keeps_the_stats():
    tab = Tab("builder")
    for name, pole in (("Ann", "Social"), ("Bo", "Technical")):
        tab.tap(pole)
        tab.type("Name", name)
        tab.tap("Save")
    assert [tab.sheet(name)["stats"][:8] for name in ("Ann", "Bo")] == ["2 Social", "2 Techni"]
    tab.choose("Saved character", "Ann")
    tab.tap("Physical")
    assert tab.view().buttons("Save") and tab.view().buttons("Give Ann these stats")
    tab.choose("Saved character", "Character…")
    assert "3 Physical" in tab.view().value("Stat line")


@pytest.mark.parametrize(
    ("keystrokes", "credit"),
    [
        (["+", "+5"], 11),
        (["-", "-2"], 4),
        (["+", "+1", "+10"], 16),
        (["6+", "6+5"], 11),
        (["", "1", "12"], 12),
        (["−", "− 1"], 5),
    ],
)
def test_a_signed_number_adds_and_is_one_step_and_one_entry(keystrokes, credit):
    tab = on_mara()
    logged = len(tab.log)
    tab.type("Credit", *keystrokes, leave=False)
    assert tab.sheet("Mara", "crew")["credit"] == credit
    assert [entry["title"] for entry in tab.log[logged:]] == [f"Mara: credit 6 → {credit}"]
    assert tab.reload().view().value("Credit") == str(credit)
    tab.undo()
    assert tab.view().value("Credit") == "6"


def test_a_signed_stat_is_that_stat():
    tab = on_mara()
    tab.tap("Edit")
    tab.choose("Lead a job")
    tab.type("Cool", "+", "+2")
    assert tab.sheet("Mara", "crew")["stats"]["cool"] == 2


def test_a_number_that_ends_up_refused_leaves_no_trace_of_its_first_digits():
    tab = on_mara()
    before = tab.save, list(tab.log)
    tab.type("Harm", "5", "50", "500")
    assert (tab.save, tab.log) == before
    assert (tab.reload().view().value("Harm"), tab.view().errors) == ("500", ["harm"])
    tab.tap("Harm: more")
    assert (tab.view().value("Harm"), tab.view().errors) == ("1", [])


def test_a_name_backspaced_away_is_kept_and_undo_shows_it_again():
    tab = editing()
    tab.type("Name", "Pee-We", "Pee", "P", "")
    assert "Name is empty. It is still “Pee-Wee”." in tab.view().text
    assert tab.sheet("Pee-Wee")["stats"] == PEE_WEE
    tab.undo()
    assert (tab.view().value("Name"), tab.view().errors) == ("Pee-Wee", [])


def test_notes_that_pass_the_limit_keep_what_was_typed_before():
    tab = editing()
    tab.type("Notes", "x" * 19_999, "x" * 20_000, "x" * 20_001)
    assert (tab.view().value("Notes"), "20,000" in tab.view().text) == ("x" * 20_001, True)
    assert tab.sheet("Pee-Wee")["notes"] == "x" * 20_000


def test_undoing_an_addition_puts_its_form_back_unless_that_is_in_use():
    tab = Tab("fight")
    for next_name, shown in (("", "Gaurd"), ("Dog", "Dog")):
        tab.type("Opponents", "Gaurd")
        tab.tap("Keep for later")
        if next_name:
            tab.type("Opponents", next_name)
        tab.undo()
        assert tab.view().value("Opponents") == shown


def test_two_people_of_one_name_are_told_apart_everywhere():
    tab = monkey.furnished("party", "fight", "crew", "attack", "risky")
    tab.fill("party", name="Thrudd", stats=PEE_WEE)
    tab.tap("New character", "Add character", "Physical", "In Close", "Roll for Thrudd (2)")
    assert tab.log[-1]["title"].startswith("Thrudd (2): ")
    tab.at("fight").tap("Bring in more", "Thrudd (2)")
    tab.type("Opponents", "Thrudd")
    tab.tap("Bring them in")
    assert tab.view().buttons("Thrudd (2)’s call…") and tab.view().buttons("Thrudd 2’s call…")
    assert "Thrudd (2)" in tab.view("attack").options("Saved attacker")
    tab.fill("crew", name="Mara")
    tab.act("crew", "add")
    assert tab.view("crew").buttons("Mara (2)’s sheet…")
    assert "Mara (2)" in tab.view("risky").options("Saved crew member")


def test_a_sheet_has_one_skill_of_a_name():
    tab = editing(NAME)
    for name in ("Épée", "épée"):
        tab.type("New skill", name)
        reply = tab.tap("Add skill")
    assert "already has Épée" in reply["say"]
    rifle = next(e for e in tab.view().having("data-field") if e.get("value") == "Rifle")
    tab.act("party", rifle["data-route"] + "type", "name", "ÉPÉE")
    assert [skill["name"] for skill in tab.sheet(NAME)["skills"].values()] == ["Rifle", "Épée"]
    assert "already has Épée" in tab.view().text


def revealed(tab, reply):
    return next(e["text"] for e in tab.view().having("id") if e["id"] == reply["reveal"])


def test_a_refusal_a_preview_and_an_offer_are_each_brought_into_view():
    tab = monkey.furnished("party", "backup")
    assert revealed(tab, tab.tap("New character", "Add character")) == "Name is empty."
    assert "Apply the rest" in revealed(tab, tab.tap("Rest or sleep"))
    assert "Import" in revealed(tab, tab.at("backup").receive(frozen.backup()))
    sheet = {**tab.sheet("Pee-Wee"), "name": "Visitor"}
    shared = {"format": "jteam", "version": 1, "characters": sheet}
    assert "Add to this device" in revealed(tab, tab.at("party").receive(shared, is_link=True))


def test_the_who_filter_hides_neither_a_new_arrival_nor_a_chosen_sleeper():
    tab = monkey.furnished("party")
    sheet = {**tab.sheet("Pee-Wee"), "name": "Visitor"}
    tab.tap("More")
    tab.choose("Opponents")
    tab.receive({"format": "jteam", "version": 1, "characters": sheet}, is_link=True)
    assert revealed(tab, tab.tap("Add to this device")).startswith("Visitor")
    tab.tap("Rest or sleep")
    tab.tap("Select everyone", "Select nobody", "Pee-Wee")
    assert tab.tap("Apply the rest")["toast"] == "Pee-Wee: rests 10 min"
