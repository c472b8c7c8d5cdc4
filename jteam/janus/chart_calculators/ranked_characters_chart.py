"""A chart that ranks every possible character by their mean modifier on the chosen rolls."""

from jteam import janus
from jteam.book import controls
from jteam.book.calculator import Input
from jteam.book.calculator_form import Form
from jteam.book.charts.calculator_with_progress_bar import Explorer, Parts, Sweep
from jteam.book.html import NOTHING, Html, join
from jteam.book.widget import Component
from jteam.charts import Chart
from jteam.fields import Line
from jteam.janus.controls.pole_buttons import Poles
from jteam.janus.input_fields import CALL
from jteam.janus.rulings import ROUNDING
from jteam.janus.stats import POLES, SCORES
from jteam.rulings import Rulings
from jteam.typing_compat import TypeAlias

_MOST_CALLS = 24
_SUMS_IN_A_SLICE = 64
_USUAL = janus.usual_calls()
_EXAMPLE = "In Close, Physical; Ranged, Physical; Technical, Mental; Social"
_APTITUDES = ("Broad", "Focused")
Totals: TypeAlias = "dict[tuple[int, str], list[int]]"
"""Each character's total over the calls, grouped by their score in Broad or in Focused."""


def _read_calls(text: str) -> list[tuple[str, ...]]:
    parts = [part for part in text.split(";") if part.strip()]
    if not 1 <= len(parts) <= _MOST_CALLS:
        raise ValueError(f"Choose 1 to {_MOST_CALLS} calls.")
    return [tuple([p for p in POLES if p in call]) for call in map(janus.parse_call, parts)]


_CALLS = Line("Calls", _read_calls, lambda calls: "; ".join(map(CALL.show, calls)))


class CallList(Component):
    """The controls for choosing which rolls the chart ranks characters by.

    Each roll is a "call": a combination of stats, such as "In Close + Physical". The reader can
    build a list of calls, or switch to a built-in list of common calls.
    """

    # `next` is the call that the reader is about to add. `own` keeps the reader's list, so that
    # they can switch back to it.
    fields = {"next": CALL, "own": _CALLS}

    def __init__(self, form: Form) -> None:
        super().__init__(form, "list")

    def poles(self) -> Poles:
        return Poles(self, "poles", self, "next")

    def _shows_usual_calls(self) -> bool:
        return self.owner.if_valid("calls", _CALLS) == _USUAL

    def _own_calls(self) -> list[tuple[str, ...]]:
        if self._shows_usual_calls():
            return self.if_valid("own", _CALLS) or []
        return self.owner.if_valid("calls", _CALLS) or []

    def do_add(self) -> None:
        call = _read_calls(CALL.show(self.required("next", CALL)))[0]
        calls = [other for other in self._own_calls() if other != call] + [call]
        self.state["calls"] = _CALLS.tidy(_CALLS.show(calls))
        self.forget("next")

    def do_drop(self, call: str) -> None:
        self.state["calls"] = _CALLS.show([c for c in self._own_calls() if CALL.show(c) != call])

    def do_usual(self) -> None:
        """Switch between ranking characters by the common rolls and by the reader's own list."""
        own = _CALLS.show(self._own_calls())
        self.state["own"] = own
        self.state["calls"] = (
            (own or _EXAMPLE) if self._shows_usual_calls() else _CALLS.show(_USUAL)
        )

    def view(self) -> Html:
        usual = self._shows_usual_calls()
        drops = [
            controls.button(
                " + ".join(call) + " ×", f"{self.route}drop|{CALL.show(call)}", "", "remove"
            )
            for call in self._own_calls()
        ]
        return join(
            self.poles().picker("A call that you care about"),
            controls.row(
                controls.button("Add this call", self.route + "add", "primary"),
                controls.toggle(f"The {len(_USUAL)} usual calls", self.route + "usual", usual),
            ),
            controls.chips(drops) if drops and not usual else NOTHING,
            controls.error(self, "calls"),
        )


def _charts(ranked: list[tuple[int, str]], by_aptitude: Totals, roll_count: int) -> Parts:
    """Draw a ranking of characters, and a chart that compares the stats Broad and Focused.

    Both charts show a mean modifier per roll. The totals passed in are modifiers summed over
    `roll_count` rolls.
    """
    # Each item of `ranked` is (-total, stats as text), so that the best character sorts first.
    means = [("Mean modifier", [-total / roll_count for total, _ in ranked])]
    lines = [line for _, line in ranked]
    # `by_aptitude[2, "Broad"]` lists the totals of all the characters who have 2 Broad.
    series = [
        (pole, [sum(by_aptitude[s, pole]) / len(by_aptitude[s, pole]) / roll_count for s in SCORES])
        for pole in _APTITUDES
    ]
    best = f"The best of all {len(ranked)} characters"
    aptitudes = "Broad against Focused: mean modifier"
    parts: Parts = [
        Chart(best, "Character", lines, means, "ranking", False),
        Chart(aptitudes, "Score in the pair", SCORES, series, "columns", False),
    ]
    tied = [total for total, _ in ranked].count(ranked[0][0])
    if tied > 1:
        parts.append(controls.hint(f"{tied} characters tie for first place."))
    return parts


def _highest_first(stats: janus.Stats) -> str:
    scores = sorted([(-score, pole) for pole, score in stats.scores.items()])
    return ", ".join([f"{-score} {pole}" for score, pole in scores])


@Explorer(
    "ranking",
    "Best for the job",
    [Input("calls", _CALLS, _EXAMPLE)],
    switches=[ROUNDING],
    controls=lambda form: CallList(form).view(),
    fold_label="Rulings",
    components={"list": CallList},
)
def ranking(calls: list[tuple[str, ...]], rulings: Rulings) -> Sweep:
    scored: list[tuple[int, str]] = []
    by_aptitude: Totals = {}
    everyone = list(janus.all_characters())
    sums_in_this_slice = 0
    for stats in everyone:
        total = sum([janus.modifier(stats, call, rulings=rulings).total for call in calls])
        scored.append((-total, _highest_first(stats)))
        for pole in _APTITUDES:
            if stats.score(pole) or not stats.in_pair(_APTITUDES)[0]:
                by_aptitude.setdefault((stats.score(pole), pole), []).append(total)
        sums_in_this_slice += len(calls) + 2
        if sums_in_this_slice >= _SUMS_IN_A_SLICE:
            sums_in_this_slice = 0
            yield len(scored) / len(everyone)
    return _charts(sorted(scored), by_aptitude, len(calls))
