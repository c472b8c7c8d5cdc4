"""Fails the build if a calculator asks for something that its game's campaigns do not have."""

from jteam import parsing
from jteam.play import bonuses
from jteam.screens.calculators.connect_to_campaign import CampaignAddOn


def check(add_on: CampaignAddOn) -> None:
    """Raise `ValueError` if the calculator uses a sheet value or kind of roll that is unknown."""
    _check_sheet_values(add_on)
    _check_kinds_of_roll(add_on)


def _check_sheet_values(add_on: CampaignAddOn) -> None:
    """Check that the game's sheets have every value that the calculator reads from a sheet."""
    for sheet in add_on.calculator.sheets:
        for value in sheet.fills.values():
            parsing.choice("A saved sheet’s value", value, add_on.sheet_values)


def _check_kinds_of_roll(add_on: CampaignAddOn) -> None:
    """Check that the game has each kind of roll for which the calculator takes modifiers.

    A kind of roll is a word such as "attack" in the modifier "+1 to attack".
    """
    known = bonuses.kinds(add_on.game) if add_on.game else []
    for side in add_on.calculator.house_modifiers:
        for kind in side.kinds + side.roles:
            if kind not in known:
                raise ValueError(f"A kind of roll must be {parsing.listed(known)}, not “{kind}”.")
