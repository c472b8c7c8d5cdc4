"""From a stat line and a call to the modifier."""

from jteam import janus, words
from jteam.fields import Number
from jteam.saves import document, party
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.janus import sheets, stat_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record


def from_sheet(calculator: Calculator, field: str, sheet: "Record") -> object:
    if field == "xp":
        return party.xp_in(sheet, calculator.text("skill.sheet"))
    return party.fatigue_of(sheet).levels if field == "fatigue" else sheet[field]


def character_controls(calculator: Calculator) -> object:
    sheet = calculator.seated("sheet")
    return [
        controls.text_area(calculator, "stats", 2),
        controls.fold(calculator, "grid", "Set stats by tapping"),
        bool(calculator.state.get("grid")) and stat_grid.view(calculator, "stats"),
        sheet and sheets.skill_select(calculator, "skill.sheet", sheet),
        controls.row(
            [controls.stepper(calculator, field) for field in ("xp", "wounds", "fatigue")]
        ),
        controls.poles(calculator, "call"),
    ]


class Modifier(Calculator):
    title = "Work out a modifier"
    fields = {
        "stats": document.STAT_LINE,
        "call": document.CALL,
        "xp": Number("Skill xp", 0, document.XP.high),
        "wounds": document.WOUNDS,
        "fatigue": Number("Fatigue levels", 0, janus.fatigue.LEVELS),
    }
    defaults = {"stats": "2 In Close, 3 Physical, 1 Focused", "call": "Physical, In Close"}
    switches = ("rounding",)
    seats = (("sheet", "Saved character", ("stats", "xp", "wounds", "fatigue")),)

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return from_sheet(self, field, sheet)

    def controls(self) -> object:
        return character_controls(self)

    def answer(self, values: "dict[str, Any]") -> Answer:
        result = janus.modifier(rulings=self.context.rulings, **values)
        total, call = words.signed(result.total), " + ".join(values["call"])
        out = party.out_of_action(
            {"wounds": values["wounds"], "short": values["fatigue"], "long": 0}
        )
        return Answer(
            [
                answers.figure("for " + call, answers.result("modifier", result.total, total)),
                out and controls.notice(f"Someone who is {out} does not act."),
                answers.working(result, "Modifier", signed=True),
            ],
            f"Modifier {total} for {call}.",
            result.rulings + (("wounds_at_once",) if out else ()),
        )

    def do_stat(self, field: str, pole: str, score: str) -> None:
        stat_grid.tap(self, field, pole, score)
