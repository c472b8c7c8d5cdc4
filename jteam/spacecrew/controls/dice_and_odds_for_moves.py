"""Controls for a Space Crew move's dice, modifier and chances, used by calculators and screens."""

from jteam import limits, words
from jteam.book.dice_pad import DicePad, dice_field
from jteam.fields import Number
from jteam.rulings import Rulings
from jteam.spacecrew.moves import BANDS, Move, two_dice

TONES = dict(zip(BANDS, ("good", "mixed", "bad")))
CHANCES = ("strong", "weak", "miss")
"""The name of the result that holds each band's chance."""

TWO_DICE = dice_field(two_dice)


class MovePad(DicePad):
    """The control for rolling or entering the two dice of a Space Crew move.

    If the reader types a third die, the control explains that Space Crew has no extra die.
    """

    dice_kind = TWO_DICE


def modifier_field(move: Move, rulings: Rulings) -> Number:
    """Return the `Number` field for a move's modifier, labelled with the stat that it adds."""
    label = words.capital(move.adds(rulings))
    return Number(label, move.lowest_modifier, limits.MODIFIER, signed=True)
