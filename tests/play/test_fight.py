from jteam import dice
from jteam.dice import Roll
from jteam.janus import Fatigue, Fight, Fighter
from jteam.janus.example_fight import THRUDD
from jteam.play import blows, fight, pairs, party
from tests.play.table import MISSING, WHEN


def test_joining_and_leaving(t):
    ann, al = (t.do(party.add, name, THRUDD).key for name in ("Ann", "Al"))
    assert fight.join(t.campaign, ann).label == "Ann joins the fight"
    joined = t.do(fight.join, ann, al)
    assert (joined.label, joined.titles()[1]) == ("Everyone joins the fight", "Al joins the fight")
    stance = {"call": "Physical, In Close", "skill": "", "modifier": 0}
    assert t.campaign["fighters"][al] == {"order": 5, "attack": stance, "defence": stance}
    t.refuses("Ann is in the fight already.", fight.join, ann)
    t.refuses(MISSING, fight.join, "nobody")
    assert t.log(fight.add_fighter, "Guard", -2) == ["Guard (2) joins the fight"]
    assert len({fight.add_fighter(t.campaign, "Dog", 0, seed).key for seed in "ab"}) == 2
    assert t.log(fight.rename, t.guard, "Dog") == ["Guard is now called Dog"]
    assert t.log(fight.rename, ann, "Anne") == ["Ann is now called Anne"]
    assert (t.campaign["fighters"][t.guard]["name"], t.sheet(ann)["name"]) == ("Dog", "Anne")
    t.do(pairs.pair, ann, t.guard)
    assert (t.log(fight.leave, t.guard), t.campaign["pairings"]) == (["Dog leaves the fight"], {})
    t.refuses(MISSING, fight.leave, t.guard)
    t.do(pairs.pair, ann, al)
    assert t.log(fight.end) == ["End the fight"]
    assert (t.campaign["fighters"], t.campaign["pairings"]) == ({}, {})


def test_attack_and_defence_each_have_a_call_a_skill_and_a_modifier(t):
    knife = t.do(party.add_skill, t.thrudd, "Knife").key
    t.do(party.set_xp, t.thrudd, knife, 3)
    t.do(party.set_wounds, t.thrudd, 4)
    t.do(party.set_fatigue, t.thrudd, Fatigue(2))
    assert t.log(fight.set_skill, t.thrudd, "attack", knife) == ["Thrudd’s attack: Knife"]
    assert t.log(fight.set_call, t.thrudd, "defence", "mental") == ["Thrudd’s defence: Mental"]
    assert t.log(fight.set_modifier, t.thrudd, "defence", 2) == ["Thrudd’s defence: modifier +2"]
    t.do(fight.set_modifier, t.guard, "attack", -1)
    t.do(party.set_wounds, t.guard, 1)
    key = t.do(pairs.pair, t.thrudd, t.guard).key
    assert blows.present(t.campaign, key) == Fight(Fighter(3, -2, 4), Fighter(-1, 1, 1))
    by_hand = fight.stance(t.campaign, t.thrudd, "defence")
    assert [(term.label, term.value) for term in by_hand.terms][-1] == ("By hand", 2)
    assert by_hand.rulings == ("deepest_level", "after_dividing")
    assert t.log(fight.set_skill, t.thrudd, "attack", "") == ["Thrudd’s attack: no skill"]
    t.refuses(MISSING, fight.set_skill, t.thrudd, "attack", "nothing")
    for role, modifier in (("attack", 30), ("defence", -30)):
        t.do(fight.set_modifier, t.thrudd, role, modifier)
        assert fight.stance(t.campaign, t.thrudd, role).total == modifier
    t.do(party.set_fatigue, t.thrudd, Fatigue(6))
    assert blows.present(t.campaign, key).over


