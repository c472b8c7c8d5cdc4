"""What a rest recovers, and what a night of any length leaves."""

from jteam import janus, limits, words
from jteam.fields import Hours, Number
from jteam.janus.fatigue import rest_times
from jteam.play import party, resting
from jteam.play.condition import fatigue_effect
from jteam.play.facts import Played
from jteam.play.records import LONG, SHORT, Campaign
from jteam.rulings import DEEPEST_LEVEL, SHORT_REST, SHORT_SLEEP, SLEEP_ROUNDING
from jteam.widgets import answers, controls
from jteam.widgets.calculator import Answer, Calculator, Values
from jteam.widgets.html import html
from jteam.widgets.janus.sheets import PARTY
from jteam.widgets.janus.tracks import FatigueTrack, fatigue_picture
from jteam.widgets.widget import FieldError, Widget

MINUTES = Number("Minutes of rest", 0, limits.HOURS * 60)
HOURS = Hours("Hours of sleep")
_SEATS = (("sheet", "Saved character", ("short", "long")),)


def minute_controls(widget: Widget) -> object:
    minutes, times = widget.if_valid("minutes", MINUTES), rest_times(widget.context.rulings)
    chips = [controls.toggle(words.duration(t), f"set|minutes|{t}", t == minutes) for t in times]
    return [controls.stepper(widget, "minutes"), html('<div class="chips thirds">{}</div>', chips)]


def _from_sheet(calculator: Calculator, field: str, key: str) -> str:
    sheet = calculator.campaign["characters"][key]
    return str(sheet["short"] if field == "short" else sheet["long"])


def _track(form: Calculator) -> FatigueTrack:
    def mark(marked: janus.Fatigue) -> None:
        form.state.update(short=str(marked.short), long=str(marked.long))

    short, long = form.if_valid("short", SHORT), form.if_valid("long", LONG)
    return FatigueTrack(form, short or 0, long or 0, mark)


def _track_controls(calculator: Calculator) -> object:
    return [_track(calculator).view(), controls.steppers(calculator, "long", "short")]


def _as_marked(calculator: Calculator) -> Campaign:
    """The campaign with the track as it is shown, which may have been tapped over the sheet's."""
    key = calculator.seated("sheet")
    return party.set_fatigue(calculator.campaign, key, _marked(calculator)).campaign


def _marked(calculator: Calculator) -> janus.Fatigue:
    short, long = calculator.required("short", SHORT), calculator.required("long", LONG)
    try:
        return janus.Fatigue(short, long)
    except ValueError as error:
        raise FieldError(error.args[0], "short") from None


class Rest(Calculator):
    title = "Take a rest"
    fields = {"short": SHORT, "long": LONG, "minutes": MINUTES}
    defaults = {"short": "3", "long": "1", "minutes": "10"}
    switches, forecasts = (SHORT_REST,), True
    cast, seats, from_sheet, track = PARTY, _SEATS, _from_sheet, _track

    def controls(self) -> object:
        return [_track_controls(self), minute_controls(self)]

    def command(self) -> Played:
        minutes = self.required("minutes", MINUTES)
        return resting.rest(_as_marked(self), [self.seated("sheet")], minutes)

    def answer(self, values: Values) -> Answer:
        before, rulings = _marked(self), self.context.rulings
        result = janus.rest(before, values[MINUTES], rulings)
        after, effect = result.after, fatigue_effect(result.after.levels)
        results = ["Recovered"] * result.recovered + ["Not yet"] * after.short
        times = enumerate(zip(rest_times(rulings), results), 1)
        rows = [(f"Level {level}", words.duration(time), how) for level, (time, how) in times]
        short = answers.figure("short-term left", answers.result("short", after.short))
        penalty = answers.figure("afterwards", answers.result("penalty", after.penalty, effect))
        shown = [
            [answers.figures(short, penalty), fatigue_picture(after.short, after.long)],
            bool(rows) and answers.table("This rest", ("Short-term", "Takes", "Result"), rows),
            bool(after.long) and controls.hint("Long-term levels need sleep."),
            self.seated("sheet") and self.apply_button("Apply to " + self.name_of("sheet")),
        ]
        spoken = f"{words.count(after.short, 'short-term level')} left. Afterwards: {effect}."
        return Answer(shown, spoken, result.rulings + (DEEPEST_LEVEL,) * (after.levels > 2))


class Sleep(Calculator):
    title = "Get some sleep"
    fields = {"short": SHORT, "long": LONG, "hours": HOURS}
    defaults = {"long": "1", "hours": "5"}
    switches, forecasts = (SHORT_REST, SLEEP_ROUNDING, SHORT_SLEEP), True
    cast, seats, from_sheet, track = PARTY, _SEATS, _from_sheet, _track

    def controls(self) -> object:
        needed = janus.fatigue.sleep_needed(self.if_valid("long", LONG) or 0).total
        full = controls.button(f"The full {needed} hours", f"set|hours|{needed}")
        return [_track_controls(self), controls.row(controls.stepper(self, "hours"), full)]

    def command(self) -> Played:
        hours = self.required("hours", HOURS)
        return resting.sleep(_as_marked(self), [self.seated("sheet")], hours)

    def _story(self, before: janus.Fatigue, shortfall: int) -> str:
        if not shortfall:
            return "A full sleep: every long-term level clears."
        place = "on top of" if self.context.rulings[SHORT_SLEEP] == "adds" else "in place of"
        old = f", {place} the {before.long} marked" if before.long else ""
        return f"{words.count(shortfall, 'hour')} short, so as many long-term levels{old}."

    def answer(self, values: Values) -> Answer:
        night = janus.sleep(_marked(self), values[HOURS], self.context.rulings)
        after, needed = night.after, night.needed.total
        story = self._story(_marked(self), night.shortfall)
        notice = resting.overflow_notice(night.overflow) if night.overflow else "Nothing overflows."
        overflow = answers.result("overflow", night.overflow, notice)
        figures = answers.numbers(
            ("needed", needed, "hours needed"),
            ("long", after.long, "long-term after"),
            ("short", after.short, "short-term after"),
        )
        summary = f"{story} Afterwards: {fatigue_effect(after.levels)}. "
        shown = [
            [figures, fatigue_picture(after.short, after.long)],
            bool(night.overflow) and controls.notice(overflow),
            answers.working(night.needed, "Hours needed"),
            controls.hint(summary, not night.overflow and overflow),
            self.seated("sheet") and self.apply_button("Apply to " + self.name_of("sheet")),
        ]
        spoken = f"{needed} hours needed. {story} {after.long} long-term, {after.short} short-term."
        return Answer(shown, spoken, night.rulings)
