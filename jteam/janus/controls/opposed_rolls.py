"""Shows how both sides' totals add up, for the head-to-head and attack calculators."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.calculator_dice_controls import CalculatorDice
from jteam.book.character_making_the_roll import Roller
from jteam.book.html import Html
from jteam.dice import Roll
from jteam.janus.controls.extra_die_keypad import BoxcarsPad
from jteam.typing_compat import Sequence

BUNDLE = "janus-calculators"  # Only The J Team's calculators use this module.


class OpposedDice(CalculatorDice):
    pad_class = BoxcarsPad


def sums_of_both_sides(
    result: janus.Contest,
    names: Sequence[str],
    modifiers: Sequence[int],
    rollers: Sequence[Roller],
    rolls: Sequence[Roll],
) -> tuple[Html, list[str]]:
    """Return how each side's total adds up in an opposed roll, as HTML and as lines for the log."""
    shown = []
    lines = []
    for side, total in enumerate((result.a, result.b)):
        working = rollers[side].spell_out(total, modifiers[side])
        shown.append(answers.working(working, names[side]))
        lines.append(words.roll_line(names[side], rolls[side], working))
    return controls.row(shown), lines
