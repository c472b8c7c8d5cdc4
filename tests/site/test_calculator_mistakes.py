"""A mistake in a calculator's declaration fails the build, and not a reader's tap."""

import pytest

from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice_controls import DiceInput
from jteam.book.widget_catalogue import Catalogue
from jteam.fields import Number
from jteam.screens.pages.site_build_hooks import ADD_ON
from site_plugins import calculator_and_table_registry
from site_plugins.build_error import BuildError

HEIGHT = [Input("height", Number("Height", 0, 9))]


def build_as_janus_calculator(calculator, monkeypatch):
    module = "jteam.janus.calculators.check"
    monkeypatch.setattr(f"{module}.added", calculator, raising=False)
    ADD_ON.create_widget(calculator.name, {}, Catalogue({calculator.name: module}))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda hieght, roll: None, "arguments height and roll .missing .* 'hieght'"),
        (lambda height: None, "unexpected keyword argument 'roll'"),
    ],
)
def test_a_function_must_take_what_it_is_given(function, message):
    climb = Calculator("climb", "Climb", HEIGHT, dice=DiceInput())(function)
    with pytest.raises(BuildError, match=message):
        calculator_and_table_registry.check_parameters(climb, "my.module")


def test_a_sheet_must_have_the_value_that_is_asked_for(monkeypatch):
    sheet = SavedSheet("Saved character", {"height": "wuonds"})
    climb = Calculator("climb", "Climb", HEIGHT, sheets=[sheet])(lambda height: Answer("", ""))
    with pytest.raises(ValueError, match=r"stats, wounds, .* not “wuonds”"):
        build_as_janus_calculator(climb, monkeypatch)


def test_house_modifiers_must_be_for_a_kind_of_roll_that_the_game_has(monkeypatch):
    climb = Calculator("climb", "Climb", HEIGHT, house_modifiers=[HouseModifiers(kinds=["Checks"])])
    with pytest.raises(ValueError, match=r"attack, defence, checks, .* not “Checks”"):
        build_as_janus_calculator(climb, monkeypatch)
