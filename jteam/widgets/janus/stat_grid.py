"""Stats by taps. Giving a pair a score swaps it with the pair that had it, so all stay legal."""

from jteam import janus
from jteam.janus.example import THRUDD
from jteam.janus.stats import PAIR_OF, PAIRS, SCORES
from jteam.memo import remembered
from jteam.widgets import controls
from jteam.widgets.html import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.widgets.widget import Widget

EXAMPLE = "2 Social, 3 Mental, 1 Broad"


def _rows(widget: "Widget", stats: janus.Stats) -> list[tuple[str, int]]:
    """Each pair's pole and score. A stat line has no pole at 0, so the widget remembers it."""
    rows = []
    for pair in PAIRS:
        score, pole = stats.in_pair(pair)
        if not score:
            pole = pair[1] if widget.state.get("zero") == pair[1] else pair[0]
        rows.append((pole, score))
    return rows


def view(widget: "Widget", field: str) -> Html:
    stats = widget.peek(field)
    rows = _rows(widget, stats) if stats else [("", -1)] * len(PAIRS)
    groups = [_pair(field, pair, pole, score) for pair, (pole, score) in zip(PAIRS, rows)]
    return html('<div class="stat-grid">{}</div>', groups)


@remembered
def _pair(field: str, pair: tuple[str, str], pole: str, score: int) -> Html:
    return html(
        '<div class="pair" role="group" aria-label="{} or {}"><div>{}</div><div>{}</div></div>',
        pair[0],
        pair[1],
        [controls.toggle(p, f"stat|{field}|{p}|", p == pole and score) for p in pair],
        [controls.toggle(n, f"stat|{field}|{pair[0]}|{n}", n == score) for n in SCORES],
    )


def tap(widget: "Widget", field: str, pole: str, score: str) -> None:
    """Choose `pole`, or, with a score, give that to its pair."""
    rows = _rows(widget, widget.peek(field) or THRUDD)
    index = PAIR_OF[pole]
    had_pole, had_score = rows[index]
    if score:
        wanted, pole = int(score), had_pole
    else:
        wanted = had_score or 1  # a pole at 0 has no effect, so choosing one raises it
    rows = [(other, had_score if n == wanted else n) for other, n in rows]
    rows[index] = (pole, wanted)
    widget.state["zero"] = "".join([other for other, n in rows if not n])
    widget.do_set(field, str(janus.Stats(dict(rows))))
