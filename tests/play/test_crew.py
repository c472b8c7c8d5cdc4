import pytest

from jteam.play import complication_effects, costs, crew, moves, switches
from jteam.spacecrew.moves import MOVES, Move, Outcome
from tests.play.table import MISSING, WHEN


def test_a_new_sheet(t):
    stats = {"cool": 0, "space": -1, "tough": 0, "empathy": 0, "connection": 0}
    blank = {"npc": False, "gone": False, "harm": 0, "stress": 0, "jaded": 0, "notes": ""}
    assert t.sheet(t.bo) == {"order": 2, "name": "Bo", "stats": stats, "credit": 2} | blank
    line = "Cool +0, Space −1, Tough +0, Empathy +0, Connection +0"
    assert t.log(crew.duplicate, t.bo) == ["Add Bo 2", line, "Credit 2"]
    assert t.log(crew.add, "Bo", {})[::2] == ["Add Bo (2)", "Credit 0"]
    assert len({crew.add(t.campaign, "Al", {}, seed=seed).key for seed in "ab"}) == 2
    assert len({crew.duplicate(t.campaign, t.bo, seed).key for seed in "ab"}) == 2
    stats = "connection, cool, empathy, space or tough"
    t.refuses(f"A stat must be {stats}, not “luck”.", crew.add, "Al", {"luck": 1})


def test_each_change_by_hand_is_made_and_logged(t):
    assert t.log(crew.set_notes, t.bo, "Owes money.") == ["Bo: notes edited"]
    assert t.log(crew.set_npc, t.bo, False) == ["Bo: now a player character"]
    assert t.log(crew.set_npc, t.bo, True) == ["Bo: now an NPC"]
    assert t.log(crew.set_stat, t.bo, "Space", 2) == ["Bo: Space −1 → +2"]
    assert t.log(crew.set_credit, t.bo, 1000) == ["Bo: credit 2 → 1,000"]
    assert t.log(crew.set_track, t.bo, "harm", 4) == ["Bo: harm 0 → 4"]
    assert t.log(crew.set_gone, t.bo, False) == ["Bo: back aboard"]
    assert t.log(crew.set_gone, t.bo, True) == ["Bo: gone"]
    assert t.log(crew.rename, t.bo, "Beau") == ["Bo is now called Beau"]
    parts = ("name", "notes", "npc", "credit", "harm", "gone")
    assert [t.sheet(t.bo)[part] for part in parts] == ["Beau", "Owes money.", True, 1000, 4, True]
    assert t.sheet(t.bo)["stats"]["space"] == 2
    assert t.log(crew.name_ship, "Lark") == ["The ship is now called Lark"]
    assert t.log(crew.name_ship, "Wren") == ["The ship Lark is now called Wren"]
    assert t.log(crew.name_ship, "") == ["The ship Wren is now called nothing"]
    t.do(crew.name_ship, "Wren")
    assert t.log(crew.set_ship, "damaged") == ["The ship: sound → damaged"]
    assert [t.campaign["ship"][part] for part in ("name", "state")] == ["Wren", "damaged"]


def test_who_answers_for_the_crew(t):
    def payers():
        return [key for key in t.campaign["crew"] if crew.answers_for_npcs(t.campaign, key)]

    assert payers() == [t.mara]
    assert (t.log(crew.set_leader, t.bo), payers()) == (["Bo answers for the crew"], [t.bo])
    t.refuses("An NPC does not answer for the crew.", crew.set_leader, t.cook)
    t.do(crew.set_gone, t.bo, True)
    t.refuses("Bo is gone, and takes no part.", crew.set_leader, t.bo)
    assert payers() == [t.mara]
    t.do(crew.set_gone, t.cook, True)
    assert payers() == []


def test_a_track_raised_by_hand_owes_its_roll_until_it_is_corrected(t):
    t.do(crew.set_track, t.mara, "jaded", 3)
    t.do(crew.set_track, t.bo, "stress", 4)
    facts = [t.do(crew.set_track, t.bo, "jaded", value).facts[0] for value in (1, 4, 5, 3, 2)]
    assert [(fact.lines, fact.notable) for fact in facts] == [
        ([], False),
        (["Bo owes a Jaded roll."], True),
        ([], False),
        ([], False),
        (["That Jaded roll is no longer owed."], True),
    ]
    assert t.owed() == [("Mara", "jaded"), ("Bo", "stress")]


