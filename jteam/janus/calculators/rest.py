"""The calculator for the fatigue that a rest recovers."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.book.form import Form
from jteam.book.html import NOTHING, Html, join
from jteam.janus.controls import fatigue_inputs
from jteam.janus.controls.durations import MINUTES, usual_rests
from jteam.janus.controls.fatigue_inputs import effect_afterwards, levels_in_words
from jteam.janus.controls.wound_and_fatigue_boxes import fatigue_picture
from jteam.janus.fatigue import REST_MINUTES, Rest, rest_times
from jteam.janus.input_fields import LONG, SHORT
from jteam.janus.rulings import DEEPEST_LEVEL, SHORT_REST
from jteam.rulings import Rulings


def _controls(form: Form) -> Html:
    return join(fatigue_inputs.track(form).view(), controls.group("Rest for", usual_rests(form)))


def _folded_controls(form: Form) -> Html:
    minutes = controls.stepper(form, "minutes", "Or another time, in minutes")
    return join(fatigue_inputs.level_steppers(form), controls.row(minutes))


def _table_of_levels(rested: Rest, rulings: Rulings) -> Html:
    results = ["Recovered"] * rested.recovered + ["Not yet"] * rested.after.short
    rows = [
        (f"Level {level}", words.duration(time), result)
        for level, (time, result) in enumerate(zip(rest_times(rulings), results), 1)
    ]
    return answers.table("This rest", ("Short-term", "Takes", "Result"), rows) if rows else NOTHING


@Calculator(
    "rest",
    "Take a rest",
    [
        Input("short", SHORT, "3", folded=True),
        Input("long", LONG, "1", folded=True),
        Input("minutes", MINUTES, str(REST_MINUTES[1]), folded=True),
    ],
    switches=[SHORT_REST],
    sheets=[fatigue_inputs.SHEET],
    controls=_controls,
    folded_controls=_folded_controls,
    fold_label="More options",
    components={"track": fatigue_inputs.track},
)
def rest(short: int, long: int, minutes: int, rulings: Rulings) -> Answer:
    rested = janus.rest(fatigue_inputs.marked(short, long), minutes, rulings)
    after = rested.after
    effect, when = effect_afterwards(after)
    opening = "There is nothing to rest off: you have "
    if short:
        recovered = words.count(rested.recovered, "level") if rested.recovered else "nothing"
        opening = f"A rest of {words.duration(minutes)} recovers {recovered}, which leaves "
    short_left = levels_in_words(after.short, "short")
    ending = f" and {levels_in_words(after.long, 'long')}."
    return Answer(
        [
            answers.figure(when, answers.result("penalty", after.penalty, effect)),
            answers.sentence(opening, answers.result("short", after.short, short_left), ending),
        ],
        f"{opening}{short_left}{ending} {effect} {when}.",
        result=rested,
        details=[fatigue_picture(after.short, after.long), _table_of_levels(rested, rulings)],
        rulings=rested.rulings + ((DEEPEST_LEVEL,) if after.levels > 2 else ()),
    )
