"""Shared calculator inputs for a character's stats, and for which stats a roll uses."""

from jteam import janus
from jteam.book import controls
from jteam.book.calculator import Input, SavedSheet
from jteam.book.calculator_form import Form
from jteam.book.html import Html, join
from jteam.book.widget import Widget
from jteam.fields import Number
from jteam.janus.controls.pole_buttons import CalculatorPoles
from jteam.janus.controls.stat_grid import StatGrid
from jteam.janus.example_fight import THRUDD
from jteam.janus.input_fields import CALL, STAT_LINE, WOUNDS, XP
from jteam.janus.stats import KNIFE_FIGHT
from jteam.typing_compat import Callable, Mapping

_SKILL_XP = Number("Skill xp", 0, XP.high)
_LEVELS = Number("Fatigue levels", 0, janus.fatigue.LEVELS)

SHEET = SavedSheet(
    "Saved character", {"stats": "stats", "xp": "xp", "wounds": "wounds", "fatigue": "fatigue"}
)


def inputs(folded: bool) -> list[Input]:
    """Return the inputs for a roll: stats, which of them to use, xp, wounds and fatigue.

    With `folded`, the xp, wounds and fatigue are hidden until the reader opens the calculator's
    extra options.
    """
    return [
        Input("stats", STAT_LINE, THRUDD.briefly()),
        Input("call", CALL, CALL.show(KNIFE_FIGHT)),
        Input("xp", _SKILL_XP, folded=folded),
        Input("wounds", WOUNDS, folded=folded),
        Input("fatigue", _LEVELS, folded=folded),
    ]


def _grid(form: Form) -> StatGrid:
    return StatGrid(form, form, "stats")


def _poles(form: Form) -> CalculatorPoles:
    return CalculatorPoles(form, "poles", form, "call")


COMPONENTS: Mapping[str, Callable[[Form], Widget]] = {"grid": _grid, "poles": _poles}


def stats_and_call(form: Form) -> Html:
    return join(controls.text_area(form, "stats", 2), _poles(form).picker("The SG calls for"))


def xp_wounds_and_fatigue(form: Form) -> Html:
    return join(controls.steppers(form, "xp", "wounds", "fatigue"), _grid(form).folded())