def test_under_every_gain_each_raise_owes_and_each_correction_takes_its_own_back(t):
    t.do(switches.set_switch, "suffering_trigger", "every_gain")
    counts = []
    for harm in (5, 7, 6, 5, 4):
        t.do(crew.set_track, t.bo, "harm", harm)
        counts.append(len(t.owed()))
    assert counts == [1, 2, 2, 1, 0]


def test_a_roll_that_a_complication_caused_stays_owed_and_is_not_doubled_by_hand(t):
    t.do(crew.set_track, t.bo, "jaded", 1)
    t.do(moves.suffer, t.bo, [("jaded", {})])
    for jaded in (2, 3, 0):
        t.do(crew.set_track, t.bo, "jaded", jaded)
        assert t.owed() == [("Bo", "jaded")]


@pytest.mark.parametrize("how", ["dies", "is marked gone", "is deleted"])
def test_someone_gone_owes_nothing_and_takes_no_part(t, how):
    for key, track in ((t.bo, "harm"), (t.bo, "stress"), (t.cook, "harm")):
        t.do(crew.set_track, key, track, 5)
    if how == "dies":
        assert t.log(moves.make, t.bo, "dying", 6)[1] == "You are gone, to “a great perhaps”."
    else:
        t.do(moves.make, t.bo, "risky", 8)
        t.do(*(crew.set_gone, t.bo, True) if "gone" in how else (crew.delete, t.bo))
    assert (t.owed(), t.campaign["choices"]) == ([("Cook", "dying")], {})
    why = MISSING if "deleted" in how else "Bo is gone, and takes no part."
    t.refuses(why, moves.make, t.bo, "job", 7)
    t.refuses(why, moves.suffer, t.bo, [("ship", {})])
    t.refuses(why, moves.suffer, t.mara, [("harm", {t.mara: 1, t.bo: 3})])
    t.refuses(why, costs.heal, t.bo, 1)
    t.refuses(why, costs.pay_lifestyle, t.bo, 1)
    t.refuses(why, costs.start_session, {t.bo: 1})
    assert moves.modifier(t.campaign, t.mara, "job") == 1
    if why != MISSING:
        assert t.log(crew.set_track, t.bo, "jaded", 3) == ["Bo: jaded 0 → 3"]


def test_deleting_leaves_the_others_choice(t):
    t.do(moves.make, t.mara, "risky", 7)
    assert (t.log(crew.delete, t.bo), len(t.campaign["choices"])) == (["Delete Bo"], 1)
    t.refuses(MISSING, crew.delete, t.bo)


def test_a_move_is_reported_and_settles_one_such_roll(t):
    t.do(switches.set_switch, "suffering_trigger", "every_gain")
    for key, track, value in ((t.bo, "stress", 4), (t.mara, "harm", 5), (t.mara, "stress", 4)):
        t.do(crew.set_track, key, track, value)
    t.do(crew.set_track, t.mara, "stress", 5)
    (fact,) = t.do(moves.make, t.mara, "stress", "4,5", 1, WHEN).facts
    lines = ["You cope. Erase 1 stress.", "Mara: stress 5 → 4", "Dice 9, Empathy +1 = 10"]
    shown = {"title": "Mara, Stressed out: 10+", "dice": ["4,5"], "lines": lines, "when": WHEN}
    shown |= {"who": t.mara, "rule": "suffering/stress"}
    assert t.campaign["ship"]["latest"] == [shown | {"results": {"total": "10", "band": "10+"}}]
    assert (fact.who, t.sheet(t.mara)["stress"]) == ((t.mara,), 4)
    assert t.owed() == [("Bo", "stress"), ("Mara", "dying"), ("Mara", "stress")]
    assert t.log(moves.make, t.cook, "jaded", 10)[2:] == ["Dice 10, Connection +0 = 10"]
    assert t.log(moves.make, t.cook, "jaded", 2)[:2] == [
        "Cook, Jaded: 6−",
        "The rules give no result here: it is up to the MC.",
    ]
    first = next(iter(t.campaign["owed"]))
    assert t.log(moves.waive, first) == ["Waive Bo’s Stressed out roll"]
    assert t.owed() == [("Mara", "dying"), ("Mara", "stress")]
    t.refuses(MISSING, moves.waive, first)


