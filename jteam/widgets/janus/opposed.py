"""What the calculators for an opposed roll share: two modifiers, two sets of dice, two sums."""

from jteam import words
from jteam.widgets import answers, controls
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.janus.sheets import RollCalculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.dice import Roll
    from jteam.janus import Contest
    from jteam.widgets.html import Html


class Opposed(RollCalculator):
    sides: tuple[str, str]
    """Each side's modifier field and seat. Its dice are the field `dice_SIDE`."""

    def names(self) -> list[str]:
        return [self.name_of(side, words.capital(side)) for side in self.sides]

    def dice(self) -> DicePad:
        fields = ["dice_" + side for side in self.sides]
        return DicePad(self, list(zip(fields, self.names())), True)

    def controls(self) -> object:
        return [
            [self.call_controls(side) for side in self.sides],
            controls.row([controls.stepper(self, side) for side in self.sides]),
        ]

    def both_sums(self, result: "Contest", rolls: "list[Roll]") -> "tuple[list[str], Html]":
        """Each side's working, for the log and for the page."""
        totals = [self.in_full(s, total) for s, total in zip(self.sides, (result.a, result.b))]
        sums = list(zip(self.names(), totals, rolls))
        return (
            [f"{name}: {words.working(total, roll)}" for name, total, roll in sums],
            controls.row([answers.working(total, name) for name, total, _ in sums]),
        )
