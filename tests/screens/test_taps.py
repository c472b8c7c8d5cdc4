"""A tap does what it says, once: on the roll that it is for, and to someone who may act."""

from urllib.parse import urlsplit

import pytest

from tests import monkey
from tests.monkey import NAME
from tests.screens.test_screens import mark, owed, write
from tests.tab import Tab


def twice(tab, label):
    """Send a button's action again, as a second tap would if it came before the redraw."""
    words = tab.view().buttons(label)[0]["data-do"].split("|")
    tab.act(tab.current, *words)
    once = tab.save, list(tab.log)
    tab.act(tab.current, *words)
    assert (tab.save, tab.log) == once


def seated(calculator, name, seat="Saved character", tab=None):
    tab = tab or monkey.furnished("party")
    tab.open(calculator)
    tab.choose(seat, name)
    return tab


def crew_with(**sheets):
    tab = monkey.furnished("crew")
    for name, counts in sheets.items():
        write(tab, name, **counts)
    return tab


MEMBER = "Saved crew member"


class TestOnce:
    def test_marking_damage(self):
        tab = seated("damage", "Pee-Wee", "Saved defender")
        twice(tab, "Mark 2 boxes on Pee-Wee")
        assert tab.sheet("Pee-Wee")["wounds"] == 2
        tab.tap("Work out another", "Mark 2 boxes on Pee-Wee")
        assert tab.sheet("Pee-Wee")["wounds"] == 4

    def test_sleep(self):
        tab = seated("sleep", "Thrudd")
        twice(tab, "Apply to Thrudd")
        assert tab.sheet("Thrudd")["long"] == 1

    def test_lifestyle(self):
        tab = seated("lifestyle", NAME, MEMBER)
        tab.choose("2")
        twice(tab, "Pay from…")
        assert tab.sheet(NAME, "crew")["credit"] == 4

    def test_healing_on_the_screen_and_in_the_calculator(self):
        tab = crew_with(Mara={"harm": 3})
        tab.tap("Downtime")
        tab.type("Heal harm", "1")
        twice(tab, "Pay and heal…")
        seated("healing", "Mara", MEMBER, tab).type("Harm", "1")
        twice(tab, "Heal Mara…")
        assert [tab.sheet("Mara", "crew")[part] for part in ("harm", "credit")] == [1, 4]

    @pytest.mark.parametrize("label", ["Waive Cook…", "Roll Cook…", "Roll on screen", 9])
    def test_an_owed_roll(self, label):
        tab = crew_with(Cook={"harm": 5}, Mara={"harm": 5})
        tab.tap("Real dice for Cook…")
        twice(tab, label)
        assert owed(tab) == [("Mara", "dying")]

    def test_the_extra_die(self):
        tab = monkey.furnished("check")
        tab.tap(12)
        twice(tab, 3)
        assert tab.view().results["total"] == "16"


def in_hand(tab):
    tab.browser["real_dice"] = True  # The dice in hand are drawn only for a table that uses them.
    tab.send()
    dice = [e for e in tab.view().having("class") if e["class"] == "die called"]
    return [e["text"] for e in dice if e["parent"]["parent"]["parent"].get("class") == "rollers"]


