"""A grid of buttons that sets a character's stats, with a row for each pair of opposites."""

from jteam.book import controls
from jteam.book.html import Html, html, join
from jteam.book.widget import Component, Widget
from jteam.caching import cached
from jteam.janus.example_fight import PEE_WEE
from jteam.janus.random_stats import random_character
from jteam.janus.stats import PAIR_OF, PAIRS, SCORES, scores_in
from jteam.typing_compat import TypeAlias

EXAMPLE = PEE_WEE.briefly()
"""A stat line to show as a placeholder."""

Row: TypeAlias = "tuple[str, int]"
"""The pole chosen in one pair, or "", and the pair's score, or `_UNSET`."""

_UNSET = -1
_scores_in = cached(scores_in)


class StatGrid(Component):
    """A grid of buttons for setting a character's stats, with a row for each pair of opposites.

    In each row, the reader picks a score and a pole (one of the two stats). The grid reads and
    writes the text in one `field` of `form`, and works even while that text is incomplete.
    """

    def __init__(self, owner: Widget, form: Widget, field: str) -> None:
        super().__init__(owner, "grid")
        self._form = form
        self._field = field
        # A stat line has no pole for a pair without a score, so the grid keeps the tapped poles.
        self._tapped_poles_field = "picked." + form.element_id(field)

    def _rows(self) -> list[Row]:
        """Return a (pole, score) tuple for each row of the grid, such as ("Physical", 3).

        A row that has no score yet gets `_UNSET`.
        """
        try:
            typed = _scores_in(self._form.text(self._field))
        except ValueError:
            typed = []
        # The text names no pole for a pair that is unset or 0, so use the pole last tapped.
        tapped = self.state.get(self._tapped_poles_field, ",,,").split(",")
        rows = [(pole, _UNSET) for pole in tapped]
        for pole, score in typed:
            index = PAIR_OF[pole]
            rows[index] = (pole if score else tapped[index], score)
        scores = tuple(sorted([score for _, score in rows]))
        if scores[1:] == SCORES[1:]:
            # Every score but 0 has been given, so the remaining pair must have the 0.
            return [(pole, max(0, score)) for pole, score in rows]
        return rows

    def _write(self, rows: list[Row]) -> None:
        """Write `rows` into the form's field as text, such as "3 Physical, 2 In Close"."""
        # The reader may tap a pole before choosing its score, which the text cannot show.
        self.state[self._tapped_poles_field] = ",".join([pole for pole, _ in rows])
        parts = []
        for pair, (pole, score) in zip(PAIRS, rows):
            if score == 0:
                parts.append("0 " + "/".join(pair))
            elif score != _UNSET:
                parts.append(f"{score} {pole or pair[0]}")
        if parts:
            self._form.do_set(self._field, ", ".join(parts))

    def do_pole(self, pole: str) -> None:
        """Switch a stat to the given pole, keeping its score.

        For example, choosing Physical turns 3 Mental into 3 Physical.
        """
        rows = self._rows()
        _, score = rows[PAIR_OF[pole]]
        rows[PAIR_OF[pole]] = (pole, score)
        self._write(rows)

    def do_score(self, pole: str, score: str) -> None:
        """Set the score of the pair of opposite stats that includes `pole`.

        If another pair already has that score, the two pairs swap scores.
        """
        rows = self._rows()
        chosen_pole, old_score = rows[PAIR_OF[pole]]
        new_score = int(score)
        for index, (other_pole, other_score) in enumerate(rows):
            if other_score == new_score:
                rows[index] = (other_pole, old_score)
        rows[PAIR_OF[pole]] = (chosen_pole, new_score)
        self._write(rows)

    def do_random(self) -> None:
        self.forget(self._tapped_poles_field)
        self._form.do_set(self._field, random_character(self.context.die).briefly())

    def random_button(self) -> Html:
        return controls.button("Random character", self.route + "random")

    def folded(self) -> Html:
        """Draw a "Set stats by tapping" button, followed by the grid if the grid is open."""
        button = controls.fold(self, "grid", "Set stats by tapping")
        if not self.state.get("grid"):
            return button
        return join(button, controls.unfolded(self, "grid", self.view()))

    def view(self) -> Html:
        rows = [_row(self.route, pair, row) for pair, row in zip(PAIRS, self._rows())]
        return html('<div class="stat-grid">{}</div>', rows)


@cached
def _row(route: str, pair: tuple[str, str], row: Row) -> Html:
    """Draw the buttons that pick one of two opposite stats, and set its score."""
    chosen_pole, chosen_score = row
    poles = [controls.toggle(pole, f"{route}pole|{pole}", pole == chosen_pole) for pole in pair]
    scores = [
        controls.toggle(score, f"{route}score|{pair[0]}|{score}", score == chosen_score)
        for score in SCORES
    ]
    markup = '<div class="pair" role="group" aria-label="{}"><div>{}</div><div>{}</div></div>'
    return html(markup, " or ".join(pair), poles, scores)
