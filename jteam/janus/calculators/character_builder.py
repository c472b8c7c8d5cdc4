"""The calculator that makes a character, and shows their modifier for each common roll."""

from jteam import janus, limits, words
from jteam.book import answers, controls
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input, SavedSheet
from jteam.book.calculator_form import Form
from jteam.book.html import Content, Html, html, join
from jteam.book.question_patterns import Question
from jteam.book.widget import Component
from jteam.caching import cached
from jteam.fields import Text
from jteam.janus.calculators import search_phrases
from jteam.janus.controls import remembered_stats
from jteam.janus.controls.stat_grid import EXAMPLE, StatGrid
from jteam.janus.input_fields import STAT_LINE
from jteam.janus.rulings import ROUNDING
from jteam.rulings import Rulings
from jteam.working import Working

NAME = Text("Name", limits.NAME, required=True)
_OPEN_CALL = Text("The call whose sum is shown", limits.TYPED)


class NameToSave(Component):
    """The name field and the Save button of the character builder.

    The button sends the action "play/save", which the code for saved campaigns handles.
    """

    fields = {"name": NAME}

    def __init__(self, form: Form) -> None:
        super().__init__(form, "saving")

    def view(self) -> Html:
        name = controls.text_field(self, "name", enter="play/save")
        return controls.row(name, controls.button("Save", "play/save", "apply"))


def _grid(form: Form) -> StatGrid:
    return StatGrid(form, form, "stats")


def _controls(form: Form) -> Html:
    grid = _grid(form)
    line = controls.text_area(form, "stats", 2)
    return join(grid.view(), html('<div class="or-random">{}{}</div>', line, grid.random_button()))


@cached
def _usual_modifiers(line: str, rounding: str) -> list[tuple[str, Working]]:
    """Return a character's modifier for each common call, with the call's label.

    A call is the stats that the referee asks a player to roll, such as "In Close + Physical".
    `line` is the character's stats as text.
    """
    stats = STAT_LINE.parse(line)
    rulings = Rulings(rounding=rounding)
    return [
        (" + ".join(call), janus.modifier(stats, call, rulings=rulings))
        for call in janus.usual_calls()
    ]


def _result_name(call: str) -> str:
    return call.lower().replace(" + ", "_").replace(" ", "_")


@cached
def _call_button(label: str, total: int, is_open: bool) -> Html:
    poles = label.split(" + ")
    tone = "good" if total > 0 else "bad" if total < 0 else ""
    shown = answers.result(_result_name(label), total, words.signed(total))
    named = [html("<span>{}</span> ", pole) for pole in poles]
    face = html("<b>{}</b> <small>{}</small>", shown, named)
    return controls.fold_button("open_call", face, label, f"tag poles-{len(poles)} {tone}", is_open)


def _single_poles(answer: Answer) -> Content:
    """Draw a search answer that lists a character's modifier for each single stat.

    Rolls on two stats, such as "In Close + Physical", are left out because they would fill the
    screen.
    """
    assert isinstance(answer.result, list)
    figures = [
        answers.figure(
            call,
            answers.result(_result_name(call), each.total, words.signed(each.total)),
        )
        for call, each in answer.result
        if " + " not in call
    ]
    return [
        answers.figures(figures),
        answers.sentence(answer.spoken.partition(". ")[2]),
    ]


_QUESTIONS = [
    Question(
        "The modifiers of {stats}",
        {"stats": search_phrases.SCORES},
        needs="stats stats stats",
        also="modifier|stat|build|sheet|best|line",
        lists=["stats"],
        shows=_single_poles,
        examples=["2 social 3 mental 1 broad"],
    )
]


@Calculator(
    "builder",
    "Build a character",
    [Input("stats", STAT_LINE, EXAMPLE), Input("open_call", _OPEN_CALL, linked=False)],
    switches=[ROUNDING],
    sheets=[SavedSheet("Saved character", {"stats": "stats"})],
    remembers=remembered_stats.AS_STAT_LINE,
    controls=_controls,
    folded_controls=lambda form: NameToSave(form).view(),
    fold_label="Save to your party",
    components={"grid": _grid, "saving": NameToSave},
    questions=_QUESTIONS,
)
def builder(stats: janus.Stats, open_call: str, rulings: Rulings) -> Answer:
    modifiers = _usual_modifiers(str(stats), rulings[ROUNDING])
    buttons = [_call_button(call, each.total, call == open_call) for call, each in modifiers]
    calls = html('<div class="calls">{}</div>', buttons)
    shown = [controls.group("Modifiers: tap one to see the sum", calls)]
    for call, modifier in modifiers:
        if call == open_call:
            working = answers.working(modifier, call, signed=True)
            shown.append(controls.unfolded_in("builder", "open_call", working))
    best = max([each.total for _, each in modifiers])
    strengths = ", ".join([call for call, each in modifiers if each.total == best])
    return Answer(
        shown,
        f"{stats}. Best at {strengths}: {words.signed(best)}.",
        result=modifiers,
        rulings=sorted({name for _, each in modifiers for name in each.rulings}),
    )
