import pytest

from jteam.janus import Fatigue
from jteam.play import (
    blows,
    bonuses,
    checks,
    contests,
    costs,
    crew,
    fight,
    gear,
    house_rule_lookup,
    house_rules,
    moves,
    pairs,
    party,
    resting,
    switches,
)
from jteam.play.records import EMPTY

BRAWL = checks.Call("Physical, In Close")
HAGGLE = {
    "name": "Haggle",
    "when": "When you argue.",
    "adds": "Tough",
    "strong": "Yours",
    "weak_picks": 2,
}


@pytest.mark.parametrize(
    ("game", "typed", "read"),
    [
        *(
            ("janus", form, "Rifle, +1 to attack")
            for form in (
                "Rifle, +1 to attack",
                "Rifle +1 attack",
                "Rifle: + 1 on attacks.",
                "Rifle (+1 to hit)",
                " Rifle+1 ATTACK",
            )
        ),
        ("janus", "Vest, +1 to defense", "Vest, +1 to defence"),
        ("janus", "AK-47 +2 when in close", "AK-47, +2 to In Close"),
        *(
            ("janus", form, "Darkness, −2")
            for form in ("Darkness, -2", "Darkness −2 to all rolls", "Darkness – 2")
        ),
        ("spacecrew", "Autopilot +1 to docking issues", "Autopilot, +1 to Docking Issues"),
        ("spacecrew", "Shades +1 cool", "Shades, +1 to Cool"),
    ],
)
def test_a_modifier_as_people_type_it(game, typed, read):
    assert bonuses.show(bonuses.parse(game, typed)) == read
    assert bonuses.parse(game, read) == bonuses.parse(game, typed)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Rifle", "a name and then a plus or a minus"),
        ("Rifle 1", "a name and then a plus or a minus"),
        ("+1", "Give the modifier a name"),
        ("Rifle +11", "from -10 to 10"),
        ("Rifle +1 to damage", "attack, defence, checks"),
        ("Rifle +1.5", "a whole number"),
        ("R" * 41 + " +1", "40 letters"),
    ],
)
def test_one_that_makes_no_sense_is_refused_by_cause(typed, why):
    with pytest.raises(ValueError, match=why):
        bonuses.parse("janus", typed)


def named(working):
    return [(term.label, term.value) for term in working.terms if term.kind == "house"]


def test_gear_counts_only_for_its_kind_of_roll_and_while_it_is_in_use(t):
    lines = ("Rifle +1 attack", "Vest +2 defence", "Luck +1 checks", "Boots +3 Physical", "Flu -1")
    flu = [t.do(gear.add, t.thrudd, line).key for line in lines][-1]
    attack, defence = (named(fight.stance(t.campaign, t.thrudd, role)) for role in fight.ROLES)
    assert attack == [("Rifle", 1), ("Boots", 3), ("Flu", -1)]
    assert defence == [("Vest", 2), ("Boots", 3), ("Flu", -1)]
    t.do(gear.use, t.thrudd, flu, False)
    assert t.log(checks.make, t.thrudd, checks.Call("Social"), 7)[-1].endswith(
        "Luck (house rule) +1 = 8"
    )


def test_named_modifiers_are_in_a_fights_rolls_and_its_odds_until_they_are_deleted(t):
    dark = t.do(house_rules.add, "janus", "modifier", bonuses.parse("janus", "Darkness -2")).key
    t.do(gear.add, t.thrudd, "Vest +1 defence")
    assert t.log(fight.give_named, t.guard, dark, True) == ["Guard fights with Darkness"]
    key = t.do(pairs.pair, t.guard, t.thrudd, True).key
    now = blows.present(t.campaign, key)
    assert (now.a.attack, now.b.attack, now.b.defence) == (-1, 3, 4)
    assert (
        t.log(blows.exchange, key, 7, 7)[1]
        == "Guard: Dice 7, Modifier +1, Darkness (house rule) −2 = 6"
    )
    t.do(house_rules.delete, dark)
    assert blows.present(t.campaign, key).a.attack == 1


def test_all_the_modifiers_that_fit_can_still_be_rolled_and_stored(t):
    for number in range(20):
        line = f"{number:x>40} +10"
        for key in (t.thrudd, t.pee_wee, t.mara):
            t.do(gear.add, key, line)
        t.do(house_rules.add, "janus", "modifier", bonuses.parse("janus", line))
    t.refuses("The gear on one sheet must be from 0 to 20, not 21.", gear.add, t.mara, "More +1")
    t.refuses(
        "The number of modifiers must be from 0 to 20, not 21.",
        house_rules.add,
        "janus",
        "modifier",
        {},
    )
    call = checks.Call(
        "Social",
        named=[each for _, each in house_rule_lookup.offered_modifiers(t.campaign, "janus")],
    )
    assert (
        t.do(contests.make, t.thrudd, call, contests.Rival(t.pee_wee), 7, 8).label
        == "Thrudd: Loses, 37"
    )
    assert t.do(moves.make, t.mara, "risky", 2).facts[0].results["band"] == "10+"


def says(played):
    return [line for fact in played.facts for line in fact.says]


