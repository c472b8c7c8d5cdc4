"""What a skill's xp is worth."""

from jteam import words
from jteam.janus import experience
from jteam.saves import document, party
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.html import html
from jteam.widgets.janus import sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record


class Experience(Calculator):
    title = "Experience bonus"
    fields = {"xp": document.XP}
    defaults = {"xp": "4"}
    seats = (("sheet", "Saved character", ("xp",)),)

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return party.xp_in(sheet, self.text("skill.sheet"))

    def controls(self) -> object:
        sheet = self.seated("sheet")
        skill = sheet and (
            sheets.skill_select(self, "skill.sheet", sheet)
            or controls.hint("This sheet has no skills.")
        )
        return controls.row(skill, controls.stepper(self, "xp"))

    def answer(self, values: "dict[str, Any]") -> Answer:
        xp = values["xp"]
        bonus, more = experience.bonus(xp), experience.to_next_bonus(xp)
        reached = f"for reaching {experience.STEPS[bonus - 1]} xp. " if bonus else ""
        ahead = (
            f"It takes {more} more for {words.signed(bonus + 1)}." if more else "That is the most."
        )
        marks = [
            html(
                '<i class="{}">{}</i>',
                "on" if point <= xp else "",
                point in experience.STEPS and words.signed(experience.bonus(point)),
            )
            for point in range(1, experience.STEPS[-1] + 1)
        ]
        sheet = self.seated("sheet")
        can_apply = bool(
            sheet and self.text("skill.sheet") in sheet["skills"] and "xp" in self.state
        )
        return Answer(
            [
                answers.figure(
                    reached + ahead, answers.result("bonus", bonus, words.signed(bonus))
                ),
                html('<div class="xp-marks" aria-hidden="true">{}</div>', marks),
                can_apply and controls.button(f"Set this skill to {xp} xp", "apply", "apply"),
            ],
            f"Bonus {words.signed(bonus)}. {ahead}",
            ["xp_totals"],
        )

    def do_apply(self) -> None:
        draft, xp = self.context.draft, self.need("xp")
        path = self.path("sheet") + ("skills", self.text("skill.sheet"))
        skill = draft.get(*path)
        draft.put(path + ("xp",), xp)
        draft.log(
            f"{self.name_of('sheet')}: {skill['name']} xp {skill['xp']} → {xp}",
            [f"Bonus {words.signed(experience.bonus(xp))}"],
        )
        self.refill("sheet")
        self.applied()
