"""The calculator for the lifestyle costs that a crew member pays at the start of a session."""

from jteam import spacecrew
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.html import join
from jteam.spacecrew.controls.prices import level_choices
from jteam.spacecrew.input_fields import ANSWERS_FOR_NPCS, LEVEL


@Calculator(
    "lifestyle",
    "Pay for your lifestyle",
    [Input("level", LEVEL, str(LEVEL.low)), Input("npcs", ANSWERS_FOR_NPCS)],
    sheets=[SavedSheet("Saved crew member", {"npcs": "answers_for_npcs"}, "member")],
    controls=lambda form: join(level_choices(form), controls.checkbox(form, "npcs")),
)
def lifestyle(level: int, npcs: bool) -> Answer:
    cost = spacecrew.lifestyle(level, npcs)
    return Answer(
        answers.figure("credit to pay", answers.result("cost", cost.total)),
        f"Pay {cost.total} credit.",
        result=cost,
        details=answers.working(cost, "To pay"),
        rulings=cost.rulings,
        gaps=["lifestyle_levels"],
    )
