import pytest
from hypothesis import given
from hypothesis import strategies as st

from jteam import janus, parsing
from jteam.janus import Fatigue
from jteam.rulings import Rulings


def test_the_track():
    assert [janus.fatigue.penalty(levels) for levels in range(6)] == [0, 0, -1, -2, -3, -4]
    assert [janus.fatigue.unconscious(levels) for levels in (5, 6)] == [False, True]
    with pytest.raises(ValueError, match="6 levels"):
        Fatigue(4, 3)


@pytest.mark.parametrize(
    ("setting", "times"),
    [("elapsed", [2, 10, 30, 60, 120, 240]), ("successive", [2, 12, 42, 102, 222, 342])],
)
def test_rest(setting, times):
    rulings = Rulings(short_rest=setting)
    for recovered, minutes in enumerate(times, 1):
        assert janus.rest(Fatigue(6), minutes, rulings).after.short == 6 - recovered
        assert janus.rest(Fatigue(6), minutes - 1, rulings).after.short == 7 - recovered
        hours = parsing.hours("Hours", f"{minutes // 60}:{minutes % 60:02}")
        assert janus.sleep(Fatigue(6), hours, rulings).after.short == 6 - recovered


@pytest.mark.parametrize(
    ("settings", "mornings"),
    [
        ({}, [1, 3, 5]),
        ({"short_sleep": "replaces"}, [1, 2, 1]),
        ({"sleep_rounding": "slept"}, [0, 1, 0]),
    ],
)
def test_three_short_nights(settings, mornings):
    marked = Fatigue()
    for hours, expected in zip((5.5, 5, 7), mornings, strict=True):
        marked = janus.sleep(marked, hours, Rulings(**settings)).after
        assert marked.long == expected


def test_a_full_sleep_clears_everything():
    night = janus.sleep(Fatigue(2, 3), 9)
    assert (night.needed.total, night.after) == (9, Fatigue())


def test_the_track_stops_at_six():
    night = janus.sleep(Fatigue(2, 3), 0)
    assert (night.after, night.overflow) == (Fatigue(2, 4), 8)


@given(st.integers(0, 6), st.integers(0, 6), st.floats(0, 47), st.floats(0, 1))
def test_more_sleep_is_never_worse(short, long, hours, more):
    before = Fatigue(min(short, 6 - long), long)
    assert janus.sleep(before, hours + more).after.levels <= janus.sleep(before, hours).after.levels


def test_the_longest_pause_is_two_days():
    assert janus.rest(Fatigue(1), 2880).recovered == 1
    assert janus.sleep(Fatigue(long=2), 48).after == Fatigue()
    with pytest.raises(ValueError, match="Minutes of rest"):
        janus.rest(Fatigue(1), 2881)


def test_a_night_reports_its_shortfall():
    assert [janus.sleep(Fatigue(long=1), hours).shortfall for hours in (4, 7, 9)] == [3, 0, 0]
