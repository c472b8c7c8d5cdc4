"""The calculator for plain dice gives exact odds and fair rolls."""

import itertools
from collections import Counter

import pytest

from jteam import dice
from jteam.book.any_dice.notation import roll_one
from tests.calculators.cases import query
from tests.tab import Tab


@pytest.mark.parametrize(("count", "sides"), [(1, 20), (2, 6), (3, 4), (4, 3)])
def test_the_chance_of_each_total_agrees_with_counting_every_throw(count, sides):
    totals = [sum(faces) for faces in itertools.product(range(1, sides + 1), repeat=count)]
    for target in range(1, max(totals) + 3):
        fields = {"dice": f"{count}d{sides}", "modifier": 1, "target": target}
        shown = Tab("dice", query=query("dice", fields), play=False).view().results
        expected = len([total for total in totals if total + 1 >= target]) / len(totals)
        assert float(shown["chance"]) == pytest.approx(expected)


@pytest.mark.parametrize(("sides", "digits"), [(2, 1), (4, 1), (6, 1), (20, 2), (100, 3)])
def test_every_face_comes_from_equally_many_throws_of_six_sided_dice(sides, digits):
    faces = Counter()
    for throw in itertools.product(dice.FACES, repeat=digits):
        try:
            faces[roll_one(dice.given(throw), sides)] += 1
        except ValueError:
            faces["thrown again"] += 1
    del faces["thrown again"]
    assert sorted(faces) == list(range(1, sides + 1))
    assert len(set(faces.values())) == 1


def test_a_roll_is_logged_and_is_cleared_when_the_dice_change():
    tab = Tab("dice")
    tab.tap("Roll")
    assert [entry["title"] for entry in tab.log] == ["2d6+1: " + tab.view().results["total"]]
    tab.type("Dice", "3d8")
    assert tab.view().results == {"mean": "14.5"}


def test_faces_that_the_dice_cannot_show_are_refused():
    tab = Tab("dice", query=query("dice", {"dice": "2d6", "faces": "3,7"}))
    assert tab.view().errors == ["faces"]


def test_a_roll_is_refused_while_a_field_is_invalid():
    tab = Tab("dice")
    tab.type("Modifier", "lots")
    tab.tap("Roll")
    assert "faces" not in tab.states["dice"]
    assert tab.log == []
