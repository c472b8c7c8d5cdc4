"""The wound pyramid, to mark and read."""

from jteam import words
from jteam.janus import wounds
from jteam.saves import document
from jteam.widgets import answers, controls, tracks
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.janus import sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record


class Wounds(Calculator):
    title = "The wound pyramid"
    fields = {"boxes": document.WOUNDS}
    defaults = {"boxes": "4"}
    seats = (("sheet", "Saved character", ("boxes",)),)

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return sheet["wounds"]

    def controls(self) -> object:
        return [controls.stepper(self, "boxes"), tracks.pyramid(self, "boxes")]

    def answer(self, values: "dict[str, Any]") -> Answer:
        boxes = values["boxes"]
        state, penalty, rows = wounds.state(boxes), wounds.penalty(boxes), wounds.full_rows(boxes)
        story = f"{words.boxes(boxes)}: {words.count(rows, 'full row')}."
        if boxes < wounds.DEAD:
            worse = wounds.PYRAMID[rows]
            story += f" {worse - boxes} more for {tracks.wound_effect(worse)}."
        out = boxes >= wounds.INCAPACITATED
        sheet = self.seated("sheet")
        return Answer(
            [
                answers.figures(
                    answers.figure(
                        "does not act" if out else "state",
                        answers.result("state", state, words.capital(state)),
                        "bad" if out else "",
                    ),
                    answers.figure(
                        "deepest penalty" if out else "on every roll",
                        answers.result("penalty", penalty, words.number(penalty)),
                    ),
                ),
                controls.hint(story),
                bool(sheet and sheet["wounds"] != boxes)
                and controls.button(f"Apply to {self.name_of('sheet')}", "apply", "apply"),
            ],
            f"{words.boxes(boxes)}: {tracks.wound_effect(boxes)}.",
            ["full_row"] if boxes else [],
        )

    def do_apply(self) -> None:
        sheets.set_wounds(self.context.draft, self.path("sheet")[1], self.need("boxes"))
        self.refill("sheet")
        self.applied()
