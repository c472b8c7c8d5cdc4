from tests import monkey
from tests.monkey import NAME
from tests.screens.test_screens import mark
from tests.tab import Tab


def three_against_two():
    tab = Tab("party", "fight")
    for name in ("Ann", "Bo", "Cy"):
        tab.fill("party", name=name, stats="3 Ranged, 2 Physical, 1 Broad")
        tab.act("party", "add")
    tab.at("fight").type("Opponents", "Guard x2")
    tab.tap("Start the fight")
    return tab


def row(tab, name):
    return next(
        e["text"] for e in tab.view().elements if e["tag"] == "li" and e["text"].startswith(name)
    )


def test_a_row_has_the_call_the_modifier_with_wounds_and_the_initiative():
    tab = monkey.furnished("fight")
    mark(tab, "Thrudd", 3)
    tab.tap(7, 7)
    assert row(tab, "Thrudd") == (
        "Thrudd Initiative v Pee-Wee Thrudd’s call: Physical, In Close  +1"
        "Thrudd’s wounds: 3 boxes (−2)"
    )
    assert "Initiative" not in row(tab, "Pee-Wee")


def test_a_marksman_is_seen_to_brawl_and_shoots_from_then_on():
    tab = three_against_two()
    assert "Physical, In Close  +0" in row(tab, "Ann")
    tab.tap("Ann’s call…", "Ranged", "End the fight", "Start the fight")
    assert "Physical, Ranged  +2" in row(tab, "Ann")


def test_a_third_pole_replaces_the_oldest_unless_three_are_asked_for():
    tab = three_against_two()
    tab.tap("Ann’s call…", "Ranged", "Technical")
    assert "call: Ranged, Technical  " in row(tab, "Ann")
    tab.choose("Three or four poles")
    tab.tap("Mental")
    assert "call: Ranged, Technical, Mental  " in row(tab, "Ann")


def test_a_rifle_against_a_knife_in_a_single_attack():
    tab = monkey.furnished("fight")
    tab.tap("Pee-Wee’s wounds…", "Leave the fight", f"{NAME}’s call…", "Ranged", "Physical")
    tab.tap("Thrudd’s call…", "Defends differently")
    tab.act(
        "fight", f"fighter:{tab.key('characters', 'Thrudd')}/stance:defence/set", "call", "Mental"
    )
    assert "Physical, In Close; defends Mental  +3/−3" in row(tab, "Thrudd")
    tab.tap(f"{NAME} sits…")
    tab.choose("Attack once")
    tab.tap("Thrudd ", 7, 7, 7, 7, "Chance of winning")
    assert "10 v 2: 3 boxes" in tab.log[-1]["title"]
    assert (tab.sheet("Thrudd")["wounds"], tab.sheet(NAME)["wounds"]) == (6, 0)
    same = Tab("attack", query="attack.attacker=3&attack.defender=-6").view().results
    assert (tab.view().results["boxes"], tab.view().results["chance"]) == ("3", same["chance"])


def test_a_change_of_initiative_is_explained_a_tap_away():
    tab = Tab("fight")
    tab.type("Opponents", "Ann, Bo")
    tab.tap("Start the fight", "Ann ", "Bo ", 7, 7, 8, 7, 2, 9, 9, 2)
    assert "Initiative passes" not in tab.view().text
    tab.tap("Round 1: Ann attacks Bo…")
    assert "Initiative passes to Bo" in tab.view().text
    assert tab.sheet("Ann", "fighters")["wounds"] == 3


def test_the_pad_names_whose_dice_it_wants_through_the_round():
    tab, asked = three_against_two(), []
    for total in (8, 7, 7, 7, 7, 7) * 3:
        asked += [e["text"] for e in tab.view().having("class") if e["class"] == "prompt "]
        tab.tap(total)
    pairs = (("Ann", "Guard 1"), ("Bo", "Guard 2"), ("Cy", "Guard 1"))
    assert asked == [f"Tap {name}’s dice total:" for a, b in pairs for name in (a, b, a, b, b, a)]
    assert "Round 2: Ann attacks Guard 1" in tab.view().text


def test_a_second_name_on_the_same_side_corrects_the_first():
    tab = three_against_two()
    tab.tap("Ann will fight…", "Cy will fight…", "Guard 2 will fight…")
    assert row(tab, "Cy").startswith("Cy v Guard 2 ")
    tab.undo()
    assert tab.save["pairings"] == {}


def test_a_fall_proposes_the_next_pairing_and_the_last_names_the_winner():
    tab = three_against_two()
    tab.tap("Roll the round")
    mark(tab, "Guard 1", 15)
    assert "Proposed: Ann v Guard 2, Cy v Guard 2." in tab.view().text
    mark(tab, "Guard 2", 15)
    assert "The players win Still standing: Ann, Bo, Cy." in tab.view().text
    assert tab.view().buttons("Roll the round") == []


def test_chances_are_hidden_until_asked_for_and_count_someone_with_two_foes():
    tab = three_against_two()
    assert "chance" not in tab.view().results
    tab.tap("Chance of winning")
    tab.reload().finish_work("fight")
    tab.send()
    assert {"chance", "down", "rounds", "risk_1", "risk_2", "risk_3"} <= set(tab.view().results)
    assert "From 1,000 simulated fights." in tab.view().text
    tab.tap("Chance of winning")
    assert "chance" not in tab.view().results


def test_an_encounter_is_prepared_one_day_and_fought_with_one_tap_another():
    tab = monkey.furnished("fight")
    tab.tap("End the fight", "Thrudd", "Their modifier: more")
    tab.type("Opponents", "Rat x2")
    tab.tap("Keep for later", "Thrudd, Rat Thrudd, Rat x2 +1")
    tab.type("Name", "The cellar")
    assert tab.save["fighters"] == {}
    later = Tab("fight", storage=tab.storage)
    later.tap("Fight The cellar")
    assert len(later.save["fighters"]) == 5


def test_refused_opponents_stay_as_typed():
    tab = Tab("fight")
    tab.type("Opponents", "Guard x99")
    tab.tap("Start the fight")
    assert (tab.view().errors, tab.view().value("Opponents")) == (["foes"], "Guard x99")
