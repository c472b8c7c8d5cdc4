"""Fractions of an hour in words, and plurals that only look like "spies" or "witches"."""

import pytest

from jteam import parsing
from jteam.play import foes


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("one quarter hour", 0.25),
        ("one half hour", 0.5),
        ("three quarters of an hour", 0.75),
        ("one and a quarter hours", 1.25),
        ("seven and one half hours", 7.5),
        ("1 ¼", 1.25),
    ],
)
def test_a_fraction_in_words(text, hours):
    assert parsing.hours("Hours", text) == hours


def test_a_count_of_halves_is_refused_and_not_guessed_at():
    with pytest.raises(ValueError, match="must look like"):
        parsing.hours("Hours", "2 half hours")


@pytest.mark.parametrize(
    "name", ["Valkyrie", "Apache", "Comanche", "Zombie", "Pixie", "Faerie", "Nixie", "Mountie"]
)
def test_some_plurals_add_only_an_s(name):
    assert foes.show(foes.parse(f"2 {name}s +1")) == f"{name} x2 +1"
