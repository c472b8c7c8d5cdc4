"""Any of the six moves: its odds, its dice and the outcome reached."""

from jteam import fields, spacecrew, words
from jteam.dice import Roll
from jteam.fields import Line
from jteam.memo import remembered
from jteam.saves import crew
from jteam.spacecrew import complications, moves
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.dice_pad import DicePad
from jteam.widgets.html import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record
    from jteam.widgets.context import Context

TONES = {"10+": "good", "7-9": "mixed", "6-": "bad"}
SILENT = "The rules give no result here: it is up to the MC."
_RESULTS = ("strong", "weak", "miss")
TWO_DICE = Line("Dice", moves.two_dice, optional=True)


def band_title(band: str) -> str:
    return band.replace("7-9", "7–9").replace("6-", "6−")


@remembered
def odds_bar(modifier: int) -> Html:
    odds = spacecrew.move_odds(modifier)
    return answers.split(
        [
            (
                band_title(band),
                answers.result(name, float(odds[band]), words.percent(odds[band])),
                float(odds[band]),
                TONES[band],
            )
            for name, band in zip(_RESULTS, moves.BANDS)
        ]
    )


def play(context: "Context", key: str, name: str, modifier: int, rolled: Roll) -> None:
    """Make a crew member's move, log it, and leave it on show for the crew screen."""
    draft = context.draft
    result, followed = crew.make_move(draft, key, name, modifier, rolled, context.rulings)
    title = (
        f"{draft.get('crew', key, 'name')}, {moves.MOVES[name].title}: {band_title(result.band)}"
    )
    lines = [result.outcome.text or SILENT] + followed + [words.working(result, rolled)]
    draft.log(title, lines)
    draft.put(("ship", "told"), [{"title": title, "dice": [str(rolled)], "lines": lines}])
    context.say(f"{title}. {' '.join(lines[:-1])}")


class Move(Calculator):
    fields = {"modifier": fields.modifier(), "dice": TWO_DICE}
    defaults = {"modifier": "+1"}
    collection = "crew"
    seats = (("member", "Saved crew member", ("modifier",)),)

    def __init__(self, name: str, state: dict[str, str], context: "Context") -> None:
        super().__init__(name, state, context)
        self.move = spacecrew.MOVES[name]
        self.title = self.move.title
        self.switches = ("docking_stat",) if name == "docking" else ()

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return crew.modifier(self.save, self.state["who.member"], self.name, self.context.rulings)

    def dice(self) -> DicePad:
        return DicePad(self, [("dice", "")], False)

    def controls(self) -> object:
        return controls.stepper(
            self, "modifier", words.capital(self.move.adds(self.context.rulings))
        )

    def answer(self, values: "dict[str, Any]") -> Answer:
        modifier, rolled = values["modifier"], values["dice"]
        if not rolled:
            odds = spacecrew.move_odds(modifier)
            spoken = ", ".join([f"{band}: {words.percent(odds[band])}" for band in moves.BANDS])
            return Answer(odds_bar(modifier), spoken, self.move.rulings)

        result = spacecrew.move(self.name, modifier, rolled, self.context.rulings)
        outcome, band = result.outcome, band_title(result.band)
        text, total = outcome.text or SILENT, words.number(result.total)
        name = self.name_of("member")
        return Answer(
            odds_bar(modifier),
            f"{name + ', ' if name else ''}{self.title}: {total} is {band}. {text}",
            result.rulings,
            [words.working(result, rolled)],
            [
                answers.figure(
                    ["on a total of ", answers.result("total", result.total, total)],
                    answers.result("band", result.band, band),
                    TONES[result.band],
                ),
                html('<p class="outcome">{}</p>', text),
                bool(outcome.picks) and self._choices(outcome),
                name and controls.button(f"Apply to {name}", "apply", "apply"),
                answers.working(result, "Total"),
            ],
        )

    def _choices(self, outcome: moves.Outcome) -> object:
        return [
            outcome.optional
            and controls.hint("The MC names the consequence, perhaps one of these."),
            html(
                '<ol class="options">{}</ol><p class="onward">{}</p>',
                [html("<li>{}</li>", each.text) for each in complications.ALL_COMPLICATIONS],
                controls.link(
                    self,
                    f"spacecrew/complications/?complication.count={outcome.picks}"
                    "&complication.crew=2#complication-calculator",
                    "Pick and share out",
                ),
            ),
        ]

    def do_apply(self) -> None:
        rolled, open_choices = self.need("dice"), len(self.save["choices"])
        if rolled is None:
            raise ValueError("Roll first.")
        play(self.context, self.path("member")[1], self.name, self.need("modifier"), rolled)
        self.dice().clear()
        onward = " Pick on the Crew screen." if len(self.save["choices"]) > open_choices else ""
        self.context.tell(self.context.effects["say"] + onward)
