"""What a rest recovers."""

from jteam import janus, limits, words
from jteam.fields import Number
from jteam.saves import document, party
from jteam.widgets import answers, controls, tracks
from jteam.widgets.calculator import Answer, Calculator
from jteam.widgets.html import Html, html
from jteam.widgets.widget import FieldError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jteam.widgets.widget import Widget

MINUTES = Number("Minutes of rest", 0, limits.HOURS * 60)


def minute_controls(widget: "Widget") -> object:
    minutes = widget.peek("minutes")
    chips = [
        controls.toggle(words.duration(time), f"set|minutes|{time}", time == minutes)
        for time in janus.fatigue.rest_times(widget.context.rulings)
    ]
    return [controls.stepper(widget, "minutes"), html('<div class="chips thirds">{}</div>', chips)]


class FatigueCalculator(Calculator):
    """Rest and sleep both start from a marked track, and can write the result to a sheet."""

    seats = (("sheet", "Saved character", ("short", "long")),)

    def track_controls(self) -> object:
        return [
            tracks.fatigue_track(self, "short", "long"),
            controls.row(controls.stepper(self, "long"), controls.stepper(self, "short")),
        ]

    def marked(self) -> janus.Fatigue:
        short, long = self.need("short"), self.need("long")
        try:
            return janus.Fatigue(short, long)
        except ValueError as error:
            raise FieldError(error.args[0], "short") from None

    def apply_button(self) -> Html | None:
        name = self.name_of("sheet")
        return controls.button(f"Apply to {name}", "apply", "apply") if name else None

    def write(self, after: janus.Fatigue, why: str) -> None:
        party.set_fatigue(self.context.draft, self.path("sheet")[1], after, why)
        self.refill("sheet")
        self.applied()


class Rest(FatigueCalculator):
    title = "Take a rest"
    fields = {"short": document.SHORT, "long": document.LONG, "minutes": MINUTES}
    defaults = {"short": "3", "long": "1", "minutes": "10"}
    switches = ("short_rest",)

    def controls(self) -> object:
        return [self.track_controls(), minute_controls(self)]

    def answer(self, values: "dict[str, Any]") -> Answer:
        before, rulings = self.marked(), self.context.rulings
        result = janus.rest(before, values["minutes"], rulings)
        after = result.after
        effect = tracks.fatigue_effect(after.levels)
        times = janus.fatigue.rest_times(rulings)[: before.short]
        rows = [
            (
                f"Level {level}",
                words.duration(time),
                "Recovered" if level <= result.recovered else "Not yet",
            )
            for level, time in enumerate(times, 1)
        ]
        return Answer(
            [
                answers.figures(
                    answers.figure("short-term left", answers.result("short", after.short)),
                    answers.figure("afterwards", answers.result("penalty", after.penalty, effect)),
                ),
                tracks.fatigue_picture(after),
                bool(rows) and answers.table("This rest", ("Short-term", "Takes", "Result"), rows),
                bool(after.long) and controls.hint("Long-term levels need sleep."),
                self.apply_button(),
            ],
            f"{words.count(after.short, 'short-term level')} left. Afterwards: {effect}.",
            result.rulings + (("deepest_level",) if after.levels > 2 else ()),
        )

    def do_apply(self) -> None:
        minutes = self.need("minutes")
        after = janus.rest(self.marked(), minutes, self.context.rulings).after
        self.write(after, f"rests {words.duration(minutes)}")
