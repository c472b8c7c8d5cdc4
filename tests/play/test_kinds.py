"""No command that the manual lists takes an argument of the wrong kind."""

import re
import sys

import pytest

from jteam import dice
from jteam.janus import Fatigue
from jteam.janus.example_fight import THRUDD
from jteam.play import (
    blows,
    checks,
    condition,
    contests,
    costs,
    crew,
    encounters,
    fight,
    fight_odds,
    foes,
    gear,
    group_fatigue,
    house_rules,
    moves,
    pairs,
    party,
    resting,
    rounds,
    switches,
)
from site_plugins.package_paths import DOCS
from tests.play.table import WHEN, Table
from tests.rules.test_kinds import CALL, DIE, ROLL, WRONG, Either, assert_refuses_other_kinds

t = Table()
ANN, GUARD, MARA = t.thrudd, t.guard, t.mara
OUTSIDER = t.do(party.add, "Cy", THRUDD).key
SKILL = t.do(party.add_skill, ANN, "Knife").key
PAIRING = t.do(pairs.pair, ANN, GUARD).key
FOES, RIVAL = foes.parse("Rat x2"), contests.Rival(modifier=1)
KEPT = t.do(encounters.keep, [], FOES).key
RULE, DARK = (t.do(house_rules.add, "janus", kind, {}).key for kind in ("rule", "modifier"))
GEAR = t.do(gear.add, ANN, "Rifle +1").key
t.do(moves.make, MARA, "job", 12)
t.do(crew.set_track, MARA, "harm", 1)
t.do(crew.set_track, t.bo, "harm", 5)
SETTLED, (OWED,) = t.campaign, t.campaign["owed"]
t.do(moves.make, MARA, "risky", 7)
CHOOSING, (CHOICE,) = t.campaign, t.campaign["choices"]
MENTAL = checks.Call("Mental")

COMMANDS = [
    (party.add, "Di", THRUDD, "player", "seed"),
    (party.duplicate, ANN, "seed"),
    (party.delete, ANN),
    (party.rename, ANN, "Di"),
    (party.set_notes, ANN, "Tall"),
    (party.set_stats, ANN, THRUDD),
    (party.set_side, ANN, "player"),
    (party.set_hero, ANN, True),
    (party.set_wounds, ANN, 1),
    (party.set_fatigue, ANN, Fatigue()),
    (party.add_skill, ANN, "Axe"),
    (party.rename_skill, ANN, SKILL, "Axe"),
    (party.set_xp, ANN, SKILL, 1),
    (party.give_xp, [(ANN, SKILL, 1)]),
    (party.drop_skill, ANN, SKILL),
    (condition.out_of_action, ANN),
    (checks.make, ANN, MENTAL, ROLL, WHEN),
    (checks.roll_for_all, [ANN], MENTAL, DIE, WHEN),
    (contests.make, ANN, MENTAL, RIVAL, ROLL, ROLL, WHEN),
    (contests.roll_for_all, [ANN], MENTAL, RIVAL, DIE, WHEN),
    (group_fatigue.mark, [ANN], "short", 1),
    (group_fatigue.sleep, [(ANN, 8)]),
    (resting.rest, [ANN], 5),
    (resting.sleep, [ANN], Either(8, 7.5)),
    (fight.join, OUTSIDER),
    (fight.add_fighter, "Rat", 1, "seed", Either(1, None)),
    (fight.rename, GUARD, "Rat"),
    (fight.leave, ANN),
    (fight.end,),
    (fight.set_call, ANN, "attack", CALL),
    (fight.set_skill, ANN, "attack", SKILL),
    (fight.set_modifier, ANN, "attack", 1),
    (pairs.pair, ANN, t.pee_wee, False),
    (pairs.unpair, PAIRING),
    (pairs.set_initiative, PAIRING, "a"),
    (fight.defend_alike, ANN),
    (fight.change_sides, ANN),
    (fight.set_giving_up, ANN, 0),
    (fight.set_all_giving_up, -2),
    (fight_odds.of, 5, "seed"),
    (pairs.proposed,),
    (pairs.sit_out, ANN, True),
    (rounds.match, ANN, t.pee_wee, "instead"),
    (rounds.exchange, ROLL, ROLL, WHEN, PAIRING),
    (rounds.roll, DIE, [dice.Roll(7)], WHEN, PAIRING),
    (rounds.waiting,),
    (rounds.verdict,),
    (encounters.bring_in, [OUTSIDER], FOES, "seed", -2),
    (encounters.keep, [ANN], FOES, "seed"),
    (encounters.keep_fighter, GUARD, "seed"),
    (encounters.start, KEPT, [OUTSIDER], "seed"),
    (encounters.rename, KEPT, "Cellar"),
    (encounters.set_foes, KEPT, FOES),
    (encounters.set_giving_up, KEPT, -2),
    (encounters.delete, KEPT),
    (blows.present, PAIRING),
    (blows.exchange, PAIRING, ROLL, ROLL, WHEN),
    (blows.finish_round, PAIRING, DIE, [dice.Roll(7)], WHEN),
    (party.mark_damage, ANN, 1, GUARD),
    (crew.add, "Di", {"cool": 1}, 1, False, "seed"),
    (crew.duplicate, MARA, "seed"),
    (crew.delete, MARA),
    (crew.rename, MARA, "Di"),
    (crew.set_notes, MARA, "Tall"),
    (crew.set_npc, MARA, True),
    (crew.set_gone, MARA, True),
    (crew.set_stat, MARA, "cool", 1),
    (crew.set_credit, MARA, 1),
    (crew.set_track, MARA, "harm", 2),
    (crew.name_ship, "Heron"),
    (crew.set_ship, "damaged"),
    (crew.set_leader, MARA),
    (moves.make, MARA, "risky", ROLL, Either(1, None), WHEN),
    (moves.open_choice,),
    (moves.suffer, MARA, [("harm", {MARA: 4})], WHEN),
    (moves.decline, CHOICE, False, WHEN),
    (moves.waive, OWED),
    (costs.pay_lifestyle, MARA, 1, Either(False, None)),
    (costs.pay_out, [MARA], 1, WHEN),
    (costs.start_session, {MARA: 1}),
    (costs.heal, MARA, 1, 0, 0, MARA),
    (costs.recover_under_care, MARA, 1, 0, 0),
    (house_rules.add, "janus", "rule", {"name": "Cover"}, "seed"),
    (house_rules.change, RULE, "text", "Duck."),
    (house_rules.delete, RULE),
    (house_rules.answer, "janus", "tie", "A tie", "Again."),
    (gear.add, ANN, "Vest +1"),
    (gear.rewrite, ANN, GEAR, "Vest +1"),
    (gear.use, ANN, GEAR, False),
    (gear.drop, ANN, GEAR),
    (fight.give_named, ANN, DARK, True),
    (switches.of,),
    (switches.set_switch, "rounding", "floor"),
]


