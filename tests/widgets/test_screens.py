"""Journeys through the three play screens."""

from tests import monkey
from tests.monkey import NAME
from tests.tab import Tab


def mark(tab, name, boxes):
    """Set someone's wounds on the party or fight screen."""
    tab.tap(f"{name} …", f"Wound box {boxes}…", f"{name} …")


def write(tab, name, **counts):
    """Type into someone's sheet on the crew screen."""
    tab.tap(f"{name} …credit")
    for label, number in counts.items():
        tab.type(label.title(), str(number))
    tab.tap(f"{name} …credit")


def owed(tab):
    dues = sorted(tab.save["owed"].values(), key=lambda due: due["order"])
    return [(tab.save["crew"][due["member"]]["name"], due["move"]) for due in dues]


def test_a_skill_counts_in_a_call_and_its_new_bonus_is_announced():
    tab = monkey.furnished("party")
    tab.tap(f"{NAME} Unhurt")
    assert "tell" not in tab.type("Rifle xp", "2")
    assert "reaches +1" in tab.tap("Rifle xp: more")["tell"]
    tab.fill("party", call="Ranged", skill="rifle")
    assert "Success, 11" in tab.tap("Working, and real dice", 7)["say"]
    assert (tab.view().results["total"], tab.view().results["outcome"]) == ("11", "success")


def test_rolling_for_all_skips_those_who_cannot_act():
    tab = monkey.furnished("party")
    mark(tab, "Pee-Wee", 15)
    logged = len(tab.log)
    tab.tap("Roll for all")
    assert [entry["title"].partition(":")[0] for entry in tab.log[logged:]] == ["Thrudd", NAME]


def test_sleep_is_previewed_and_then_applied_to_all():
    tab = monkey.furnished("party")
    tab.tap("Rest or sleep")
    tab.choose("Sleep")
    tab.type("Hours of sleep", "4")
    assert tab.view().text.count("2 L, 0 S") == 3
    assert tab.sheet("Thrudd")["long"] == 0
    tab.tap("Apply the sleep")
    assert [record["long"] for record in tab.save["characters"].values()] == [2, 2, 2]


def test_a_rifle_against_a_knife_in_a_single_attack():
    tab = monkey.furnished("fight")
    shooter, thrudd = tab.key("characters", NAME), tab.key("characters", "Thrudd")
    tab.act("fight", f"fighter:{shooter}/stance:attack/set", "call", "Ranged")
    tab.act("fight", f"fighter:{thrudd}/stance:defence/set", "call", "Mental")
    tab.tap("Unpair…")
    tab.choose("First", NAME)
    tab.choose("Second", "Thrudd")
    tab.tap("Single attack", "Real dice", 7, 7, 7, 7)
    assert "10 v 2: 3 boxes" in tab.log[-1]["title"]
    assert (tab.sheet("Thrudd")["wounds"], tab.sheet(NAME)["wounds"]) == (6, 0)
    assert tab.view().results["boxes"] == "3"


def test_a_pairings_card_takes_wounds_off_each_sides_own_rolls():
    tab = monkey.furnished("fight")
    mark(tab, "Thrudd", 3)
    mark(tab, "Pee-Wee", 1)
    assert "Pee-Wee Rolls at −21 box (−1)Thrudd Rolls at +13 boxes (−2)" in tab.view().text
    tab.tap("Unpair…")
    tab.choose("First", "Thrudd")
    tab.choose("Second", "Pee-Wee")
    tab.tap("Single attack")
    three_ahead = Tab("attack", query="attack.attacker=1&attack.defender=-2").view().results
    assert tab.view().results["chance"] == three_ahead["chance"] == str(35322 / 46656)


def test_a_change_of_initiative_is_explained():
    tab = Tab("fight")
    for name in ("Ann", "Bo"):
        tab.type("Name", name)
        tab.tap("Add fighter")
    tab.tap("Pair them", "Real dice", 7, 7, 8, 7, 2, 9, 9, 2)
    assert "Initiative passes to Bo" in tab.view().text
    assert tab.sheet("Ann", "fighters")["wounds"] == 3


