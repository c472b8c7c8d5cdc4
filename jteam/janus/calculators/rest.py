"""The calculator for the fatigue that a rest recovers."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Content, Html, join
from jteam.book.question_patterns import Question
from jteam.janus.calculators import search_phrases
from jteam.janus.controls import fatigue_inputs, remembered_stats
from jteam.janus.controls.fatigue_inputs import effect_afterwards, levels_in_words
from jteam.janus.controls.rest_length_fields import MINUTES, usual_rests
from jteam.janus.controls.wound_and_fatigue_boxes import fatigue_picture
from jteam.janus.fatigue import LEVELS, REST_MINUTES, Rest, rest_times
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


def _penalty_now(answer: Answer) -> Content:
    """Show the penalty for a character's fatigue, to answer a search such as "3 fatigue"."""
    assert isinstance(answer.result, Rest)
    marked = answer.result.after
    effect, _ = effect_afterwards(marked)
    when = "on every roll" if effect == words.signed(marked.penalty) else ""
    levels = words.count(marked.levels, "level is", "levels are")
    return [
        answers.figure(when, answers.result("penalty", marked.penalty, effect)),
        answers.sentence(f"{levels} marked, of {LEVELS}. Only the last one’s penalty counts."),
        answers.result("short", marked.short, ""),
    ]


def _most_recovered(answer: Answer) -> Content:
    """Show the most fatigue that a rest can recover, such as "Up to 2 levels".

    This answers a search that gives the length of the rest, but not how tired the character is.
    """
    assert isinstance(answer.result, Rest)
    rested = answer.result
    recovered = "Up to " + words.count(rested.recovered, "level") if rested.recovered else "Nothing"
    left = answers.result("short", rested.after.short, levels_in_words(rested.after.short, "short"))
    return [
        answers.figure("recovered", recovered),
        answers.sentence(f"From a full track of {LEVELS}, that leaves ", left, "."),
    ]


_RESTS = "rest|rested|break|breather|nap|sit|breath|relax, short rest"
_RESTS += ", sit down, catch my|our|your breath"
_MINUTES = "#minutes, rest 10..240"
_REST_TOPICS = fatigue_inputs.RECOVERY_TOPICS + ", short term"
_REST = "[{who.sheet}: ]A rest of {minutes} minute(s)"
_QUESTIONS = [
    Question(
        "[{who.sheet}: ]Fatigue, with {short} level(s) marked",
        {
            "short": search_phrases.FATIGUE + ", fatigue penalty #, fatigue penalty for|with #",
            "who.sheet": "@person",
        },
        needs="short",
        assumes={"long": "0"},
        people=search_phrases.example_characters,
        also=fatigue_inputs.TOPICS,
        shows=_penalty_now,
        rule="the-track",
        examples=["3 fatigue", "penalty for two levels of fatigue"],
    ),
    Question(
        "Fatigue" + fatigue_inputs.LEVELS_RESTATED,
        {"short": fatigue_inputs.SHORT_PHRASES, "long": fatigue_inputs.LONG_PHRASES},
        needs="short|long",
        also=fatigue_inputs.TOPICS,
        shows=_penalty_now,
        rule="the-track",
        examples=["2 short-term and 1 long-term"],
    ),
    Question(
        "{who.sheet}’s fatigue" + fatigue_inputs.LEVELS_RESTATED,
        {"who.sheet": "@person"},
        asked_by=search_phrases.FATIGUE + ", penalty",
        unless=search_phrases.GAINS_ONE,
        also=fatigue_inputs.TOPICS,
        shows=_penalty_now,
        rule="the-track",
    ),
    Question(
        _REST + fatigue_inputs.LEVELS_RESTATED,
        fatigue_inputs.LEVEL_PHRASES | {"minutes": _MINUTES},
        needs="minutes short|long|who.sheet",
        asked_by=_RESTS,
        also=_REST_TOPICS,
        people=search_phrases.example_characters,
        examples=["rest 10 min with 4 short-term"],
    ),
    Question(
        _REST + fatigue_inputs.LEVELS_RESTATED,
        {"short": search_phrases.FATIGUE + ", level", "minutes": _MINUTES},
        asked_by=_RESTS,
        also=_REST_TOPICS,
        examples=["half an hour of rest at 3 fatigue"],
    ),
    Question(
        _REST + fatigue_inputs.LEVELS_RESTATED,
        {"short": fatigue_inputs.SHORT_PHRASES, "minutes": "#minutes"},
        also=_REST_TOPICS,
        examples=["is 10 minutes enough to recover 2 short-term?"],
    ),
    Question(
        _REST,
        {"minutes": _MINUTES},
        asked_by=_RESTS,
        also=_REST_TOPICS,
        assumes={"short": str(LEVELS)},
        shows=_most_recovered,
        examples=["rest 30 min"],
    ),
]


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
    remembers=remembered_stats.IF_SAVED,
    controls=_controls,
    folded_controls=_folded_controls,
    fold_label="More options",
    components={"track": fatigue_inputs.track},
    questions=_QUESTIONS,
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