def test_the_ship(t):
    def state():
        return t.campaign["ship"]["state"]

    t.do(moves.suffer, t.mara, [("ship", {})])
    t.do(moves.make, t.mara, "risky", 11)
    assert state() == "damaged"
    t.do(switches.set_switch, "docking_stat", "cool")
    assert t.log(moves.make, t.mara, "docking", 9)[2:] == [
        "That roll settles the ship’s damage, so the ship is sound again.",
        "Dice 9, Cool +1 = 10",
    ]
    assert (state(), len(t.log(moves.make, t.mara, "docking", 9))) == ("sound", 3)
    t.do(moves.make, t.mara, "docking", 2)
    t.do(moves.suffer, t.mara, [("ship", {})])
    t.do(moves.make, t.mara, "docking", 12)
    assert state() == "wrecked"


def test_complications_come_before_any_other_roll_and_are_applied_one_after_another(t):
    t.do(crew.set_track, t.cook, "harm", 2)
    t.do(moves.make, t.bo, "docking", 9)
    first = "First settle the complications of Bo’s Docking Issues roll."
    t.refuses(first, moves.make, t.mara, "dying", 7)
    t.refuses(first, moves.suffer, t.mara, [("ship", {})])
    t.refuses("Pick 2, not 1.", moves.suffer, t.bo, [("ship", {})])
    twice = [("harm", {t.bo: 1, t.cook: 3})] * 2
    t.refuses("Two complications means two different ones.", moves.suffer, t.bo, twice)
    theirs = [("ship", {}), ("harm", {t.mara: 4})]
    t.refuses("Take at least 1 harm yourself.", moves.suffer, t.bo, theirs)
    t.do(switches.set_switch, "repeat_complication", "yes")
    text = "Share out 4 harm among yourself and the crew, at least 1 to yourself."
    (fact,) = t.do(moves.suffer, t.bo, twice, WHEN).facts
    assert (fact.title, fact.who) == ("Bo’s Docking Issues roll: complications", (t.bo,))
    assert fact.lines == [
        *(text, "Bo: harm 0 → 1", "Cook: harm 2 → 5", "Cook owes a Dying roll."),
        *(text, "Bo: harm 1 → 2", "Cook: harm 5 → 8"),
    ]
    assert (t.owed(), t.campaign["choices"]) == ([("Cook", "dying")], {})
    assert [t.campaign["ship"]["latest"][1][part] for part in ("lines", "when")] == [
        fact.lines,
        WHEN,
    ]
    t.do(switches.set_switch, "suffering_trigger", "every_gain")
    assert t.log(moves.suffer, t.bo, [("wounded", {t.cook: 1})])[0] == "Bo: complications"
    assert len(t.owed()) == 2
    t.refuses("The number of complications must be from 1 to 5, not 0.", moves.suffer, t.bo, [])


@pytest.mark.parametrize(
    ("move", "paid", "logged"),
    [
        ("job", False, ["Bo’s Lead a job roll: everyone gets away unpaid"]),
        ("job", True, ["Bo’s Lead a job roll: paid, with a consequence that the MC names"]),
        ("risky", True, ["Bo’s Take a risk roll: the MC sets the complications aside"]),
    ],
)
def test_a_choice_can_be_declined(t, move, paid, logged):
    t.do(moves.make, t.bo, move, 7)
    key, _ = moves.open_choice(t.campaign)
    assert t.log(moves.decline, key, *[True] * paid, when=WHEN) == logged
    assert (t.campaign["choices"], t.campaign["ship"]["latest"][1]["when"]) == ({}, WHEN)
    assert ("unpaid" in t.campaign["ship"]) == (move == "job" and paid)


def test_a_job_can_be_paid_for_with_a_complication(t):
    t.do(moves.make, t.bo, "job", 7)
    logged = t.log(moves.suffer, t.bo, [("jaded", {})])
    assert logged[0] == "Bo’s Lead a job roll: paid, with a consequence"
    assert t.campaign["ship"]["unpaid"] == [t.bo]


def test_a_second_job_leaves_the_first_waiting_to_be_paid(t):
    t.do(moves.make, t.bo, "job", 12)
    t.do(moves.make, t.mara, "job", 12)
    assert t.log(costs.pay_out, [t.bo], 3) == ["The job pays 3 credit", "Bo: credit 2 → 5"]
    assert t.log(costs.pay_out, [t.mara], 1) == ["The job pays 1 credit", "Mara: credit 6 → 7"]
    t.refuses("No job is waiting to be paid.", costs.pay_out, [t.bo], 1)


