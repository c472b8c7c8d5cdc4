"""Journeys through the party and crew screens."""

from tests import monkey
from tests.monkey import NAME
from tests.tab import Tab


def mark(tab, name, boxes):
    """Set someone's wounds on the party or fight screen."""
    opener = f"{name}’s wounds…" if tab.current == "fight" else f"{name} …"
    tab.tap(opener, f"Wound box {boxes}…", opener)


def write(tab, name, **counts):
    """Type into someone's sheet on the crew screen."""
    tab.tap(f"{name}’s sheet…")
    for label, number in counts.items():
        tab.type(label.title(), str(number))
    tab.tap(f"{name}’s sheet…")


def owed(tab):
    dues = sorted(tab.save["owed"].values(), key=lambda due: due["order"])
    return [(tab.save["crew"][due["member"]]["name"], due["move"]) for due in dues]


def test_a_skill_counts_in_a_call_and_its_new_bonus_is_announced():
    tab = monkey.furnished("party")
    tab.tap(f"{NAME} Unhurt")
    assert "toast" not in tab.type("Rifle xp", "2")
    assert "reaches +1" in tab.tap("Rifle xp: more")["toast"]
    tab.tap("Ranged")
    tab.choose("Skill", "Rifle")
    assert "Success, 11" in tab.tap("Real dice for Zoë…", 7)["say"]
    assert (tab.view().results["total"], tab.view().results["outcome"]) == ("11", "success")


def test_rolling_for_all_skips_those_who_cannot_act():
    tab = monkey.furnished("party")
    mark(tab, "Pee-Wee", 15)
    logged = len(tab.log)
    tab.tap("Physical", "In Close", "Roll for all")
    assert [entry["title"].partition(":")[0] for entry in tab.log[logged:]] == ["Thrudd", NAME]


def test_sleep_is_previewed_and_then_applied_to_all():
    tab = monkey.furnished("party")
    tab.tap("Rest or sleep")
    tab.choose("Sleep")
    tab.type("Hours of sleep", "4")
    assert tab.view().text.count("2 long-term, −1 to rolls") == 3
    assert tab.sheet("Thrudd")["long"] == 0
    tab.tap("Apply the sleep")
    assert [record["long"] for record in tab.save["characters"].values()] == [2, 2, 2]


def test_a_bad_docking_and_its_chain_of_suffering():
    tab = monkey.furnished("crew")
    write(tab, "Mara", stress=3, jaded=1)
    write(tab, "Cook", harm=2)
    tab.choose("Docking Issues")
    tab.tap(8)
    assert (tab.view().results["total"], tab.view().results["band"]) == ("8", "7-9")
    assert "3 more harm" in tab.tap("Harm", "Stress", "Apply")["say"]
    tab.tap(*["Cook, Harm: more…"] * 3, *["Mara, Stress: more…"] * 2)
    assert "Cook, Harm: more, 2 → 5 Dying roll" in tab.view().text
    tab.tap("Apply")
    assert owed(tab) == [("Cook", "dying"), ("Mara", "stress")]

    tab.tap("Real dice for Mara…", 7, "Let others suffer", "Apply")
    assert owed(tab) == [("Cook", "dying"), ("Mara", "jaded")]
    tab.tap("Real dice for Cook…", 2, "Real dice for Mara…", 10)
    assert owed(tab) == []
    assert (tab.sheet("Cook", "crew")["gone"], tab.sheet("Mara", "crew")["jaded"]) == (True, 2)


def test_ship_damage_lasts_until_the_next_docking():
    tab = monkey.furnished("crew")
    tab.tap(7, "Ship damage", "Apply", 12)
    assert "The ship is damaged" in tab.view().text
    tab.choose("Docking Issues")
    tab.tap(12)
    assert tab.save["ship"]["state"] == "sound"
    tab.tap(2)
    assert tab.save["ship"]["state"] == "wrecked"
    assert "The ship is wrecked The MC goes on" in tab.view().text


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


def test_a_move_shows_its_trigger_and_outcomes_before_the_roll():
    tab = monkey.furnished("crew")
    tab.choose("Docking Issues")
    assert "When you bring a ship in and conditions are bad." in tab.view().text
    assert "7–9Pick two complications.41.7%" in tab.view().text


def test_shares_stay_within_the_rules_whatever_is_tapped():
    tab = monkey.furnished("crew")
    assert "at least 1" in tab.tap(7, "Stress", "Mara, Stress: less")["toast"]
    assert "All 3 stress is shared out" in tab.tap(*["Cook, Stress: more…"] * 3)["toast"]
    tab.tap("Cook, Stress: less", "Mara, Stress: more…", "Apply")
    assert [tab.sheet(name, "crew")["stress"] for name in ("Mara", "Cook")] == [2, 1]


def test_someone_alone_aboard_takes_it_all_without_counting():
    tab = Tab("crew")
    tab.type("Name", "Mara")
    tab.tap("Add to the crew", 7, "Harm", "Apply")
    assert tab.sheet("Mara", "crew")["harm"] == 4


def test_a_job_that_pays_asks_how_much_and_to_whom_until_it_is_answered():
    tab = monkey.furnished("crew")
    tab.choose("Lead a job")
    tab.tap(12)
    later = Tab("crew", storage=tab.storage)
    later.type("How much", "4")
    later.tap("Cook", "Pay 4 credit each")
    assert [
        member["credit"] for member in map(later.sheet, ("Mara", NAME, "Cook"), ["crew"] * 3)
    ] == [10, 6, 10]
    assert "to whom" not in later.view().text
    assert "The job pays 8 credit" in later.view().text
