"""Any dice: their notation, their odds against icepool, and what a reader may enter."""

import itertools
from fractions import Fraction

import icepool
import pytest

from jteam import dice
from jteam.book.any_dice.notation import DiceExpression, read_numbers

FUDGE = icepool.Die([-1, 0, 1])
IN_ICEPOOL = {
    "d20": icepool.d20,
    "3d6": 3 @ icepool.d6,
    "2d20kh1": icepool.d20.highest(2),
    "2D20kl": icepool.d20.lowest(2),
    "4d6kl3": icepool.d6.lowest(4, 3),
    "4d6k3 - 2": icepool.d6.highest(4, 3) - 2,
    "4dF": 4 @ FUDGE,
    "5dFkh2+1": FUDGE.highest(5, 2) + 1,
    "d100": icepool.d100,
    "d%": icepool.d100,
    "d66": 10 * icepool.d6 + icepool.d6,
    "2d6 + 1": 2 @ icepool.d6 + 1,
    "10d10kh5": icepool.d10.highest(10, 5),
    "20d6kh19": icepool.d6.highest(20, 19),
    "20d20": 20 @ icepool.d20,
}


@pytest.mark.parametrize("written", IN_ICEPOOL)
def test_the_odds_of_every_total_are_icepools(written):
    expression = DiceExpression.parse(written)
    expected = IN_ICEPOOL[written]
    assert [each + expression.bonus for each in expression.naturals] == list(expected.outcomes())
    for total in range(expected.min_outcome() - 2, expected.max_outcome() + 3):
        assert expression.chance(total, total) == expected.probability(total)
        assert expression.chance(low=total) == expected.probability(">=", total)


@pytest.mark.parametrize("written", ["3d4kh2", "3d4kl1+2", "3dF", "d66"])
def test_the_odds_agree_with_reading_every_throw(written):
    expression = DiceExpression.parse(written)
    throws = list(itertools.product(expression.faces, repeat=expression.thrown))
    totals = [expression.read(faces).total for faces in throws]
    for total in set(totals):
        assert expression.chance(total, total) == Fraction(totals.count(total), len(throws))


@pytest.mark.parametrize("written", ["d20", "4dF", "d66", "2d4kh1"])
def test_rolling_reaches_every_total_and_no_other(written):
    expression = DiceExpression.parse(written)
    die = dice.seeded("rolls")
    assert {expression.roll(die).natural for _ in range(1500)} == set(expression.naturals)


@pytest.mark.parametrize(
    ("written", "typed", "total"),
    [
        ("2d6+1", "3,4", 8),
        ("2d6+1", "7", 8),
        ("2d6", "3 and 4", 7),
        ("2d6", "3+4", 7),
        ("2d20kl1", "17 3", 3),
        ("4dF", "+ + 0 −", 1),
        ("4dF", "++0-", 1),
        ("4dF", "1,-1,-1,0", -1),
        ("4dF", "+2", 2),
        ("4dF", "-2", -2),
        ("4dF", "0", 0),
        ("2dF", "+,0", 1),
        ("d100", "70,5", 75),
        ("d100", "00,0", 100),
        ("d66", "3,4", 34),
        ("d66", "34", 34),
        ("d100", "00", 100),
        ("2d10", "0,3", 13),
    ],
)
def test_real_dice(written, typed, total):
    assert DiceExpression.parse(written).read(read_numbers(typed)).total == total


@pytest.mark.parametrize(
    ("written", "typed", "cause"),
    [
        ("2d6", "13", "cannot come to 13"),
        ("2d6", "7,1", "faces from 1 to 6, not 7"),
        ("3d6", "1,2", "3 faces or one total"),
        ("d66", "17", "cannot come to 17"),
        ("d20", "lots", "faces .* or a total"),
        ("21d6", "", "from 1 to 20"),
        ("d1", "", "from 2 to 1,000"),
        ("2d6kh3", "", "to keep must be from 1 to 2"),
        ("3d100kh2", "", "at most 120"),
        ("2d66", "", "Roll only one"),
        ("2d6+1d4", "", "Write dice like"),
        ("2d6 1", "", "Write dice like"),
    ],
)
def test_a_refusal_names_its_cause(written, typed, cause):
    with pytest.raises(ValueError, match=cause):
        DiceExpression.parse(written).read(read_numbers(typed))
