"""The calculator that shows how much fatigue is left after a night's sleep."""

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
from jteam.janus.controls.rest_length_fields import HOURS, hours_in_words
from jteam.janus.controls.wound_and_fatigue_boxes import fatigue_picture
from jteam.janus.fatigue import SLEEP_HOURS, Sleep
from jteam.janus.input_fields import LONG, SHORT
from jteam.janus.modifier_and_wound_wording import overflow_notice
from jteam.janus.rulings import SHORT_REST, SHORT_SLEEP, SLEEP_ROUNDING
from jteam.rulings import Rulings


def _controls(form: Form) -> Html:
    needed = janus.fatigue.sleep_needed(form.if_valid("long", LONG) or 0).total
    full_night = controls.button(f"The full {needed} hours", f"set|hours|{needed}")
    hours = controls.row(controls.stepper(form, "hours"), full_night)
    return join(fatigue_inputs.track(form).view(), hours)


def _shortfall_clause(shortfall: int, long: int, rulings: Rulings) -> str:
    """Return the end of a sentence that starts, for example, "You need 7 hours".

    The end may be " and get them." or " and fall 2 hours short, which adds 2 levels."
    """
    if not shortfall:
        return " and get them."
    hours = words.count(shortfall, "hour")
    levels = words.count(shortfall, "level")
    if long and rulings[SHORT_SLEEP] == "replaces":
        return f" and fall {hours} short, which puts {levels} in place of the old."
    return f" and fall {hours} short, which adds {levels}."


def _hours_needed(answer: Answer) -> Content:
    """Show the answer to a search such as "how much sleep do I need with 4 long-term?" """
    assert isinstance(answer.result, Sleep)
    needed = answer.result.needed
    hours = answers.result("needed", needed.total, words.count(needed.total, "hour"))
    return [
        answers.figure("of sleep", hours),
        answers.sentence(words.working(needed), "."),
    ]


_SLEEPS = "sleep|slept|asleep|bed|kip|night|overnight, long rest, short night"
_HOURS = "#hours, sleep|slept 3..12, sleep|slept for 3..12"
_SLEEP_TOPICS = (
    fatigue_inputs.RECOVERY_TOPICS + ", need|wake|woke|morning|last|full|gain, long term"
)
_SLEEP = "[{who.sheet}: ]Sleeping for {hours} hour(s)" + fatigue_inputs.LEVELS_RESTATED
_QUESTIONS = [
    Question(
        _SLEEP,
        fatigue_inputs.LEVEL_PHRASES | {"hours": _HOURS},
        needs="hours",
        asked_by=_SLEEPS,
        also=_SLEEP_TOPICS,
        people=search_phrases.example_characters,
        examples=["sleep 5 hours with 2 long-term", "slept 4h30"],
    ),
    Question(
        _SLEEP,
        {"hours": "#hours", "long": fatigue_inputs.LONG_PHRASES},
        asked_by="clear|recover|remove|enough|rid",
        also=_SLEEP_TOPICS,
        examples=["will 8 hours clear 2 long-term?"],
    ),
    # Levels of no stated kind have two readings.
    Question(
        _SLEEP,
        {"hours": _HOURS, "long": search_phrases.FATIGUE, "short": search_phrases.FATIGUE},
        needs="hours long|short",
        asked_by=_SLEEPS,
        also=_SLEEP_TOPICS,
        examples=["6 hours of sleep with 2 fatigue"],
    ),
    Question(
        _SLEEP,
        fatigue_inputs.LEVEL_PHRASES | {"hours": {"0": "no|without sleep, all nighter"}},
        needs="hours long|short|who.sheet",
        also=_SLEEP_TOPICS + ", pull|pulled",
        examples=["no sleep with 1 long-term"],
    ),
    Question(
        "[{who.sheet}: ]The sleep that is needed[, with {long} long-term level(s)]",
        {"long": fatigue_inputs.LONG_PHRASES, "who.sheet": "@person"},
        needs="long|who.sheet",
        asked_by=_SLEEPS + ", hour|how_long",
        also=_SLEEP_TOPICS + ", needed|required|time|all|fully",
        assumes={"hours": str(SLEEP_HOURS)},
        shows=_hours_needed,
        examples=["how much sleep do I need with 4 long-term?"],
    ),
]


@Calculator(
    "sleep",
    "Get some sleep",
    [
        Input("short", SHORT, folded=True),
        Input("long", LONG, "1", folded=True),
        Input("hours", HOURS, "5"),
    ],
    switches=[SHORT_REST, SLEEP_ROUNDING, SHORT_SLEEP],
    sheets=[fatigue_inputs.SHEET],
    remembers=remembered_stats.IF_SAVED,
    controls=_controls,
    folded_controls=fatigue_inputs.level_steppers,
    components={"track": fatigue_inputs.track},
    questions=_QUESTIONS,
)
def sleep(short: int, long: int, hours: float, rulings: Rulings) -> Answer:
    night = janus.sleep(fatigue_inputs.marked(short, long), hours, rulings)
    after = night.after
    effect, when = effect_afterwards(after)
    slept = f"You sleep {hours_in_words(hours)}. " if hours % 1 else ""
    needed = words.count(night.needed.total, "hour")
    got = _shortfall_clause(night.shortfall, long, rulings)
    long_left = levels_in_words(after.long, "long")
    short_left = levels_in_words(after.short, "short")
    story: list[Content] = [
        [slept, "You need ", answers.result("needed", night.needed.total, needed), got],
        [" You wake with ", answers.result("long", after.long, long_left)],
        [answers.result("short", after.short, f" and {short_left}" if after.short else ""), "."],
    ]
    spoken = f"{slept}You need {needed}{got} You wake with {long_left} and {short_left}."
    if night.overflow:
        notice = overflow_notice(night.overflow)
        overflow = controls.notice(answers.result("overflow", night.overflow, notice))
        spoken += " " + notice
    else:
        overflow = NOTHING
        story.append([answers.result("overflow", 0, "")])
    return Answer(
        [answers.figure(when, effect), answers.sentence(story), overflow],
        spoken,
        result=night,
        details=[
            fatigue_picture(after.short, after.long),
            answers.working(night.needed, "Hours needed"),
        ],
        rulings=night.rulings,
        gaps=["past_six"] if night.overflow else [],
    )