class TestDiceInHand:
    def test_undo_takes_back_the_wrong_die_and_not_the_good_attack(self):
        tab = monkey.furnished("fight")
        tab.tap(6, 7, 9, 9, 2)
        assert tab.undo()["toast"] == "Undid: Pee-Wee: 2"
        tab.tap(9)
        assert (tab.sheet("Pee-Wee")["wounds"], tab.sheet("Thrudd")["wounds"]) == (2, 0)
        tab.tap(5)
        assert tab.log[-1]["title"] == "Pee-Wee counters Thrudd, 7 v 8: no damage"

    def test_undoing_the_second_die_leaves_the_first_in_hand_even_after_a_reload(self):
        tab = monkey.furnished("fight")
        tab.tap(6, 7, 9, 2)
        tab.reload().undo()
        assert (tab.sheet("Pee-Wee")["wounds"], in_hand(tab)) == (0, ["9"])
        tab.tap(9)
        assert tab.log[-1]["title"] == "Thrudd attacks Pee-Wee, 12 v 8: 2 boxes"

    def test_they_end_when_another_tab_plays_their_exchange(self):
        tab = monkey.furnished("fight")
        tab.tap(6, 7, 2)
        Tab("fight", storage=tab.storage).tap("Roll the round")
        tab.send()
        assert in_hand(tab) == []

    def test_they_end_with_their_pairing(self):
        tab = monkey.furnished("fight")
        tab.tap(6, "…nothing rolled yet", "Unpair…", "Pee-Wee sits…", "Thrudd sits…")
        assert in_hand(tab) == []

    def test_on_another_screen_undo_takes_them_back_first(self):
        tab = monkey.furnished("fight")
        tab.tap(6)
        tab.open("party")
        assert tab.undo()["toast"] == "Undid: Pee-Wee: 6, on the fight screen"
        assert tab.undo()["toast"] == "Undid: Add Cook"

    def test_a_wrong_total_on_the_party_screen_can_be_undone(self):
        tab = monkey.furnished("party")
        tab.tap(
            "Thrudd SG Unhurt", "Wound box 1…", "Physical", "In Close", "Real dice for Thrudd", 2
        )
        tab.undo()
        assert ("total" in tab.view().results, tab.sheet("Thrudd")["wounds"]) == (False, 1)

    @pytest.mark.parametrize("roller", ["Mara", "Cook"])
    def test_after_undo_the_same_person_rolls_again(self, roller):
        tab = crew_with(Mara={"harm": 5}, Cook={"harm": 5})
        tab.tap(f"Real dice for {roller}…", 9)
        tab.undo()
        tab.tap(6)
        assert [m["name"] for m in tab.save["crew"].values() if m["gone"]] == [roller]

    def test_a_track_raised_by_hand_puts_every_other_pad_away(self):
        tab = crew_with(Cook={"harm": 4})
        tab.tap("Cook’s sheet…", "Harm: more")
        assert tab.view().buttons(8) == []
        tab.tap("Real dice for Cook…", 8)
        assert tab.log[-1]["title"] == "Cook, Dying: 7–9"

    @pytest.mark.parametrize("then", [12, "Cook NPC…"])
    def test_an_edited_modifier_is_for_one_roll_by_one_person(self, then):
        tab = monkey.furnished("crew")
        tab.type("Cool", "+9")
        tab.tap(then)
        assert tab.view().value("Cool") == "+1"

    def test_they_do_not_pass_to_the_next_in_a_seat(self):
        tab = seated("dying", "Mara", MEMBER)
        tab.tap(2)
        tab.choose(MEMBER, "Cook")
        assert "band" not in tab.view().results

    def test_nor_do_shares(self):
        tab = seated("complication", "Mara", MEMBER)
        tab.tap("Harm", "Mara, Harm: more…")
        assert "Harm: 2 to share" in tab.view().text
        tab.choose(MEMBER, "Cook")
        assert "Harm: 4 to share" in tab.view().text


class TestAFinishedResult:
    def test_stays_as_it_was_rolled_and_is_dated(self):
        tab = monkey.furnished("party")
        tab.tap("Thrudd SG Unhurt", "Physical", "In Close", "Real dice for Thrudd", 5)
        tab.choose("Hard 10+")
        tab.tap("Wound box 1…")
        assert "8 Success against Medium 8+, 08:00" in tab.view().text
        tab.when = "2027-01-16 20:00"
        assert "8 Success against Medium 8+, 2027-01-15 08:00" in tab.reload().view().text

    def test_of_several_rolls_is_undone_as_one_under_its_own_name(self):
        tab = monkey.furnished("party", "fight")
        tab.tap("Physical", "In Close", "Roll for all")
        tab.at("fight").tap("Roll the round")
        undone = [tab.undo()["toast"] for _ in range(2)]
        assert undone == ["Undid: Round 1", "Undid: Roll for all"]

    def test_keeps_its_extra_die(self):
        tab = monkey.furnished("party")
        tab.tap("Thrudd SG Unhurt", "Physical", "In Close", "Real dice for Thrudd", 12, 4)
        tab.choose("Automatic")
        tab.choose("Extra die")
        assert tab.view().results["total"] == "19"

    def test_is_not_shown_for_another_call(self):
        tab = monkey.furnished("party")
        tab.tap("Physical", "In Close", "Roll for all", "Social")
        assert "total" not in tab.view().results

    def test_stands_beside_a_calculators_what_if(self):
        tab = Tab("check")
        tab.tap(7)
        assert "stands" not in tab.view().text
        tab.choose("Hard 10+")
        assert "The logged roll stands: Check: Success, 8 against Medium 8+" in tab.view().text
        assert len(tab.log) == 1

    def test_of_a_night_is_shown_in_place_of_a_second_night(self):
        tab = seated("sleep", "Thrudd")
        tab.type("Hours of sleep", "3")
        tab.tap("Apply to Thrudd")
        assert tab.view().results == {"short": "0", "long": "3", "overflow": "0"}
        assert "Unconscious" not in tab.reload().view().text
        tab.undo()
        assert (tab.view().results["long"], tab.sheet("Thrudd")["long"]) == ("3", 0)
        assert tab.view().buttons("Apply to Thrudd")

    def test_of_a_rest_is_too(self):
        tab = seated("rest", "Thrudd")
        tab.type("Short-term", "4")
        tab.tap("Apply to Thrudd")
        assert (tab.view().results["short"], tab.sheet("Thrudd")["short"]) == ("2", 2)

    def test_of_a_move_is_logged_once_and_followed_through_with_the_crew(self):
        tab = seated("docking", "Mara", MEMBER)
        logged = len(tab.log)
        tab.tap(8)
        assert "Pick and share out" not in tab.view().text
        tab.tap("Apply to Mara")
        assert [entry["title"] for entry in tab.log[logged:]] == ["Mara, Docking Issues: 7–9"]
        tab.tap("Ship damage", "Stress", *["Cook, Stress: more…"] * 2, "Apply")
        assert (tab.save["ship"]["state"], tab.save["choices"]) == ("damaged", {})
        assert tab.sheet("Cook", "crew")["stress"] == 2

    def test_of_a_move_can_be_followed_through_in_the_complication_calculator(self):
        tab = monkey.furnished("crew")
        tab.tap(7)
        seated("complication", "Cook", MEMBER, tab).tap("Let others suffer", "Apply")
        assert (tab.sheet("Mara", "crew")["jaded"], tab.save["choices"]) == (2, {})

    def test_of_a_duel_with_someone_unconscious_is_in_its_link(self):
        tab = monkey.furnished("party")
        tab.tap("Thrudd SG Unhurt", "Fatigue level 6…")
        link = seated("duel", "Thrudd", "Side A", tab).tap("Copy link")["copy"]
        assert Tab("duel", query=urlsplit(link).query).view().results == tab.view().results
        assert tab.view().results["chance"] == "0.0"