def test_who_may_be_paired(t):
    paired = t.do(pairs.pair, t.thrudd, t.pee_wee)
    pairing = {"a": t.thrudd, "b": t.pee_wee, "single": False, "holder": "none"}
    assert t.campaign["pairings"] == {paired.key: pairing | {"order": 1, "round": 1, "latest": []}}
    assert paired.label == "Pair Thrudd with Pee-Wee"
    t.refuses("Thrudd and Pee-Wee are paired already.", pairs.pair, t.thrudd, t.pee_wee)
    t.refuses("Pee-Wee and Thrudd are paired already.", pairs.pair, t.pee_wee, t.thrudd)
    t.refuses("Thrudd cannot be on both sides.", pairs.pair, t.thrudd, t.thrudd)
    assert t.log(pairs.pair, t.thrudd, t.pee_wee, True) == ["Thrudd takes aim at Pee-Wee"]
    t.refuses("Thrudd and Pee-Wee are paired already.", pairs.pair, t.thrudd, t.pee_wee, True)
    t.do(pairs.pair, t.pee_wee, t.thrudd, True)
    assert t.log(pairs.unpair, paired.key) == ["Unpair Thrudd and Pee-Wee"]
    assert [pairing["order"] for pairing in t.campaign["pairings"].values()] == [2, 3]
    t.do(party.set_wounds, t.guard, 15)
    for pair in ((t.guard, t.thrudd), (t.thrudd, t.guard)):
        t.refuses("Guard is incapacitated, and makes no roll.", pairs.pair, *pair)
    bystander = t.do(party.add, "Ann", THRUDD).key
    for pair in ((bystander, t.thrudd), (t.thrudd, bystander)):
        t.refuses(MISSING, pairs.pair, *pair)


def test_a_call_and_a_skill_are_the_usual_ones_in_the_next_fight(t):
    rifle = t.do(party.add_skill, t.pee_wee, "Rifle").key
    t.do(fight.set_modifier, t.pee_wee, "both", 2)
    assert "usual" not in t.sheet(t.pee_wee)
    logged = t.log(fight.set_call, t.pee_wee, "both", "ranged, mental")
    assert logged == ["Pee-Wee’s attack and defence: Ranged, Mental"]
    t.do(fight.set_skill, t.pee_wee, "attack", rifle)
    t.do(fight.end)
    t.do(fight.join, t.pee_wee)
    stance = {"call": "Ranged, Mental", "skill": "", "modifier": 0}
    fighter = t.campaign["fighters"][t.pee_wee]
    assert (fighter["attack"], fighter["defence"]) == (stance | {"skill": rifle}, stance)
    t.do(fight.defend_alike, t.pee_wee)
    assert t.sheet(t.pee_wee)["usual"]["defence"]["skill"] == rifle


def test_changing_sides_ends_pairings_and_leaves_the_sheet_alone(t):
    t.do(pairs.pair, t.pee_wee, t.thrudd)
    assert t.log(fight.change_sides, t.thrudd) == ["Thrudd changes sides"]
    assert fight.sides(t.campaign) == ([t.thrudd, t.pee_wee], [t.guard])
    assert (t.campaign["pairings"], t.sheet(t.thrudd)["side"]) == ({}, "opponent")


def test_the_worked_fight(t):
    key = t.do(pairs.pair, t.thrudd, t.pee_wee).key
    rolls = [(4, 8), (6, 7), (9, 9), (9, 5), (8, 7), ("12,6", 3)]
    facts = [t.do(blows.exchange, key, *dice, WHEN).facts[0] for dice in rolls]
    assert [[fact.title, *fact.lines] for fact in facts] == [
        ["Initiative, 7 v 7: a tie, so roll again"],
        ["Initiative, 9 v 6: Thrudd goes first"],
        ["Thrudd attacks Pee-Wee, 12 v 8: 2 boxes", "Pee-Wee now has 2 boxes (−1)."],
        ["Pee-Wee counters Thrudd, 7 v 8: no damage"],
        ["Thrudd attacks Pee-Wee, 11 v 5: 3 boxes", "Pee-Wee now has 5 boxes (−2)."],
        [
            "Pee-Wee counters Thrudd, 15 v 6: 3 boxes",
            "Thrudd now has 3 boxes (−2).",
            "Thrudd keeps the initiative, as Pee-Wee took damage too.",
        ],
    ]
    assert (facts[1].results, facts[5].who) == ({"outcome": "a"}, (t.pee_wee, t.thrudd))
    pairing = t.campaign["pairings"][key]
    assert (pairing["holder"], pairing["round"], "opening" in pairing) == ("a", 3, False)
    assert [report["title"] for report in pairing["latest"]] == [fact.title for fact in facts[4:]]
    report = pairing["latest"][-1]
    assert report["lines"][2:] == [
        "Pee-Wee: Dice 12, Extra die +6, Stats −1, Wounds −2 = 15",
        "Thrudd: Dice 3, Stats +3 = 6",
    ]
    assert [report[part] for part in ("title", "dice", "results", "when")] == [
        facts[5].title,
        ["6,6,6", "3"],
        {"boxes": "3"},
        WHEN,
    ]


