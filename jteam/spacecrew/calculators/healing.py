"""The calculator for the price of healing, and the time that it takes."""

from jteam import spacecrew
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.spacecrew.controls.prices import price
from jteam.spacecrew.input_fields import HARM, JADED, STRESS
from jteam.spacecrew.suffering import TRACKS
from jteam.spacecrew.wording import describe_downtime


@Calculator(
    "healing",
    "The price of healing",
    [Input("harm", HARM, "1"), Input("stress", STRESS, "2"), Input("jaded", JADED)],
    sheets=[SavedSheet("Saved crew member", {track: track for track in TRACKS}, "member")],
)
def healing(harm: int, stress: int, jaded: int) -> Answer:
    downtime = spacecrew.healing(harm, stress, jaded)
    return Answer(
        price(downtime),
        describe_downtime(downtime) + ".",
        result=downtime,
        details=answers.working(downtime.price, "Credit"),
        rulings=downtime.rulings,
        gaps=["with_care"],
    )
