import itertools
from fractions import Fraction

import pytest

from jteam import dice, janus

THREE_DICE = list(itertools.product(range(1, 7), repeat=3))
TOTALS = [a + b + (extra if a + b == 12 else 0) for a, b, extra in THREE_DICE]


def exact(chance):
    return Fraction(chance.cases, chance.out_of)


@pytest.mark.parametrize(
    ("modifier", "chance"), [(-6, "1/72"), (-3, "1/36"), (0, "1/6"), (3, "7/12")]
)
def test_hard_checks(modifier, chance):
    assert str(janus.check_chance(modifier, "hard")) == chance


@pytest.mark.parametrize(("difficulty", "target"), [("easy", 6), ("medium", 8), ("hard", 10)])
def test_chances_match_brute_force(difficulty, target):
    for modifier in range(-30, 31):
        with_die = sum(total + modifier >= target for total in TOTALS)
        outright = sum(a + b == 12 or a + b + modifier >= target for a, b, _ in THREE_DICE)
        assert exact(janus.check_chance(modifier, difficulty)) == Fraction(with_die, 216)
        for option in ("automatic", "unusual"):
            assert exact(janus.check_chance(modifier, difficulty, option)) == Fraction(
                outright, 216
            )


@pytest.mark.parametrize(
    ("arguments", "total", "outcome"),
    [
        ((-2, "hard", "6,6,1"), 11, "success"),
        ((3, "hard", 8), 11, "success"),
        ((1, "medium", "3,3"), 7, "failure"),
        ((4, "easy", "1,1"), 6, "success"),
        ((-9, "hard", "12,6"), 9, "failure"),
        ((-9, "hard", 12, "automatic"), 3, "success"),
        ((-9, "hard", "12,6", "unusual"), 3, "unusual"),
    ],
)
def test_checks(arguments, total, outcome):
    result = janus.check(*arguments)
    assert (result.total, result.outcome) == (total, outcome)


def test_boxcars_need_one_extra_die_and_no_more():
    with pytest.raises(ValueError, match="extra die"):
        janus.check(0, "easy", "6,6")
    assert janus.roll(dice.given([6, 6, 6])).total == 18
    assert janus.roll(dice.given([6, 5])).total == 11


@pytest.mark.parametrize("lead", [-17, -3, 0, 1, 16])
def test_opposed_odds_match_brute_force(lead):
    margins = [a - b + lead for a in TOTALS for b in TOTALS]
    odds = janus.contest_odds(lead, 0)
    assert exact(odds["a"]) == Fraction(sum(m > 0 for m in margins), 46656)
    assert exact(odds["tie"]) == Fraction(margins.count(0), 46656)
    boxes = [max(n for n in range(12) if n * (n + 1) // 2 <= max(m, 0)) for m in margins]
    assert dict(janus.attack_odds(lead, 0).counts) == {n: boxes.count(n) for n in set(boxes)}


def test_contests():
    assert [janus.contest(2, 0, 6, b).outcome for b in (7, 8, 9)] == ["a", "tie", "b"]


def test_experience():
    assert [janus.experience.bonus(xp) for xp in range(12)] == [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3]
    assert janus.experience.bonus(999) == 3
    ahead = [janus.experience.to_next_bonus(xp) for xp in range(12)]
    assert ahead == [3, 2, 1, 3, 2, 1, 4, 3, 2, 1, None, None]


def test_a_contests_odds_turn_on_the_gap_between_the_modifiers():
    wins = sum(a + 3 > b + 1 for a in TOTALS for b in TOTALS)
    assert exact(janus.contest_odds(3, 1)["a"]) == Fraction(wins, 216**2)


def test_a_check_keeps_its_target_and_names_its_terms():
    check = janus.check(-1, "hard", "12,3")
    terms = [(term.label, term.value, term.kind) for term in check.terms]
    assert terms == [("Dice", 12, "dice"), ("Extra die", 3, "added"), ("Modifier", -1, "modifier")]
    assert check.target == 10
