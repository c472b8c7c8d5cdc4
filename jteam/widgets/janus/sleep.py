"""How much sleep is needed, and what a night of any length leaves."""

from jteam import janus, words
from jteam.fields import Hours
from jteam.saves import document
from jteam.widgets import answers, controls, tracks
from jteam.widgets.calculator import Answer
from jteam.widgets.janus.rest import FatigueCalculator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOURS = Hours("Hours of sleep")


def slept(hours: float) -> str:
    return f"sleeps {words.duration(janus.fatigue.whole_minutes(hours))}"


def overflow_notice(overflow: int) -> str:
    return f"{words.count(overflow, 'level')} past the sixth: the rules leave that to the table."


class Sleep(FatigueCalculator):
    title = "Get some sleep"
    fields = {"short": document.SHORT, "long": document.LONG, "hours": HOURS}
    defaults = {"long": "1", "hours": "5"}
    switches = ("short_rest", "sleep_rounding", "short_sleep")

    def controls(self) -> object:
        long = self.peek("long")
        needed = janus.fatigue.sleep_needed(long or 0).total
        return [
            self.track_controls(),
            controls.row(
                controls.stepper(self, "hours"),
                long is not None
                and controls.button(f"The full {needed} hours", f"set|hours|{needed}"),
            ),
        ]

    def answer(self, values: "dict[str, Any]") -> Answer:
        before, rulings = self.marked(), self.context.rulings
        night = janus.sleep(before, values["hours"], rulings)
        after, needed = night.after, night.needed.total
        if not night.shortfall:
            story = "A full sleep: every long-term level clears."
        else:
            story = f"{words.count(night.shortfall, 'hour')} short, so as many long-term levels"
            if before.long:
                place = "on top of" if rulings["short_sleep"] == "adds" else "in place of"
                story += f", {place} the {before.long} marked"
            story += "."
        overflow = answers.result("overflow", night.overflow, overflow_notice(night.overflow))
        return Answer(
            [
                answers.figures(
                    answers.figure("hours needed", answers.result("needed", needed)),
                    answers.figure("long-term after", answers.result("long", after.long)),
                    answers.figure("short-term after", answers.result("short", after.short)),
                ),
                tracks.fatigue_picture(after),
                controls.notice(overflow) if night.overflow else None,
                answers.working(night.needed, "Hours needed"),
                controls.hint(
                    f"{story} Afterwards: {tracks.fatigue_effect(after.levels)}. ",
                    not night.overflow and answers.result("overflow", 0, "Nothing overflows."),
                ),
                self.apply_button(),
            ],
            f"{needed} hours needed. {story} {after.long} long-term, {after.short} short-term.",
            night.rulings,
        )

    def do_apply(self) -> None:
        hours = self.need("hours")
        self.write(janus.sleep(self.marked(), hours, self.context.rulings).after, slept(hours))
