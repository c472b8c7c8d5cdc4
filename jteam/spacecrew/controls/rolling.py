"""A move's dice, modifier and bands, for the calculators and the screens alike."""

from jteam import limits, words
from jteam.book.dice_pad import dice_field
from jteam.fields import Number
from jteam.screens.context import Context
from jteam.spacecrew.moves import BANDS, Move, two_dice

TONES = dict(zip(BANDS, ("good", "mixed", "bad")))
CHANCES = ("strong", "weak", "miss")
TWO_DICE = dice_field(two_dice)


def modifier_field(move: Move, context: Context) -> Number:
    return Number(words.capital(move.adds(context.rulings)), move.lowest_modifier, limits.MODIFIER)
