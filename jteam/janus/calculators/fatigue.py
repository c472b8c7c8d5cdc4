"""What a rest recovers, and what a night of any length leaves."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.html import Html, html
from jteam.book.widget import at_field
from jteam.janus.controls.durations import HOURS, MINUTES, hours_in_words, usual_rests
from jteam.janus.controls.summaries import the_party
from jteam.janus.controls.tracks import FatigueTrack, fatigue_picture
from jteam.janus.fatigue import REST_MINUTES, rest_times
from jteam.janus.fields import LONG, SHORT
from jteam.janus.wording import overflow_notice
from jteam.play import party, resting
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.rulings import DEEPEST_LEVEL, SHORT_REST, SHORT_SLEEP, SLEEP_ROUNDING

_SEATS = (("sheet", "Saved character", ("short", "long")),)


def _from_sheet(calculator: Calculator, field: str, key: str) -> str:
    sheet = calculator.campaign["characters"][key]
    return str(sheet["short"] if field == "short" else sheet["long"])


def _track(form: Calculator) -> FatigueTrack:
    def mark(marked: janus.Fatigue) -> None:
        form.state.update(short=str(marked.short), long=str(marked.long))

    short, long = form.if_valid("short", SHORT), form.if_valid("long", LONG)
    return FatigueTrack(form, short or 0, long or 0, mark)


def _typed_levels(form: Calculator) -> Html:
    """Number fields for the levels on the track, for typing them or correcting a link."""
    return html('<div class="on-request">{}</div>', controls.steppers(form, "long", "short"))


def _effect(after: janus.Fatigue) -> tuple[str, str]:
    """What these levels do, as a headline and the rest of its sentence."""
    if janus.fatigue.unconscious(after.levels):
        return "Unconscious", "afterwards"
    if after.penalty:
        return words.signed(after.penalty), "on every roll afterwards"
    return "No penalty", "afterwards"


def _levels(count: int, kind: str) -> str:
    return words.count(count, kind + "-term level") if count else f"no {kind}-term levels"


def _as_marked(calculator: Calculator) -> Campaign:
    """The campaign with the track as it is shown, which may have been tapped over the sheet's."""
    key = calculator.seated("sheet")
    return party.set_fatigue(calculator.campaign, key, _marked(calculator)).campaign


def _marked(calculator: Calculator) -> janus.Fatigue:
    short, long = calculator.required("short", SHORT), calculator.required("long", LONG)
    return at_field("short", lambda: janus.Fatigue(short, long))


class Rest(Calculator):
    title = "Take a rest"
    fields = {"short": SHORT, "long": LONG, "minutes": MINUTES}
    defaults = {"short": "3", "long": "1", "minutes": str(REST_MINUTES[1])}
    switches, forecasts = (SHORT_REST,), True
    folded, more = ("short", "long", "minutes"), "More options"
    cast, seats, from_sheet, track = the_party, _SEATS, _from_sheet, _track

    def controls(self) -> object:
        return [self.track().view(), controls.group("Rest for", usual_rests(self))]

    def more_controls(self) -> object:
        minutes = controls.stepper(self, "minutes", "Or another time, in minutes")
        return [_typed_levels(self), controls.row(minutes)]

    def command(self) -> Played:
        minutes = self.required("minutes", MINUTES)
        return resting.rest(_as_marked(self), [self.seated("sheet")], minutes)

    def answer(self, values: Values) -> Answer:
        before, rulings = _marked(self), self.context.rulings
        result = janus.rest(before, values[MINUTES], rulings)
        after, (effect, when) = result.after, _effect(result.after)
        results = ["Recovered"] * result.recovered + ["Not yet"] * after.short
        times = enumerate(zip(rest_times(rulings), results), 1)
        rows = [(f"Level {level}", words.duration(time), how) for level, (time, how) in times]
        recovered = words.count(result.recovered, "level") if result.recovered else "nothing"
        story = f"A rest of {words.duration(values[MINUTES])} recovers {recovered}, which leaves "
        story = story if before.short else "There is nothing to rest off: you have "
        short, long = _levels(after.short, "short"), f" and {_levels(after.long, 'long')}."
        shown = [
            answers.figure(when, answers.result("penalty", after.penalty, effect)),
            answers.sentence(story, answers.result("short", after.short, short), long),
            self.seated("sheet") and self.apply_button("Apply to " + self.name_of("sheet")),
        ]
        table = rows and answers.table("This rest", ("Short-term", "Takes", "Result"), rows)
        details = [fatigue_picture(after.short, after.long), table]
        used = result.rulings + (DEEPEST_LEVEL,) * (after.levels > 2)
        spoken = f"{story}{short}{long} {effect} {when}."
        return Answer(shown, spoken, used, details=details, result=result)


class Sleep(Calculator):
    title = "Get some sleep"
    fields = {"short": SHORT, "long": LONG, "hours": HOURS}
    defaults = {"long": "1", "hours": "5"}
    switches, forecasts = (SHORT_REST, SLEEP_ROUNDING, SHORT_SLEEP), True
    folded = ("short", "long")
    cast, seats, from_sheet, track = the_party, _SEATS, _from_sheet, _track

    def controls(self) -> object:
        needed = janus.fatigue.sleep_needed(self.if_valid("long", LONG) or 0).total
        full = controls.button(f"The full {needed} hours", f"set|hours|{needed}")
        return [self.track().view(), controls.row(controls.stepper(self, "hours"), full)]

    def more_controls(self) -> object:
        return _typed_levels(self)

    def command(self) -> Played:
        hours = self.required("hours", HOURS)
        return resting.sleep(_as_marked(self), [self.seated("sheet")], hours)

    def _story(self, before: janus.Fatigue, shortfall: int) -> str:
        if not shortfall:
            return " and get them."
        short, levels = words.count(shortfall, "hour"), words.count(shortfall, "level")
        if before.long and self.context.rulings[SHORT_SLEEP] == "replaces":
            return f" and fall {short} short, which puts {levels} in place of the old."
        return f" and fall {short} short, which adds {levels}."

    def answer(self, values: Values) -> Answer:
        night = janus.sleep(_marked(self), values[HOURS], self.context.rulings)
        after, needed, (effect, when) = night.after, night.needed.total, _effect(night.after)
        story, hours = self._story(_marked(self), night.shortfall), words.count(needed, "hour")
        long, short = _levels(after.long, "long"), _levels(after.short, "short")
        notice = overflow_notice(night.overflow) if night.overflow else ""
        overflow = answers.result("overflow", night.overflow, notice)
        slept = "" if values[HOURS] % 1 == 0 else f"You sleep {hours_in_words(values[HOURS])}. "
        told = [
            [slept, "You need ", answers.result("needed", needed, hours), story],
            [" You wake with ", answers.result("long", after.long, long)],
            [answers.result("short", after.short, f" and {short}" if after.short else ""), "."],
        ]
        shown = [
            [answers.figure(when, effect), answers.sentence(told, not notice and overflow)],
            notice and controls.notice(overflow),
            self.seated("sheet") and self.apply_button("Apply to " + self.name_of("sheet")),
        ]
        details = [
            fatigue_picture(after.short, after.long),
            answers.working(night.needed, "Hours needed"),
        ]
        spoken = f"{slept}You need {hours}{story} You wake with {long} and {short}. {notice}"
        gaps = ["past_six"] * bool(night.overflow)
        return Answer(
            shown, spoken.strip(), night.rulings, details=details, result=night, gaps=gaps
        )