def test_a_job_pays_once_to_whoever_is_named(t):
    nothing = "No job is waiting to be paid."
    for move, total in (("risky", 12), ("job", 2)):
        t.do(moves.make, t.bo, move, total)
        t.refuses(nothing, costs.pay_out, [t.bo], 1)
    t.do(moves.make, t.bo, "job", 12)
    t.refuses("The pay must be from 1 to 999,999, not 0.", costs.pay_out, [t.bo], 0)
    paid = ["The job pays 6 credit", "Mara: credit 6 → 9", "Bo: credit 2 → 5"]
    assert t.log(costs.pay_out, [t.mara, t.bo], 3) == paid
    t.refuses(nothing, costs.pay_out, [t.bo], 1)
    t.do(moves.make, t.bo, "job", 12)
    assert t.log(costs.pay_out, [], 0) == ["The job’s pay is set aside"]


def test_a_share_for_the_crew_elsewhere_is_told_and_marks_nobody(t):
    logged = t.log(moves.suffer, t.bo, [("harm", {t.bo: 1, complication_effects.ELSEWHERE: 3})])
    assert logged[2:] == ["Bo: harm 0 → 1", "The rest of the crew: 3 harm, for the MC to mark"]


def test_any_band_of_a_move_may_bring_complications(t, monkeypatch):
    done, worse = Outcome("Done."), Outcome("Pick two.", picks=2)
    monkeypatch.setitem(MOVES, "risky", Move("risky", "Risk", "", "Cool", (done, done, worse)))
    t.do(moves.make, t.bo, "risky", 2)
    t.refuses("Pick 2, not 1.", moves.suffer, t.bo, [("ship", {})])


def test_lifestyle(t):
    (fact,) = t.do(costs.pay_lifestyle, t.mara, 1).facts
    assert (fact.title, fact.who, fact.results) == ("Mara pays lifestyle", (t.mara,), {"cost": "2"})
    assert fact.lines == ["Lifestyle 1, Crew with NPCs +1 = 2", "Mara: credit 6 → 4"]
    assert t.log(costs.pay_lifestyle, t.mara, 1, False)[-1] == "Mara: credit 4 → 3"
    t.refuses("Bo has 2 credit and needs 3.", costs.start_session, {t.mara: 1, t.bo: 3})
    assert t.log(costs.start_session, {t.mara: 2}) == [
        "Start game session 1",
        "Mara: credit 3 → 0",
        "Bo pays nothing",
    ]
    (fact,) = t.do(costs.start_session, {t.bo: 2}).facts
    assert (fact.title, fact.who) == ("Start game session 2", (t.bo,))
    assert [t.sheet(key)["credit"] for key in (t.mara, t.bo)] == [0, 0]


def test_downtime(t):
    for track, value in (("harm", 2), ("stress", 3), ("jaded", 3)):
        t.do(crew.set_track, t.mara, track, value)
    t.do(crew.set_track, t.cook, "harm", 5)
    t.refuses("Downtime waits until Mara’s Jaded roll is made or waived.", costs.heal, t.mara, 1)
    t.do(moves.make, t.mara, "jaded", 7)
    t.refuses("Choose something to heal.", costs.heal, t.mara)
    t.refuses("Mara has only 2 harm to heal.", costs.heal, t.mara, 3)
    (fact,) = t.do(costs.heal, t.mara, 2, 1, 1).facts
    assert (fact.title, fact.who, fact.results) == (
        "Mara takes downtime",
        (t.mara,),
        {"credit": "3"},
    )
    assert fact.lines == [
        "3 credit, 2 days for harm, 1 hour for stress, 1 day of service",
        *("Mara: credit 6 → 3", "Mara: harm 2 → 0", "Mara: stress 3 → 2", "Mara: jaded 3 → 2"),
    ]
    served = t.log(costs.heal, t.mara, jaded=2)
    assert served[1:] == ["0 credit, 2 days of service", "Mara: jaded 2 → 0"]
    assert [t.sheet(t.mara)[part] for part in ("harm", "stress", "jaded", "credit")] == [0, 2, 0, 3]


def test_marking_someone_aboard_as_aboard_keeps_what_they_owe(t):
    t.do(crew.set_track, t.mara, "harm", 5)
    t.do(crew.set_gone, t.mara, False)
    assert t.owed() == [("Mara", "dying")]


def test_only_a_change_with_a_consequence_is_notable(t):
    assert not t.do(crew.set_credit, t.mara, 9).facts[0].notable