def test_a_new_pairing_clears_the_winners_old_one():
    tab = monkey.furnished("fight")
    mark(tab, "Pee-Wee", 15)
    tab.tap("Pair them")
    (pairing,) = tab.save["pairings"].values()
    assert {pairing["a"], pairing["b"]} == {tab.key("characters", n) for n in ("Thrudd", NAME)}


def test_a_bad_docking_and_its_chain_of_suffering():
    tab = monkey.furnished("crew")
    write(tab, "Mara", stress=3, jaded=1)
    write(tab, "Cook", harm=2)
    tab.choose("Docking Issues")
    tab.tap(8)
    assert (tab.view().results["total"], tab.view().results["band"]) == ("8", "7-9")
    assert "3 more harm" in tab.tap("Harm Share…", "Stress Share…", "Apply")["say"]
    mara, cook = tab.key("crew", "Mara"), tab.key("crew", "Cook")
    tab.fill("crew", **{f"share.0.{cook}": "3", f"share.1.{mara}": "3"})
    assert "harm 2 → 5 Dying roll" in tab.view().text
    tab.tap("Apply")
    assert owed(tab) == [("Cook", "dying"), ("Mara", "stress")]

    tab.choose("Who", "Mara")
    tab.choose("Stressed out")
    tab.tap(7, "Let others suffer…", "Apply")
    assert owed(tab) == [("Cook", "dying"), ("Mara", "jaded")]
    tab.tap(2, 10)
    assert owed(tab) == []
    assert (tab.sheet("Cook", "crew")["gone"], tab.sheet("Mara", "crew")["jaded"]) == (True, 2)


def test_ship_damage_lasts_until_the_next_docking():
    tab = monkey.furnished("crew")
    tab.tap(7, "Ship damage…", "Apply", 12)
    assert "The ship is damaged" in tab.view().text
    tab.choose("Docking Issues")
    tab.tap(12)
    assert tab.save["ship"]["state"] == "sound"
    tab.tap(2)
    assert tab.save["ship"]["state"] == "wrecked"


def test_the_crew_screen_follows_the_docking_switch():
    tab = monkey.furnished("crew", "switch-docking_stat")
    tab.choose("Docking Issues")
    assert tab.view().value("Space") == "0"
    tab.at("switch-docking_stat").choose("Cool")
    assert tab.at("crew").view().value("Cool") == "+1"
    tab.tap(9)
    assert tab.log[-1]["lines"] == ["You do it.", "Dice 9, Cool +1 = 10"]


def test_a_job_adds_the_crew_without_its_leader():
    tab = monkey.furnished("crew")
    tab.choose("Lead a job")
    tab.tap(5)
    assert "Crew size +2 = 7" in tab.log[-1]["lines"][-1]
    tab.tap("Get away unpaid")
    assert tab.save["choices"] == {}


def test_waiving_settles_that_roll_and_no_other():
    tab = monkey.furnished("crew")
    write(tab, "Cook", harm=5)
    write(tab, "Mara", harm=5)
    tab.tap("Waive Cook’s Dying roll")
    assert (owed(tab), tab.log[-1]["title"]) == ([("Mara", "dying")], "Waive Cook’s Dying roll")


def test_lifestyle_and_downtime_are_paid_logged_or_refused_whole():
    tab = monkey.furnished("crew")
    tab.tap("Start a game session")
    tab.choose("3")
    tab.tap("Pay and start session 1")
    assert tab.log[-1]["lines"] == ["Mara: credit 6 → 2", f"{NAME}: credit 6 → 5"]
    write(tab, "Mara", harm=3)
    before = tab.save
    assert "has 2 credit and needs 4" in tab.tap("Start a game session", "Pay and start…")["say"]
    assert "has 2 credit and needs 3" in tab.tap("Downtime", "Pay and heal…")["say"]
    assert tab.save == before
    tab.tap("Heal harm: less", "Pay and heal…")
    assert [tab.sheet("Mara", "crew")[part] for part in ("harm", "credit")] == [1, 0]
