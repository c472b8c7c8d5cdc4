"""What is due as a game session opens."""

from jteam import spacecrew, words
from jteam.fields import Flag, Number
from jteam.saves import crew
from jteam.spacecrew.costs import LEVELS
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.saves.shapes import Record


class Lifestyle(Calculator):
    title = "Pay for your lifestyle"
    fields = {
        "level": Number("Lifestyle level", LEVELS[0], LEVELS[-1]),
        "npcs": Flag("I answer for a crew with NPCs in it"),
    }
    defaults = {"level": "2"}
    collection = "crew"
    seats = (("member", "Saved crew member", ("npcs",)),)

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        return crew.answers_for_npcs(self.save, self.state["who.member"])

    def controls(self) -> object:
        levels = [(str(level), str(level)) for level in LEVELS]
        return [controls.choices(self, "level", options=levels), controls.checkbox(self, "npcs")]

    def answer(self, values: "dict[str, Any]") -> Answer:
        cost = spacecrew.lifestyle(values["level"], values["npcs"])
        member = self.seated("member")
        return Answer(
            [
                answers.figure("credit", answers.result("cost", cost.total)),
                answers.working(cost, "To pay"),
                member
                and controls.button(
                    f"Pay from {member['name']}’s {member['credit']:,}", "apply", "apply"
                ),
            ],
            f"Pay {cost.total} credit.",
            cost.rulings,
        )

    def do_apply(self) -> None:
        draft = self.context.draft
        cost = spacecrew.lifestyle(self.need("level"), self.need("npcs"))
        paid = crew.pay(draft, self.path("member")[1], cost.total)
        draft.log(f"{self.name_of('member')} pays lifestyle", [words.working(cost), paid])
        self.applied()