class TestWhoMayAct:
    @pytest.mark.parametrize("calculator", ["rest", "sleep"])
    def test_the_dead_do_not_rest(self, calculator):
        tab = monkey.furnished("party")
        mark(tab, "Thrudd", 21)
        view = seated(calculator, "Thrudd", tab=tab).view()
        assert ("Thrudd is dead." in view.text, view.buttons("Apply…")) == (True, [])

    @pytest.mark.parametrize(
        ("defender", "why"), [("Pee-Wee", "makes no roll"), ("Thrudd", "on both sides")]
    )
    def test_an_attack_needs_two_who_can_act(self, defender, why):
        tab = monkey.furnished("party")
        mark(tab, "Thrudd", 15 if defender == "Pee-Wee" else 1)
        seated("attack", "Thrudd", "Saved attacker", tab).choose("Saved defender", defender)
        tab.fill("attack", dice_attacker="11", dice_defender="2")
        before = tab.save
        assert (why in tab.view().text, tab.view().buttons("Mark…")) == (True, [])
        assert (why in tab.act("attack", "play/apply")["say"], tab.save) == (True, before)

    def test_the_fallen_cannot_be_picked_for_pairing(self):
        tab = monkey.furnished("fight")
        mark(tab, "Pee-Wee", 15)
        assert "Pee-Wee is incapacitated" in tab.tap("Pee-Wee ")["say"]

    def test_a_pair_is_made_once(self):
        tab = monkey.furnished("fight")
        assert "paired already" in tab.tap("Thrudd v…", "Pee-Wee v…")["say"]

    def test_someone_gone_makes_no_move_in_a_calculator(self):
        tab = crew_with(Cook={"harm": 5})
        tab.tap("Real dice for Cook…", 2)
        view = seated("job", "Cook", MEMBER, tab).view()
        assert ("Cook is gone" in view.text, view.buttons("Roll")) == (True, [])

    def test_an_owed_roll_waits_for_the_open_choice_in_a_calculator_too(self):
        tab = monkey.furnished("crew")
        tab.tap(7)
        write(tab, "Cook", harm=5)
        view = seated("dying", "Cook", MEMBER, tab).view()
        assert (view.buttons("Roll"), "Mara’s Take a risk roll: choose" in view.text) == ([], True)

    def test_crew_size_has_a_plus_sign_on_the_screen_and_in_the_calculator(self):
        tab = monkey.furnished("crew", "job")
        tab.choose("Lead a job")
        assert tab.view().value("Crew size") == "+2"
        tab.at("job").tap("Crew size: more")
        assert tab.view().value("Crew size") == "+2"

    def test_crew_size_stops_at_0(self):
        tab = monkey.furnished("crew")
        tab.choose("Lead a job")
        tab.tap(*["Crew size: less"] * 3)
        assert tab.view().value("Crew size") == "0"

    def test_a_track_corrected_back_owes_nothing(self):
        tab = crew_with(Cook={"harm": 4})
        tab.tap("Cook’s sheet…", "Harm: more", "Harm: less", "Harm: more", "Harm: less")
        assert owed(tab) == []