def name_of(command):
    """A command that is remembered has the name of its cache, so look for it by identity."""
    modules = [module for name, module in sys.modules.items() if name.startswith("jteam.play.")]
    return next(
        f"{m.__name__}.{name}" for m in modules for name, each in vars(m).items() if each is command
    )


@pytest.mark.parametrize("call", COMMANDS, ids=lambda call: name_of(call[0]))
def test_each_argument_refuses_every_other_kind(call):
    command, *arguments = call
    campaign = CHOOSING if command is moves.decline else SETTLED
    assert_refuses_other_kinds(lambda *given: command(campaign, *given), *arguments)
    sound = [each.values[0] if isinstance(each, Either) else each for each in arguments]
    for wrong in [each for each in WRONG if not isinstance(each, dict)]:
        with pytest.raises((TypeError, ValueError)):
            command(wrong, *sound)


def test_a_call_refuses_every_other_kind():
    assert_refuses_other_kinds(checks.Call, CALL, "easy", "Knife", "automatic", 1)
    assert_refuses_other_kinds(contests.Rival, ANN, "Mental", 1)


@pytest.mark.parametrize("pick", [("harm", {MARA: "4"}), ("ship", {MARA: None}), ("ship",), ()])
def test_a_pick_of_another_shape_is_refused(pick):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        moves.suffer(SETTLED, MARA, [pick])


def test_that_list_has_every_documented_command():
    manual = (DOCS / "manual/api.md").read_text(encoding="utf-8")
    sections = re.findall(r"::: (jteam\.play\.\w+)\n(?: .*\n)*? +members: \[(.*)\]", manual)
    documented = {f"{module}.{name}" for module, names in sections for name in names.split(", ")}
    assert documented - {name_of(call[0]) for call in COMMANDS} == {
        "jteam.play.checks.Call",
        "jteam.play.contests.Rival",
        "jteam.play.foes.parse",
        "jteam.play.rounds.given_total",
        "jteam.play.bonuses.parse",
        "jteam.play.bonuses.parse_all",
    }
