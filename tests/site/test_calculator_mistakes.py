"""A mistake in a calculator's declaration fails the build, and not a reader's tap."""

import pytest

from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, HouseModifiers, Input, SavedSheet
from jteam.book.calculator_dice_controls import DiceInput
from jteam.fields import Number
from jteam.screens.calculators.janus.fill_from_saved_character import PartyAddOn
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.storage.loaded_campaign import OpenCampaign
from site_plugins import calculator_and_table_registry
from site_plugins.build_error import BuildError

HEIGHT = [Input("height", Number("Height", 0, 9))]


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


def test_a_sheet_must_have_the_value_that_is_asked_for():
    sheet = SavedSheet("Saved character", {"height": "wuonds"})
    climb = Calculator("climb", "Climb", HEIGHT, sheets=[sheet])(lambda height: Answer("", ""))
    with pytest.raises(ValueError, match=r"stats, wounds, .* not “wuonds”"):
        climb.form({}, PlayContext({}, OpenCampaign(), {}), PartyAddOn)


def test_house_modifiers_must_be_for_a_kind_of_roll_that_the_game_has():
    climb = Calculator("climb", "Climb", HEIGHT, house_modifiers=[HouseModifiers(kinds=["Checks"])])
    with pytest.raises(ValueError, match=r"attack, defence, checks, .* not “Checks”"):
        climb.form({}, PlayContext({}, OpenCampaign(), {}), PartyAddOn)
