"""All the characters, ranked for the calls that the reader cares about."""

from jteam import janus
from jteam.book import controls
from jteam.book.calculator import Answer, Calculator, Values
from jteam.book.charts.sweep import Sweep, all_switches, drawn_if_changed
from jteam.book.html import html
from jteam.charts import Chart
from jteam.fields import Field, Line
from jteam.hints import Iterator, TypeAlias
from jteam.janus.controls.poles import Poles
from jteam.janus.fields import CALL
from jteam.janus.stats import POLES, SCORES
from jteam.rulings import ROUNDING

_MOST_CALLS = 24
_SUMS_IN_A_SLICE = 64
_USUAL = janus.usual_calls()
_APTITUDES = ("Broad", "Focused")
Totals: TypeAlias = "dict[tuple[int, str], list[int]]"  # by score, and Broad or Focused


def _read_calls(text: str) -> list[tuple[str, ...]]:
    parts = [part for part in text.split(";") if part.strip()]
    if not 1 <= len(parts) <= _MOST_CALLS:
        raise ValueError(f"Choose 1 to {_MOST_CALLS} calls.")
    return [tuple([p for p in POLES if p in call]) for call in map(janus.parse_call, parts)]


_CALLS = Line("Calls", _read_calls, lambda calls: "; ".join(map(CALL.show, calls)))


def _charts(scored: list[tuple[int, str]], by_aptitude: Totals, calls: int) -> list[object]:
    means = [("Mean modifier", [-total / calls for total, _ in scored])]
    lines = [line for _, line in scored]
    series = [
        (pole, [sum(by_aptitude[s, pole]) / len(by_aptitude[s, pole]) / calls for s in SCORES])
        for pole in _APTITUDES
    ]
    tied = [total for total, _ in scored].count(scored[0][0])
    title = "Broad against Focused: mean modifier"
    return [
        Chart(
            f"The best of all {len(scored)} characters", "Character", lines, means, "ranking", False
        ),
        Chart(title, "Score in the pair", SCORES, series, "columns", False),
        tied > 1 and controls.hint(f"{tied} characters tie for first place."),
    ]


class Ranking(Calculator):
    title = "Best for the job"
    fields = {"calls": _CALLS}
    defaults = {"calls": "In Close, Physical; Ranged, Physical; Technical, Mental; Social"}
    switches = (ROUNDING,)
    more = "Rulings"
    drawn = drawn_if_changed
    bearing = all_switches

    def kind(self, field: str) -> Field[object]:
        return CALL if field == "next" else _CALLS

    def poles(self) -> Poles:
        return Poles(self, "poles", self, "next")

    def sweep(self) -> Sweep:
        return Sweep(self, self._sums)

    def answer(self, values: Values) -> Answer:
        return self.sweep().answer(values)

    def _own_calls(self) -> list[tuple[str, ...]]:
        """The reader's list. It waits as `own` while the usual calls are ranked."""
        calls = self.if_valid("calls", _CALLS) or []
        return (self.if_valid("own", _CALLS) or []) if calls == _USUAL else calls

    def do_add(self) -> None:
        call = _read_calls(CALL.show(self.required("next", CALL)))[0]
        calls = [other for other in self._own_calls() if other != call] + [call]
        self.state["calls"] = _CALLS.tidy(_CALLS.show(calls))
        self.forget("next")

    def do_drop(self, call: str) -> None:
        self.state["calls"] = _CALLS.show([c for c in self._own_calls() if CALL.show(c) != call])

    def do_usual(self) -> None:
        own, usual = _CALLS.show(self._own_calls()), self.if_valid("calls", _CALLS) == _USUAL
        self.state["own"] = own
        self.state["calls"] = (own or self.defaults["calls"]) if usual else _CALLS.show(_USUAL)

    def controls(self) -> object:
        calls, usual = self._own_calls(), self.if_valid("calls", _CALLS) == _USUAL
        drops = [(" + ".join(call) + " ×", "drop|" + CALL.show(call)) for call in calls]
        chips = [controls.button(label, action, "", "remove") for label, action in drops]
        add = controls.button("Add this call", "add", "primary")
        return [
            self.poles().picker("A call that you care about"),
            controls.row(add, controls.toggle(f"The {len(_USUAL)} usual calls", "usual", usual)),
            bool(chips) and not usual and html('<div class="chips">{}</div>', chips),
            controls.error(self, "calls"),
        ]

    def _sums(self, values: Values, found: list[object]) -> Iterator[float]:
        calls, rulings, sums = values[_CALLS], self.context.rulings, 0
        scored: list[tuple[int, str]] = []
        by_aptitude: Totals = {}
        everyone = list(janus.all_characters())
        for stats in everyone:
            total = sum([janus.modifier(stats, call, rulings=rulings).total for call in calls])
            best_first = sorted([(-score, pole) for pole, score in stats.scores.items()])
            scored.append((-total, ", ".join([f"{-score} {pole}" for score, pole in best_first])))
            for pole in _APTITUDES:
                if stats.score(pole) or not stats.in_pair(_APTITUDES)[0]:
                    by_aptitude.setdefault((stats.score(pole), pole), []).append(total)
            sums += len(calls) + 2
            if sums >= _SUMS_IN_A_SLICE:
                sums = 0
                yield len(scored) / len(everyone)
        found += _charts(sorted(scored), by_aptitude, len(calls))
