import pytest

from jteam import dice
from jteam.janus import Fatigue
from jteam.janus.example_fight import PEE_WEE, THRUDD
from jteam.janus.modifier_and_wound_wording import describe_condition, fatigue_effect
from jteam.play import (
    checks,
    condition,
    crew,
    display_names,
    fight,
    pairs,
    party,
    resting,
    switches,
)
from jteam.play.checks import Call
from jteam.play.records import EMPTY
from tests.play.table import MISSING, WHEN

BRAWL = "Physical, In Close"
LINE = "0 Social/Technical, 2 In Close, 3 Physical, 1 Focused"


def test_a_new_sheet(t):
    assert t.log(party.add, " Ann ", THRUDD) == ["Add Ann", LINE]
    blank = {"hero": False, "skills": {}, "wounds": 0, "short": 0, "long": 0, "notes": ""}
    ann = {"order": 3, "name": "Ann", "side": "player", "stats": LINE}
    assert list(t.campaign["characters"].values())[-1] == ann | blank
    assert t.sheet(t.thrudd)["side"] == "opponent"
    t.refuses("Name is empty.", party.add, " ", THRUDD)
    t.refuses("The stats must be a Stats, not “3 Mental”.", party.add, "Bo", "3 Mental")


def test_ids_follow_the_seed_and_never_collide(t):
    keys = [party.add(EMPTY, "Ann", THRUDD, seed=seed).key for seed in "aab"]
    assert keys[0] == keys[1] != keys[2]
    assert party.duplicate(t.campaign, t.thrudd, "a").key == keys[0]
    assert t.do(party.add, "Guard", THRUDD).key != t.guard
    assert t.do(fight.add_fighter, "Thrudd", 0).key != t.thrudd


def test_each_change_by_hand_is_made_and_logged(t):
    key = t.thrudd
    assert t.log(party.set_notes, key, " Limps. ") == ["Thrudd: notes edited"]
    assert t.log(party.set_stats, key, PEE_WEE) == ["Thrudd: new stats", str(PEE_WEE)]
    assert t.log(party.set_side, key, "player") == ["Thrudd: played by: A player"]
    assert t.log(party.set_hero, key, False) == ["Thrudd: no longer a Hero"]
    assert t.log(party.set_hero, key, True) == ["Thrudd: a Hero"]
    assert t.log(party.set_wounds, key, 3) == ["Thrudd: wound boxes 0 → 3", "Now 3 boxes (−2)"]
    assert t.log(party.set_fatigue, key, Fatigue(1, 2)) == [
        "Thrudd: fatigue marked",
        "Short-term 0 → 1, long-term 0 → 2",
    ]
    assert t.log(party.rename, key, "Bo ") == ["Thrudd is now called Bo"]
    changed = {"name": "Bo", "side": "player", "stats": str(PEE_WEE), "hero": True, "wounds": 3}
    rest = {"order": 1, "short": 1, "long": 2, "notes": " Limps. ", "skills": {}}
    assert t.sheet(key) == changed | rest
    t.refuses("Wound boxes must be from 0 to 21, not 22.", party.set_wounds, key, 22)
    t.refuses(MISSING, party.rename, t.guard, "Bo")


def test_skills(t):
    knife = t.do(party.add_skill, t.thrudd, "Knife")
    assert (knife.label, t.log(party.add_skill, t.thrudd, "Épée")) == (
        "Thrudd: learns Knife",
        ["Thrudd: learns Épée"],
    )
    t.refuses("Thrudd already has Épée.", party.add_skill, t.thrudd, " éPÉE")
    t.refuses("Thrudd already has Épée.", party.rename_skill, t.thrudd, knife.key, "épée")
    renamed = t.log(party.rename_skill, t.thrudd, knife.key, "KNIFE")
    assert renamed == ["Thrudd: Knife is now called KNIFE"]
    facts = [t.do(party.set_xp, t.thrudd, knife.key, xp).facts[0] for xp in (3, 5, 2)]
    assert [(fact.title, fact.lines, fact.notable) for fact in facts] == [
        ("Thrudd: KNIFE xp 0 → 3", ["KNIFE reaches +1!"], True),
        ("Thrudd: KNIFE xp 3 → 5", [], False),
        ("Thrudd: KNIFE xp 5 → 2", [], False),
    ]
    assert t.sheet(t.thrudd)["skills"][knife.key] == {"order": 1, "name": "KNIFE", "xp": 2}
    assert t.log(party.drop_skill, t.thrudd, knife.key) == ["Thrudd: KNIFE removed"]
    assert list(t.sheet(t.thrudd)["skills"].values()) == [{"order": 2, "name": "Épée", "xp": 0}]


