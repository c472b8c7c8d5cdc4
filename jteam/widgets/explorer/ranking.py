"""All 192 characters, ranked for the calls that the reader cares about."""

from jteam import janus
from jteam.charts import Chart
from jteam.fields import Line
from jteam.janus.stats import POLES, SCORES
from jteam.saves import document
from jteam.widgets import controls
from jteam.widgets.explorer.sweep import Explorer
from jteam.widgets.html import html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from jteam.fields import Field

_MOST_CALLS = 24
_SUMS_IN_A_SLICE = 64


def _read_calls(text: str) -> list[tuple[str, ...]]:
    parts = [part for part in text.split(";") if part.strip()]
    if not 1 <= len(parts) <= _MOST_CALLS:
        raise ValueError(f"Choose 1 to {_MOST_CALLS} calls.")
    calls = [janus.parse_call(part) for part in parts]
    return [tuple([pole for pole in POLES if pole in call]) for call in calls]


def _written(calls: "Sequence[tuple[str, ...]]") -> str:
    return "; ".join([", ".join(call) for call in calls])


class Calls(Line):
    def show(self, value: "Any") -> str:
        return _written(value)


class Ranking(Explorer):
    title = "Best for the job"
    fields = {"calls": Calls("Calls", _read_calls)}
    defaults = {"calls": "In Close, Physical; Ranged, Physical; Technical, Mental; Social"}
    switches = ("rounding",)

    def kind(self, field: str) -> "Field":
        return document.CALL if field == "next" else super().kind(field)

    def _calls(self) -> list[tuple[str, ...]]:
        return self.peek("calls") or []

    def do_add(self) -> None:
        call = _read_calls(self.kind("next").show(self.need("next")))[0]
        # The first call of the reader's own takes the place of the usual 18.
        calls = [] if self._calls() == janus.usual_calls() else self._calls()
        text = _written([other for other in calls if other != call] + [call])
        _read_calls(text)
        self.state["calls"] = text
        self.forget("next")

    def do_drop(self, index: str) -> None:
        self.state["calls"] = _written([c for n, c in enumerate(self._calls()) if n != int(index)])

    def do_usual(self) -> None:
        self.state["calls"] = _written(janus.usual_calls())

    def controls(self) -> object:
        usual = self._calls() == janus.usual_calls()
        chips = [
            controls.button(" + ".join(call) + " ×", f"drop|{index}", "", "remove")
            for index, call in enumerate([] if usual else self._calls())
        ]
        return [
            controls.poles(self, "next", "A call that you care about"),
            controls.row(
                controls.button("Add this call", "add", "primary"),
                controls.toggle("The 18 usual calls", "usual", usual),
            ),
            bool(chips) and html('<div class="chips">{}</div>', chips),
            controls.error(self, "calls"),
        ]

    def sweep(self, values: "dict[str, Any]", found: list[object]) -> "Iterator[float]":
        calls, rulings = values["calls"], self.context.rulings
        scored: list[tuple[int, str]] = []
        by_aptitude: dict[tuple[int, str], list[int]] = {}
        sums = 0
        for stats in janus.all_characters():
            total = sum([janus.modifier(stats, call, rulings=rulings).total for call in calls])
            line = ", ".join(
                [
                    f"{-score} {pole}"
                    for score, pole in sorted([(-s, p) for p, s in stats.scores.items()])
                ]
            )
            scored.append((-total, line))
            for pole in ("Broad", "Focused"):
                if stats.score(pole) or not stats.in_pair(("Broad", "Focused"))[0]:
                    by_aptitude.setdefault((stats.score(pole), pole), []).append(total)
            sums += len(calls) + 2
            if sums >= _SUMS_IN_A_SLICE:
                sums = 0
                yield len(scored) / 192
        scored.sort()
        means = [-total / len(calls) for total, _ in scored]
        tied = len([total for total, _ in scored if total == scored[0][0]])
        found.append(
            Chart(
                "The best of all 192 characters",
                "Character",
                [line for _, line in scored],
                [("Mean modifier", means)],
                "ranking",
                False,
            )
        )
        series = [
            (
                pole,
                [
                    sum(by_aptitude[s, pole]) / len(by_aptitude[s, pole]) / len(calls)
                    for s in SCORES
                ],
            )
            for pole in ("Broad", "Focused")
        ]
        found.append(
            Chart(
                "Broad against Focused: mean modifier",
                "Score in the pair",
                SCORES,
                series,
                "columns",
                False,
            )
        )
        if tied > 1:
            found.append(controls.hint(f"{tied} characters tie for first place."))