def test_an_answer_is_in_each_result_that_it_bears_on_and_no_other(t):
    for about in (
        "stress_miss",
        "jaded_miss",
        "payout",
        "badly_wounded",
        "lifestyle_levels",
        "repairs",
        "with_care",
    ):
        t.do(house_rules.answer, "spacecrew", about, about, "ours")
    for about in ("tie", "past_six", "no_fumble", "initiative"):
        t.do(house_rules.answer, "janus", about, about, "ours")
    t.do(party.set_fatigue, t.pee_wee, Fatigue(0, 5))
    t.do(crew.set_track, t.mara, "harm", 1)
    pairing = t.do(pairs.pair, t.thrudd, t.guard).key
    cases = [
        ("stress_miss", moves.make, t.bo, "stress", 2),
        ("jaded_miss", moves.make, t.bo, "jaded", 2),
        ("", moves.make, t.bo, "jaded", 12),
        ("payout", moves.make, t.bo, "job", 12),
        ("repairs", moves.make, t.bo, "docking", 2),
        ("badly_wounded", moves.suffer, t.bo, [("wounded", {})]),
        ("lifestyle_levels", costs.start_session, {}),
        ("lifestyle_levels", costs.pay_lifestyle, t.bo, 1),
        ("with_care", costs.heal, t.mara, 1),
        ("tie", contests.make, t.thrudd, BRAWL, contests.Rival(), 4, 7),
        ("", contests.make, t.thrudd, BRAWL, contests.Rival(), 5, 7),
        ("no_fumble", checks.make, t.thrudd, checks.Call("Physical", "easy"), 2),
        ("past_six", resting.sleep, [t.pee_wee], 0),
        ("initiative", blows.exchange, pairing, 7, 7),
    ]
    for about, command, *arguments in cases:
        expected = [about + ": ours"] if about else []
        assert says(command(t.campaign, *arguments)) == expected, about
    assert t.do(moves.make, t.bo, "stress", 2).facts[0].lines == ["The rules give no result here."]


def test_an_answer_that_is_emptied_is_gone(t):
    for text in ("First", "Second"):
        t.do(house_rules.answer, "janus", "tie", "A tie", text)
    assert house_rule_lookup.table_answers(t.campaign, "tie") == ["A tie: Second"]
    t.do(house_rules.answer, "janus", "tie", "A tie", " \n")
    assert t.campaign["house"] == {}


def test_the_tables_move_and_complication_play_as_the_games_do(t):
    move = t.do(house_rules.add, "spacecrew", "move", HAGGLE).key
    effects = {"track": "stress", "amount": 5, "shared": True, "credit": 9, "ship": "wrecked"}
    fine = t.do(
        house_rules.add, "spacecrew", "complication", {"name": "Fined", "text": "{0} {x}"} | effects
    ).key
    assert t.log(moves.make, t.mara, move, 5) == [
        "Mara, Haggle (house rule): 7–9",
        "Pick two complications.",
        "Dice 5, Tough +2 = 7",
    ]
    assert t.log(moves.suffer, t.mara, [(fine, {t.mara: 1, t.bo: 4}), ("jaded", {})])[:7] == [
        "Mara’s Haggle (house rule) roll: complications",
        "Fined (house rule): {0} {x}. Share out 5 stress, at least 1 to yourself."
        " Lose 9 credit. The ship is wrecked.",
        "Mara: credit 6 → 0",
        "That is 3 credit short",
        "Mara: stress 0 → 1",
        "Bo: stress 0 → 4",
        "Bo owes a Stressed out roll.",
    ]
    assert (t.owed(), t.campaign["ship"]["state"]) == ([("Bo", "stress")], "wrecked")


@pytest.mark.parametrize("edit", [(house_rules.delete,), (house_rules.change, "weak_picks", 0)])
def test_an_open_choice_outlives_a_change_to_its_move(t, edit):
    move = t.do(house_rules.add, "spacecrew", "move", HAGGLE).key
    t.do(moves.make, t.mara, move, 5)
    t.do(edit[0], move, *edit[1:])
    t.refuses("Pick 2, not 1.", moves.suffer, t.mara, [("ship", {})])
    assert "Haggle" in t.do(moves.suffer, t.mara, [("ship", {}), ("jaded", {})]).label


def test_a_kind_belongs_to_its_game_and_a_field_to_its_kind(t):
    for arguments in (
        ("janus", "move", {}),
        ("spacecrew", "call", {}),
        ("janus", "rule", {"poles": "Social"}),
        ("janus", "call", {"poles": "Social, Technical"}),
        ("janus", "rule", {"text": "x" * 1001}),
    ):
        with pytest.raises(ValueError):
            house_rules.add(t.campaign, *arguments)


def test_taking_anothers_rules_adds_and_replaces_by_name_keeps_the_rest_and_settles(t):
    source = switches.set_switch(EMPTY, "docking_stat", "cool").campaign
    source = switches.set_switch(source, "rounding", "toward_zero").campaign
    for seed, game, name in (
        ("a", "spacecrew", "Debt"),
        ("b", "spacecrew", "Debt"),
        ("c", "janus", "Cover"),
    ):
        source = house_rules.add(source, game, "rule", {"name": name, "text": seed}, seed).campaign
    for name in ("Debt", "Mine"):
        t.do(house_rules.add, "spacecrew", "rule", {"name": name, "text": "old"}, "own " + name)
    assert t.log(house_rules.take, source, "spacecrew")[1:] == [
        "Replaces yours. House rule: Debt. a (Yours was: old)",
        "Switch. Which stat does Docking Issues add? Cool",
        "New. House rule: Debt. b",
    ]
    assert [rule["text"] for _, rule in house_rule_lookup.all_rules(t.campaign)] == [
        "a",
        "old",
        "b",
    ]
    assert t.log(house_rules.take, source, "spacecrew")[1:] == []