def test_a_sheet_holds_a_hundred_skills(t):
    campaign = t.campaign
    for number in range(100):
        campaign = party.add_skill(campaign, t.thrudd, f"Skill {number}").campaign
    t.campaign = campaign
    t.refuses("There is room for 100 skills on a sheet.", party.add_skill, t.thrudd, "More")


def test_letter_case_is_folded_as_python_does_for_the_scripts_that_it_covers():
    codes = [*range(0xC0, 0x130), *range(0x131, 0x180), 0x1A0, 0x1AF, *range(0x218, 0x21C)]
    codes += [
        *range(0x386, 0x3A2),
        *range(0x3A3, 0x3AA),
        *range(0x3AC, 0x3C2),
        *range(0x400, 0x460),
    ]
    codes += [*range(0x48A, 0x4C0), *range(0x531, 0x587), *range(0x1E00, 0x1E96)]
    for letter in map(chr, [*codes, *range(0x1EA0, 0x1F00)]):
        assert display_names.folded(letter) == letter.lower(), hex(ord(letter))
    assert display_names.folded(" ΞΊΦΟΣ  Zz~ ") == display_names.folded("ξίφος zZ~") == "ξίφοσ zz~"


def test_copies_are_numbered_and_namesakes_told_apart(t):
    t.do(party.set_wounds, t.thrudd, 2)
    copy = t.do(party.duplicate, t.thrudd).key
    assert t.sheet(copy) == t.sheet(t.thrudd) | {"name": "Thrudd 2", "order": 3}
    assert t.do(party.duplicate, copy).label == "Add Thrudd 3"
    for name, shown in (("Big Al", "Big Al 2"), ("7", "7 2"), ("x" * 100, "x" * 96 + " 2")):
        assert display_names.for_copy(name, {}) == shown
    added = [t.do(party.add, name, THRUDD).label for name in ("Ann (2)", "Ann", "Ann", "Ann")]
    assert added == ["Add Ann (2)", "Add Ann", "Add Ann (3)", "Add Ann (4)"]
    assert [name for _, name in display_names.of_party(t.campaign)][:3] == [
        "Thrudd",
        "Pee-Wee",
        "Thrudd 2",
    ]


def test_deleting_takes_someone_out_of_the_fight_with_their_last_check(t):
    kept = t.do(pairs.pair, t.pee_wee, t.guard).key
    t.do(pairs.pair, t.thrudd, t.guard)
    t.do(pairs.pair, t.pee_wee, t.thrudd)
    t.do(checks.roll_for_all, [t.thrudd, t.pee_wee], Call(BRAWL), dice.seeded(""))
    assert t.log(party.delete, t.thrudd) == ["Delete Thrudd"]
    left = [set(t.campaign[part]) for part in ("characters", "checks", "fighters", "pairings")]
    assert left == [{t.pee_wee}, {t.pee_wee}, {t.pee_wee, t.guard}, {kept}]
    t.refuses(MISSING, party.delete, t.thrudd)


