"""The shapes that both games' records are made of."""

from jteam import limits
from jteam.dice import Roll
from jteam.fields import Choice, Line, Number, Text
from jteam.memo import remembered
from jteam.play.records import ID, NAME, NOTES, ORDER
from jteam.storage.shapes import Checked, Keyed, Listed, Optional, Parts


def among(label: str, *values: str) -> Choice[str]:
    return Choice(label, [(value, value) for value in values])


def _check_gear(item: object) -> None:
    from jteam.storage import house_layout  # loaded on demand

    house_layout.check_gear(item)


WORDS = Text("Text", 5_000)
LINES = Listed("lines", WORDS, 1_000)
WHEN = Text("Local time", 32)
DICE = Line("Dice", remembered(Roll.parse))
ROLL: Parts = {"title": WORDS, "dice": Listed("sides", DICE, 2), "lines": LINES}
SAYS = Optional(LINES)
RULE = Optional(Text("Rule", 100))
_REPORT: Parts = ROLL | {"results": Keyed("results", WORDS, 10), "when": WHEN, "rule": RULE}
_REPORT |= {"who": Optional(ID), "round": Optional(Number("Round", 1, 10**6)), "says": SAYS}
LATEST = Listed("rolls", _REPORT, 50)

SHEET: Parts = {"order": ORDER, "name": NAME, "notes": NOTES}
SHEET["gear"] = Optional(Keyed("pieces of gear", Checked(_check_gear), limits.BONUSES))
