from tests import monkey
from tests.tab import Tab


def sheet(tab, name, collection="characters"):
    return tab.save[collection][tab.key(collection, name)]


def put(tab, screen, name, part, value):
    collection = "crew" if screen == "crew" else "characters"
    return tab.act(screen, "set", f"@{collection}/{tab.key(collection, name)}/{part}", value)


def test_a_skill_counts_in_a_call_and_its_new_bonus_is_announced():
    tab = monkey.furnished("party")
    (skill,) = sheet(tab, monkey.NAME)["skills"]
    assert "tell" not in put(tab, "party", monkey.NAME, f"skills/{skill}/xp", 2)
    assert "reaches +1" in put(tab, "party", monkey.NAME, f"skills/{skill}/xp", 3)["tell"]
    tab.fill("party", call="Ranged", skill="rifle")
    assert "Success, 11" in tab.act("party", "dice", 7, tab.key("characters", monkey.NAME))["say"]


def test_rolling_for_all_skips_those_who_cannot_act():
    tab = monkey.furnished("party")
    put(tab, "party", "Pee-Wee", "wounds", 15)
    logged = len(tab.log)
    tab.act("party", "roll_all")
    assert [entry["title"].partition(":")[0] for entry in tab.log[logged:]] == [
        "Thrudd",
        monkey.NAME,
    ]


def test_a_later_wound_does_not_rewrite_a_roll():
    tab = monkey.furnished("party")
    tab.act("party", "dice", 5, tab.key("characters", "Thrudd"))
    assert "Success" in tab.view("party").text
    put(tab, "party", "Thrudd", "wounds", 1)
    assert "Failure" not in tab.view("party").text


def test_sleep_is_previewed_and_then_applied_to_all():
    tab = monkey.furnished("party")
    tab.act("party", "fold", "resting")
    tab.fill("party", pause="sleep", hours="4")
    assert tab.view("party").text.count("2 L, 0 S") == 3
    assert sheet(tab, "Thrudd")["long"] == 0
    tab.act("party", "pause")
    assert [record["long"] for record in tab.save["characters"].values()] == [2, 2, 2]


def test_a_rifle_against_a_knife_in_a_single_attack():
    tab = monkey.furnished("fight")
    shooter, thrudd = tab.key("characters", monkey.NAME), tab.key("characters", "Thrudd")
    tab.act("fight", "set", f"@fighters/{shooter}/attack/call", "Ranged")
    tab.act("fight", "set", f"@fighters/{thrudd}/defence/call", "Mental")
    tab.fill("fight", first=shooter, second=thrudd)
    tab.act("fight", "pair", "single")
    key = next(key for key, pairing in tab.save["pairings"].items() if pairing["single"])
    for _ in range(2):
        tab.act("fight", "dice", 7, key)
        tab.act("fight", "dice", 7, key)
    assert "10 v 2: 3 boxes" in tab.log[-1]["title"]
    assert (sheet(tab, "Thrudd")["wounds"], sheet(tab, monkey.NAME)["wounds"]) == (6, 0)


def test_a_change_of_initiative_is_explained():
    tab = Tab("fight")
    for name in ("Ann", "Bo"):
        tab.fill("fight", name=name)
        tab.act("fight", "add")
    tab.act("fight", "pair", "both")
    (key,) = tab.save["pairings"]
    for total in (7, 7, 8, 7, 2, 9, 9, 2):
        tab.act("fight", "dice", total, key)
    assert "Initiative passes to Bo" in tab.view("fight").text
    assert sheet(tab, "Ann", "fighters")["wounds"] == 3


def test_a_new_pairing_clears_the_winners_old_one():
    tab = monkey.furnished("fight")
    put(tab, "fight", "Pee-Wee", "wounds", 15)
    tab.act("fight", "pair", "both")
    (pairing,) = tab.save["pairings"].values()
    assert {pairing["a"], pairing["b"]} == {
        tab.key("characters", n) for n in ("Thrudd", monkey.NAME)
    }