def test_each_side_rolls_with_its_attack_or_its_defence_as_it_should(t):
    t.do(fight.set_modifier, t.guard, "defence", -3)
    key = t.do(pairs.pair, t.pee_wee, t.guard).key
    t.do(pairs.set_initiative, key, "b")
    assert t.log(blows.exchange, key, 2, 7)[1] == "Guard: Dice 2, Modifier +1 = 3"
    assert t.log(blows.exchange, key, 5, 6)[1:] == [
        "Guard now has 1 box (−1).",
        "Initiative passes to Pee-Wee, who dealt damage and took none.",
        "Pee-Wee: Dice 5, Stats −1 (Physical (has Mental) −3, In Close +0, Broad for Physical +1;"
        " −2 ÷ 2) = 4",
        "Guard: Dice 6, Modifier −3 = 3",
    ]


def test_initiative_by_hand_restarts_the_round(t):
    key = t.do(pairs.pair, t.thrudd, t.guard).key
    assert t.log(pairs.set_initiative, key, "b") == ["Thrudd v Guard: Guard has the initiative"]
    t.do(blows.exchange, key, 7, 7)
    assert t.campaign["pairings"][key]["opening"] == 0
    assert t.log(pairs.set_initiative, key, "none") == ["Thrudd v Guard: nobody has the initiative"]
    single = t.do(pairs.pair, t.thrudd, t.guard, True).key
    t.refuses("A single attack has no initiative.", pairs.set_initiative, single, "b")


def test_a_round_uses_the_dice_in_hand_and_stops_at_its_end_or_at_a_fall(t):
    key = t.do(pairs.pair, t.thrudd, t.guard).key
    thrown, die = [Roll(5), Roll(7)] * 3 + [Roll(9)], dice.given([1, 1, 3, 3, 4, 4, 1, 1, 1, 2])
    played = t.do(blows.finish_round, key, die, thrown, WHEN)
    assert (played.label, len(played.facts)) == ("Thrudd v Guard, round 1", 6)
    latest = t.campaign["pairings"][key]["latest"]
    assert [(report["title"], report["when"]) for report in latest] == [
        (title, WHEN) for title in played.titles()[3:]
    ]
    t.do(party.set_wounds, t.guard, 14)
    played = t.do(blows.finish_round, key, dice.given([5, 5, 2, 2]))
    assert (played.label, played.titles()) == (
        "Thrudd v Guard, round 2",
        ["Thrudd attacks Guard, 13 v 1: 4 boxes"],
    )
    t.refuses("Guard is incapacitated, and makes no roll.", blows.exchange, key, 7, 7)


def test_a_counterattack_that_fells_says_nothing_of_initiative(t):
    key = t.do(pairs.pair, t.guard, t.thrudd).key
    t.do(party.set_wounds, t.guard, 14)
    t.do(pairs.set_initiative, key, "a")
    t.do(blows.exchange, key, 2, 7)
    assert t.do(blows.exchange, key, 7, 7).facts[0].lines == [
        "Guard now has 17 boxes (Incapacitated)."
    ]
    t.refuses("Guard is incapacitated, and makes no roll.", blows.exchange, key, 7, 7)


def test_a_single_attack_is_never_answered(t):
    key = t.do(pairs.pair, t.guard, t.pee_wee, True).key
    for boxes in (1, 3):
        played = t.do(blows.finish_round, key, dice.given([3, 4, 3, 4]))
        assert (played.label, t.sheet(t.pee_wee)["wounds"]) == ("Guard attacks Pee-Wee", boxes)


def test_marking_damage_from_elsewhere(t):
    assert t.log(party.mark_damage, t.pee_wee, 1, t.thrudd)[0] == "Pee-Wee: wound boxes 0 → 1"
    t.refuses("Pee-Wee cannot be on both sides.", party.mark_damage, t.pee_wee, 1, t.pee_wee)
    t.refuses("The damage must be from 1 to 99, not 0.", party.mark_damage, t.pee_wee, 0)
    t.do(party.mark_damage, t.pee_wee, 14)
    t.refuses(
        "Pee-Wee is incapacitated, and makes no roll.", party.mark_damage, t.guard, 1, t.pee_wee
    )
    assert t.log(party.mark_damage, t.pee_wee, 9)[1] == "Now 21 boxes (Dead)"
    t.refuses("Pee-Wee is dead.", party.mark_damage, t.pee_wee, 1)
