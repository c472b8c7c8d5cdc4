"""Stats by taps. Giving a pair a score swaps it with the pair that had it."""

from jteam.book import controls
from jteam.book.html import Html, html, join
from jteam.book.widget import Component, Widget
from jteam.caching import cached
from jteam.janus.example import PEE_WEE
from jteam.janus.random_stats import random_character
from jteam.janus.stats import PAIR_OF, PAIRS, SCORES, scores_in

EXAMPLE = PEE_WEE.briefly()
_UNSET = -1
_scores_in = cached(scores_in)


class StatGrid(Component):
    """The stat line in a `form`'s field. A tap changes only what it says, even of half a line."""

    def __init__(self, owner: Widget, form: Widget, field: str) -> None:
        super().__init__(owner, "grid")
        self._form, self._field = form, field
        # A stat line has no pole for a pair without a score, so the grid remembers those.
        self._memory = "picked." + form.element_id(field)

    def _rows(self) -> list[tuple[str, int]]:
        try:
            given = _scores_in(self._form.text(self._field))
        except ValueError:
            given = []
        picked = self.state.get(self._memory, ",,,").split(",")
        rows = [(pole, _UNSET) for pole in picked]
        for pole, score in given:
            rows[PAIR_OF[pole]] = (pole if score else picked[PAIR_OF[pole]], score)
        whole = tuple(sorted([score for _, score in rows])[1:]) == SCORES[1:]
        return [(pole, max(0, score)) for pole, score in rows] if whole else rows

    def _write(self, rows: list[tuple[str, int]]) -> None:
        self.state[self._memory] = ",".join([pole for pole, _ in rows])
        scored = [(pair, row[0], row[1]) for pair, row in zip(PAIRS, rows) if row[1] != _UNSET]
        parts = [f"{n} {pole or pair[0] if n else '/'.join(pair)}" for pair, pole, n in scored]
        if parts:
            self._form.do_set(self._field, ", ".join(parts))

    def do_pole(self, pole: str) -> None:
        rows = self._rows()
        rows[PAIR_OF[pole]] = (pole, rows[PAIR_OF[pole]][1])
        self._write(rows)

    def do_score(self, pole: str, score: str) -> None:
        rows = self._rows()
        picked, had = rows[PAIR_OF[pole]]
        rows = [(other, had if n == int(score) else n) for other, n in rows]
        rows[PAIR_OF[pole]] = (picked, int(score))
        self._write(rows)

    def do_random(self) -> None:
        self.forget(self._memory)
        self._form.do_set(self._field, random_character(self.context.die).briefly())

    def random_button(self) -> Html:
        return controls.button("Random character", self.route + "random")

    def folded(self) -> Html:
        """Draw the grid behind a button that opens it."""
        button = controls.fold(self, "grid", "Set stats by tapping")
        if not self.state.get("grid"):
            return button
        return join(button, controls.unfolded(self, "grid", self.view()))

    def view(self) -> Html:
        groups = [_pair(self.route, pair, *row) for pair, row in zip(PAIRS, self._rows())]
        return html('<div class="stat-grid">{}</div>', groups)


@cached
def _pair(route: str, pair: tuple[str, str], pole: str, score: int) -> Html:
    poles = [controls.toggle(p, f"{route}pole|{p}", p == pole) for p in pair]
    scores = [controls.toggle(n, f"{route}score|{pair[0]}|{n}", n == score) for n in SCORES]
    label = " or ".join(pair)
    markup = '<div class="pair" role="group" aria-label="{}"><div>{}</div><div>{}</div></div>'
    return html(markup, label, poles, scores)