def test_deleting_a_character_takes_them_out_of_the_fight():
    tab = monkey.furnished("party", "fight")
    tab.act("party", "delete", tab.key("characters", "Thrudd"))
    assert (len(tab.save["fighters"]), tab.save["pairings"]) == (2, {})


def owed(tab):
    dues = sorted(tab.save["owed"].values(), key=lambda due: due["order"])
    return [(tab.save["crew"][due["member"]]["name"], due["move"]) for due in dues]


def test_a_bad_docking_and_its_chain_of_suffering():
    tab = monkey.furnished("crew")
    mara, cook = tab.key("crew", "Mara"), tab.key("crew", "Cook")
    for name, track, value in (("Mara", "stress", 3), ("Cook", "harm", 2), ("Mara", "jaded", 1)):
        put(tab, "crew", name, track, value)
    tab.fill("crew", move="docking")
    tab.act("crew", "dice", 8)
    tab.act("crew", "pick", "harm")
    tab.act("crew", "pick", "stress")
    assert "3 more harm" in tab.act("crew", "suffer")["say"]
    tab.fill("crew", **{f"share.0.{cook}": "3", f"share.1.{mara}": "3"})
    assert "harm 2 → 5 Dying roll" in tab.view("crew").text
    tab.act("crew", "suffer")
    assert owed(tab) == [("Cook", "dying"), ("Mara", "stress")]

    tab.fill("crew", mover=mara, move="stress")
    tab.act("crew", "dice", 7)
    tab.act("crew", "pick", "jaded")
    tab.act("crew", "suffer")
    assert owed(tab) == [("Cook", "dying"), ("Mara", "jaded")]
    tab.act("crew", "dice", 2)
    tab.act("crew", "dice", 10)
    assert owed(tab) == []
    assert (sheet(tab, "Cook", "crew")["gone"], sheet(tab, "Mara", "crew")["jaded"]) == (True, 2)


def test_ship_damage_lasts_until_the_next_docking():
    tab = monkey.furnished("crew")
    tab.act("crew", "dice", 7)
    tab.act("crew", "pick", "ship")
    tab.act("crew", "suffer")
    tab.act("crew", "dice", 12)
    assert "The ship is damaged" in tab.view("crew").text
    tab.fill("crew", move="docking")
    tab.act("crew", "dice", 12)
    assert tab.save["ship"]["state"] == "sound"
    tab.act("crew", "dice", 2)
    assert tab.save["ship"]["state"] == "wrecked"


def test_a_job_adds_the_crew_without_its_leader():
    tab = monkey.furnished("crew")
    tab.fill("crew", move="job")
    tab.act("crew", "dice", 5)
    assert "Crew size +2 = 7" in tab.log[-1]["lines"][-1]
    tab.act("crew", "decide", "unpaid")
    assert tab.save["choices"] == {}


def test_lifestyle_and_downtime_are_paid_logged_or_refused_whole():
    tab = monkey.furnished("crew")
    tab.fill("crew", **{"level." + tab.key("crew", "Mara"): "3"})
    tab.act("crew", "start")
    assert tab.log[-1]["lines"] == ["Mara: credit 6 → 2", f"{monkey.NAME}: credit 6 → 5"]
    put(tab, "crew", "Mara", "harm", 3)
    before = tab.save
    assert "has 2 credit and needs 4" in tab.act("crew", "start")["say"]
    assert "has 2 credit and needs 3" in tab.act("crew", "heal")["say"]
    assert tab.save == before
    tab.fill("crew", harm="2")
    tab.act("crew", "heal")
    assert [sheet(tab, "Mara", "crew")[part] for part in ("harm", "credit")] == [1, 0]


def test_refused_text_stays_in_its_field_and_out_of_the_save():
    tab = monkey.furnished("party")
    key = tab.key("characters", "Thrudd")
    tab.act("party", "fold", "open", key)
    tab.act("party", "type", f"@characters/{key}/notes", "x" * 20_001)
    assert "x" * 20_001 in tab.view("party").text
    assert "20,000" in tab.view("party").text
    assert sheet(tab, "Thrudd")["notes"] == ""
