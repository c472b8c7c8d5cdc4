"""The price and time of healing."""

from jteam import spacecrew, words
from jteam.saves import crew, document
from jteam.spacecrew.suffering import TRACKS
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.fields import Field
    from jteam.widgets.context import Context

POINTS: "dict[str, Field]" = {
    "harm": document.HARM,
    "stress": document.STRESS,
    "jaded": document.JADED,
}


def described(downtime: spacecrew.Downtime) -> str:
    times = (
        (downtime.days, "day", "for harm"),
        (downtime.hours, "hour", "for stress"),
        (downtime.service_days, "day", "of service"),
    )
    spent = [f"{words.count(amount, unit)} {why}" for amount, unit, why in times if amount]
    return ", ".join([f"{downtime.credit} credit"] + spent)


def price(downtime: spacecrew.Downtime) -> object:
    return [
        answers.figures(
            answers.figure("credit", answers.result("credit", downtime.credit)),
            answers.figure("days, for harm", answers.result("days", downtime.days)),
            answers.figure("hours, for stress", answers.result("hours", downtime.hours)),
            answers.figure(
                "days of service", answers.result("service_days", downtime.service_days)
            ),
        ),
        answers.working(downtime.price, "Credit"),
    ]


def take_downtime(context: "Context", key: str, points: dict[str, int]) -> None:
    lines = [described(spacecrew.healing(**points))] + crew.heal(context.draft, key, points)
    context.draft.log(f"{context.draft.get('crew', key, 'name')} takes downtime", lines)


class Healing(Calculator):
    title = "The price of healing"
    fields = POINTS
    defaults = {"harm": "2", "stress": "3", "jaded": "1"}
    collection = "crew"
    seats = (("member", "Saved crew member", TRACKS),)

    def controls(self) -> object:
        return controls.row([controls.stepper(self, track) for track in TRACKS])

    def answer(self, values: "dict[str, Any]") -> Answer:
        downtime = spacecrew.healing(**values)
        member = self.seated("member")
        label = member and f"Heal {member['name']}, who has {member['credit']:,} credit"
        return Answer(
            [price(downtime), label and controls.button(label, "apply", "apply")],
            described(downtime) + ".",
            downtime.rulings,
        )

    def do_apply(self) -> None:
        take_downtime(self.context, self.path("member")[1], {t: self.need(t) for t in TRACKS})
        self.refill("member")
        self.applied()
