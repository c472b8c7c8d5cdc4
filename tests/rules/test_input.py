import collections
import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import dice, fields, janus, parsing
from jteam.dice import Roll
from jteam.rulings import Rulings


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("+1", 1),
        ("- 1", -1),
        ("−1", -1),
        ("–2", -2),
        ("  3\u00a0", 3),
        ("-0", 0),
        ("007", 7),
        ("12,500", 12500),
    ],
)
def test_whole_numbers(text, number):
    assert parsing.whole_number("It", text, -30, 999_999) == number


@pytest.mark.parametrize(
    "text", ["1.5", "1,5", "", "+", "--1", "1 2", "1e1", "²", "1_0", "31", "9" * 5000]
)
def test_refused_whole_numbers(text):
    with pytest.raises(ValueError, match="The modifier"):
        parsing.whole_number("The modifier", text, -30, 30)


@pytest.mark.parametrize("text", ["7.5", "7,5", "7:30", " 7.5 ", "+7.5", "7.5h", "07:30"])
def test_hours(text):
    assert parsing.hours("Hours", text) == 7.5


@pytest.mark.parametrize(
    "text", ["7:3", "7:60", "-1", "48.5", "nan", "inf", "", "7.5.1", "7.5:30", "7 5"]
)
def test_refused_hours(text):
    with pytest.raises(ValueError, match="Hours"):
        parsing.hours("Hours", text)


@pytest.mark.parametrize(
    ("text", "total", "written"),
    [
        ("3,4", 7, "3,4"),
        ("3 + 4", 7, "3,4"),
        ("7", 7, "7"),
        ("6,6,2", 14, "6,6,2"),
        ("12,2", 14, "6,6,2"),
    ],
)
def test_dice(text, total, written):
    assert (Roll.parse(text).total, str(Roll.parse(text))) == (total, written)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3,7", "1 to 6, not 7"),
        ("7,3", "1 to 6, not 7"),
        ("0,3", "not 0"),
        ("6,6,0", "not 0"),
        ("3,4,2", "only on boxcars"),
        ("13", "2 to 12"),
        ("1", "2 to 12"),
        ("6,6,6,6", "faces"),
    ],
)
def test_refused_dice(text, cause):
    with pytest.raises(ValueError, match=cause):
        Roll.parse(text)


@given(st.text(alphabet="0123456789 +-−.,:;/\nsocialmentbrd²", max_size=30))
def test_no_text_gives_anything_but_a_value_or_a_value_error(text):
    for read, kind in (
        (janus.Stats.parse, janus.Stats),
        (janus.parse_call, tuple),
        (Roll.parse, Roll),
        (lambda t: parsing.hours("It", t), float),
        (lambda t: parsing.whole_number("It", t, -9999, 9999), int),
    ):
        with contextlib.suppress(ValueError):
            assert isinstance(read(text), kind)


@pytest.mark.parametrize(
    "call",
    [
        lambda: janus.damage(1.5),
        lambda: janus.duel(31, 0),
        lambda: janus.Fight(janus.Fighter(0), janus.Fighter(0), None, opening=1),
        lambda: janus.check_chance(True, "easy"),
        lambda: janus.check(0, "tricky", 7),
        lambda: janus.sleep(janus.Fatigue(), float("nan")),
        lambda: Rulings(rounding="up"),
        lambda: Rulings(weather="wet"),
        lambda: dice.roll(dice.given([1])),
    ],
)
def test_the_package_refuses_bad_arguments(call):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        call()


def test_seeded_dice_are_fair_and_differ_by_seed():
    die = dice.seeded("fair")
    counts = collections.Counter(die() for _ in range(60_000))
    chi_squared = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7))
    assert chi_squared < 15.1  # exceeded by 1 fair run in 100
    first, again, other = (dice.seeded(seed) for seed in "aab")
    assert (
        [first() for _ in range(40)] == [again() for _ in range(40)] != [other() for _ in range(40)]
    )


def test_a_change_with_two_signs_is_quoted_whole():
    with pytest.raises(ValueError, match=r"not “\+-1”"):
        fields.Number("Credit", 0, 99).parse_change("+-1", 6)
