"""A value of the wrong kind never gives an answer, in any function that the manual lists."""

import inspect
import re

import pytest

from jteam import charts, dice, janus, odds, rulings, spacecrew, working
from jteam.janus import Fatigue, Fight, Fighter, duel_course, experience, fatigue, wounds
from jteam.janus.example_fight import THRUDD
from jteam.rulings import DEFAULTS
from jteam.spacecrew.moves import Move, Outcome
from jteam.working import Term, Working
from site_plugins.package_paths import DOCS


class Either:
    """An argument that may rightly be of several kinds. The first is the one that is passed."""

    def __init__(self, *values):
        self.values = values


ROLL, SUM, FIGHTER = Either(7, "7"), Working([Term("Dice", 7)]), Fighter(0)
FIGHT, DIE, DONE = Fight(FIGHTER, FIGHTER), dice.seeded(""), Outcome("Done.")
CALL, HOLDER = Either("Mental", []), Either("a", None)
CHART = charts.Chart("T", "x", [1], {"y": [1]})
CALLS = [
    (janus.Stats, THRUDD.scores),
    (janus.Stats.parse, str(THRUDD)),
    (THRUDD.score, "Mental"),
    (THRUDD.in_pair, ("Broad", "Focused")),
    (janus.parse_call, CALL),
    (janus.modifier, THRUDD, CALL, 1, 1, 1, DEFAULTS),
    (janus.roll, DIE),
    (janus.check, 1, "easy", ROLL, "automatic"),
    (janus.check_chance, 1, "easy", "automatic"),
    (janus.contest, 1, 1, ROLL, ROLL),
    (janus.contest_odds, 1, 1),
    (Fatigue, 1, 1),
    (janus.rest, Fatigue(), 1, DEFAULTS),
    (janus.sleep, Fatigue(), Either(1, 1.5), DEFAULTS),
    (janus.damage, 1),
    (janus.attack, 1, 1, ROLL, ROLL),
    (janus.attack_odds, 1, 1),
    (Fighter, 1, Either(1, None), 1, False),
    (FIGHTER.hit, 1),
    (FIGHTER.strike, FIGHTER, ROLL, ROLL),
    (Fight, FIGHTER, FIGHTER, "a", Either(1, None), 1),
    (FIGHT.play, ROLL, ROLL),
    (janus.duel, 1, 1, 1, 1, HOLDER),
    (janus.fight_odds, FIGHT),
    (duel_course.Course, FIGHT),
    (experience.bonus, 1),
    (experience.to_next_bonus, 1),
    (wounds.full_rows, 1),
    (wounds.penalty, 1),
    (wounds.out_at, -1),
    (wounds.state, 1),
    (wounds.mark, 1, 1),
    (fatigue.penalty, 1),
    (fatigue.rest_times, DEFAULTS),
    (fatigue.sleep_needed, 1),
    (spacecrew.band, 1),
    (spacecrew.move, "risky", 1, ROLL, DEFAULTS),
    (spacecrew.move_odds, 1),
    (spacecrew.check_picks, ["harm"], DEFAULTS),
    (spacecrew.gains, "jaded", [0]),
    (spacecrew.healing, 1, 1, 1),
    (spacecrew.lifestyle, 1, False),
    (spacecrew.owes_roll, "harm", 1, 1, DEFAULTS),
    (Outcome, Either("Done.", None), 1, False, "harm", "ship"),
    (Move, "m", "M", "w", "Cool", (DONE,) * 3, ("one_list",), Either("harm", None), False),
    (spacecrew.MOVES["risky"].adds, DEFAULTS),
    (dice.Roll, 12, Either(1, None), (6, 6)),
    (dice.Roll.parse, "7"),
    (dice.Roll(12).with_extra, 1),
    (dice.roll, DIE),
    (dice.given, [1]),
    (dice.seeded, "seed"),
    (rulings.ruling, "rounding"),
    (DEFAULTS.switched, "rounding", "floor"),
    (Term, "Stats", 1, SUM.terms, 1, "added"),
    (Working, SUM.terms, ["rounding"]),
    (SUM.spelt_out, SUM),
    (odds.Chance, 1, 2),
    (odds.Distribution, [(1, 1)]),
    (dice.TWO_DICE.chance, bool),
    (dice.TWO_DICE.map, abs),
    (charts.Chart, "T", "x", Either([1], "", {}), {"y": [1]}, "lines", True),
    (charts.show, CHART),
]
WRONG = [None, "no", "1", "", 1, 0, 1.0, 0.0, True, False, [None], {None: None}, object()]


def assert_refuses_other_kinds(function, *arguments):
    options = [each.values if isinstance(each, Either) else (each,) for each in arguments]
    sound = [each[0] for each in options]
    function(*sound)
    for index, right in enumerate(options):
        for wrong in WRONG:
            if type(wrong) not in map(type, right):
                with pytest.raises(ValueError, match=r"\w+ \w+"):
                    function(*sound[:index], wrong, *sound[index + 1 :])
                    pytest.fail(f"argument {index + 1} took {wrong!r}")


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__qualname__)
def test_each_argument_refuses_every_other_kind(call):
    assert_refuses_other_kinds(*call)


def test_that_list_has_every_documented_function():
    manual = (DOCS / "manual/api.md").read_text(encoding="utf-8")
    modules = (janus, experience, wounds, spacecrew, dice, rulings, working, odds, charts)
    assert all(re.search(rf"::: {module.__name__}\n", manual) for module in modules)
    documented = {
        function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__.startswith(module.__name__) and function.__doc__
        if name[0] != "_" and inspect.signature(function).parameters
    }
    assert documented - {call[0] for call in CALLS} == set()