@pytest.mark.parametrize(
    ("boxes", "levels", "why", "words"),
    [
        (0, 0, "", "Unhurt"),
        (0, 1, "", "Fatigue 1 (−0)"),
        (14, 5, "", "14 boxes (−4), fatigue 5 (−4)"),
        (1, 6, "unconscious", "1 box (−1), fatigue 6 (Unconscious)"),
        (15, 6, "incapacitated", "15 boxes (Incapacitated), fatigue 6 (Unconscious)"),
        (21, 0, "dead", "21 boxes (Dead)"),
    ],
)
def test_who_may_roll(t, boxes, levels, why, words):
    t.do(party.set_wounds, t.thrudd, boxes)
    t.do(party.set_fatigue, t.thrudd, Fatigue(levels // 2, levels - levels // 2))
    assert describe_condition(boxes, levels) == words
    assert condition.out_of_action(t.campaign, t.thrudd) == why
    if why:
        t.refuses(f"Thrudd is {why}, and makes no roll.", checks.make, t.thrudd, Call(BRAWL), 7)
        t.refuses(
            "Nobody here is able to roll.",
            checks.roll_for_all,
            [t.thrudd],
            Call(BRAWL),
            dice.given([]),
        )


def test_a_check_counts_the_sheet_and_is_kept_as_rolled(t):
    for name, xp in (("Knife", 6), ("Rifle", 10)):
        t.do(party.set_xp, t.thrudd, t.do(party.add_skill, t.thrudd, name).key, xp)
    t.do(party.set_wounds, t.thrudd, 1)
    t.do(party.set_fatigue, t.thrudd, Fatigue(1, 2))
    (fact,) = t.do(checks.make, t.thrudd, Call(BRAWL, "Hard", "knife"), "3,4", WHEN).facts
    assert [fact.title, *fact.written()] == [
        "Thrudd: Failure, 9",
        "Physical, In Close, against Hard 10+",
        "Dice 7 (3 and 4), Stats +3 (Physical +3, In Close +2, Focused for Physical +1, Focused for"
        " In Close +1; 7 ÷ 2, rounded down), Experience +2, Wounds −1, Fatigue −2 = 9",
    ]
    assert (fact.who, fact.results) == ((t.thrudd,), {"total": "9", "outcome": "failure"})
    kept = {"call": BRAWL, "against": "Hard 10+", "dice": "3,4", "total": 9, "outcome": "failure"}
    kept["working"] = "Dice 7, Stats +3, Experience +2, Wounds −1, Fatigue −2 = 9"
    assert t.campaign["checks"] == {t.thrudd: kept | {"when": WHEN}}
    assert t.do(checks.make, t.thrudd, Call(BRAWL), 8).label == "Thrudd: Success, 8"
    assert t.campaign["checks"][t.thrudd]["when"] == ""
    t.refuses(MISSING, checks.make, t.guard, Call(BRAWL), 7)


def test_a_check_follows_the_campaigns_switches(t):
    assert t.do(checks.make, t.thrudd, Call("Mental, Social"), 7).facts[0].results["total"] == "5"
    logged = t.log(switches.set_switch, "rounding", "Toward zero")
    assert logged == ["How is a negative modifier rounded? Toward zero: −3 ÷ 2 is −1"]
    assert t.do(checks.make, t.thrudd, Call("Mental, Social"), 7).facts[0].results["total"] == "6"
    t.do(switches.set_switch, "short_rest", "successive")
    assert t.campaign["rulings"] == {"rounding": "toward_zero", "short_rest": "successive"}


@pytest.mark.parametrize(
    ("boxcars", "titles"),
    [
        ("extra_die", ["Thrudd: Success, 16", "Pee-Wee: Failure, 4"]),
        ("unusual", ["Thrudd: Unusual success, 15", "Pee-Wee: Failure, 2"]),
    ],
)
def test_rolling_for_all(t, boxcars, titles):
    call, die = Call(BRAWL, boxcars=boxcars), dice.given([6, 6, 1, 2, 3])
    played = t.do(checks.roll_for_all, [t.thrudd, t.pee_wee], call, die, WHEN)
    assert (played.titles(), played.label) == (titles, "Roll for all")
    assert [check["when"] for check in t.campaign["checks"].values()] == [WHEN, WHEN]


def test_rest_and_sleep(t):
    t.do(party.set_fatigue, t.thrudd, Fatigue(4, 2))
    t.do(switches.set_switch, "short_rest", "successive")
    rested = t.do(resting.rest, [t.thrudd], 11)
    assert (rested.label, rested.facts[0].lines) == (
        "Thrudd: rests 11 min",
        ["Short-term 4 → 3, long-term 2 → 2", "Fatigue now: −4"],
    )
    assert rested.facts[0].results == {"short": "3", "long": "2", "overflow": "0"}
    t.do(party.set_wounds, t.pee_wee, 20)
    t.do(switches.set_switch, "short_sleep", "replaces")
    night = t.do(resting.sleep, [t.thrudd, t.pee_wee], 1)
    assert (night.label, night.titles()[1]) == ("Everyone sleeps 1 h", "Pee-Wee: sleeps 1 h")
    assert [fact.who for fact in night.facts] == [(t.thrudd,), (t.pee_wee,)]
    assert night.facts[0].lines[1:] == [
        "Fatigue now: Unconscious",
        "1 level does not fit on the track: the rules leave that to the table.",
    ]
    assert night.facts[1].lines == ["Short-term 0 → 0, long-term 0 → 5", "Fatigue now: −4"]
    assert [t.sheet(key)["long"] for key in (t.thrudd, t.pee_wee)] == [6, 5]


def test_the_dead_neither_rest_nor_sleep(t):
    t.do(party.set_wounds, t.pee_wee, 21)
    t.refuses("Pee-Wee is dead.", resting.rest, [t.thrudd, t.pee_wee], 10)
    t.refuses("Pee-Wee is dead.", resting.sleep, [t.pee_wee], 8)
    t.refuses("Nobody is left to rest.", resting.sleep, [], 8)


def test_a_new_name_never_takes_another_persons_label(t):
    t.do(party.rename, t.thrudd, "Pee-Wee")
    t.do(fight.rename, t.guard, "Pee-Wee")
    t.do(crew.rename, t.mara, "Bo")
    called = display_names.janus(t.campaign) | display_names.crew(t.campaign)
    labels = [called[key] for key in (t.pee_wee, t.thrudd, t.guard, t.bo, t.mara)]
    assert labels == ["Pee-Wee", "Pee-Wee (2)", "Pee-Wee (3)", "Bo", "Bo (2)"]
    assert t.log(party.rename, t.pee_wee, "Pee-Wee") == ["Pee-Wee is now called Pee-Wee"]


def test_a_skill_that_is_not_called_adds_nothing_and_nor_does_one_that_is_missing(t):
    skill = t.do(party.add_skill, t.thrudd, "Knife").key
    t.do(party.set_xp, t.thrudd, skill, 3)
    totals = [checks.modifier(t.campaign, t.thrudd, Call(BRAWL, skill=s)) for s in ("", "Axe")]
    assert [[term.label for term in each.terms].count("Experience") for each in totals] == [0, 0]


def test_a_renamed_skill_does_not_lose_its_place_to_a_new_one_of_its_old_name(t):
    first = t.do(party.add_skill, t.thrudd, "Knife").key
    t.do(party.rename_skill, t.thrudd, first, "Axe")
    t.do(party.add_skill, t.thrudd, "Knife")
    assert sorted(s["name"] for s in t.sheet(t.thrudd)["skills"].values()) == ["Axe", "Knife"]


def test_a_fighter_never_gets_a_characters_id(t):
    assert t.do(fight.add_fighter, "Cy", 0).key != t.do(party.add, "Cy", THRUDD).key
    assert t.do(party.add, "Di", THRUDD).key != t.do(fight.add_fighter, "Di", 0).key


def test_a_copy_counts_on_from_the_last_word(t):
    key = t.do(party.add, "Old Guard 2", THRUDD).key
    assert t.do(party.duplicate, key).label == "Add Old Guard 3"


def test_no_fatigue_reads_as_rested():
    assert [fatigue_effect(levels) for levels in (0, 2)] == ["Rested", "−1"]


def test_both_games_share_the_room_for_300(t):
    for number in range(295):
        t.campaign = party.add(t.campaign, f"Extra {number}", THRUDD).campaign
    t.refuses("There is room for 300 characters, not 301.", crew.add, "Stowaway", {})


def test_a_fighter_with_no_sheet_is_never_tired(t):
    assert condition.wounds_and_fatigue(t.campaign, t.guard) == (0, 0)
