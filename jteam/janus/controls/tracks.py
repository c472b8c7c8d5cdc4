"""The wound pyramid and the fatigue track, drawn as the game draws them."""

from jteam.book.html import Html, aria, html
from jteam.book.widget import Component, Widget
from jteam.caching import cached
from jteam.hints import Callable
from jteam.janus import Fatigue, fatigue, wounds
from jteam.janus.fields import WOUNDS
from jteam.janus.wording import fatigue_effect, wound_effect


def pyramid(widget: Widget, field: str) -> Html:
    """Tapping a box marks up to it; tapping the last marked box clears that one."""
    return _pyramid(f"{widget.route}set|{field}", widget.if_valid(field, WOUNDS) or 0)


@cached
def _wound_box(action: str, box: int, is_marked: bool, is_last: bool) -> Html:
    effect = box in wounds.PYRAMID and wound_effect(box)
    label, spoken = ("Inc", f"Inc: {effect}") if box == wounds.INCAPACITATED else (effect, effect)
    value, pressed = box - is_last, aria(is_marked)
    markup = '<button type="button" data-do="{0}|{1}" data-key="{2}" aria-pressed="{3}"'
    markup += ' aria-label="Wound box {2}{4}">{5}</button>'
    return html(markup, action, value, box, pressed, spoken and ", " + spoken, label)


@cached
def _pyramid(action: str, marked: int) -> Html:
    rows = []
    for width, last in enumerate(wounds.PYRAMID):
        numbers = range(last - width, last + 1)
        boxes = [_wound_box(action, box, box <= marked, box == marked) for box in numbers]
        rows.append(html('<div class="{}">{}</div>', marked >= last and "full", boxes))
    markup = '<div class="pyramid" role="group" aria-label="Wound pyramid"><div>'
    markup += '<button type="button" class="normal" data-do="{}|0"'
    markup += ' aria-pressed="{}">Normal</button></div>{}</div>'
    return html(markup, action, aria(not marked), rows)


def _levels(short: int, long: int) -> list[tuple[int, str, str, str, str]]:
    """Each box: its level, what a screen reader says, its style, its letter and its effect."""
    kinds = [("long-term", "long", "L")] * long + [("short-term", "short", "S")] * short
    kinds += [("clear", "", "")] * fatigue.LEVELS
    return [
        (level,) + kind + ("Out" if fatigue.unconscious(level) else fatigue_effect(level),)
        for level, kind in enumerate(kinds[: fatigue.LEVELS], 1)
    ]


class FatigueTrack(Component):
    """A tapped box goes from clear to short-term, to long-term, and back to clear."""

    def __init__(self, owner: Widget, short: int, long: int, mark: Callable[[Fatigue], object]):
        super().__init__(owner, "track")
        self._short, self._long, self._mark = min(short, fatigue.LEVELS - long), long, mark

    def do_tap(self, box: str) -> None:
        level, short, long = int(box), self._short, self._long
        if level <= long:
            self._mark(Fatigue(short, level - 1))
        elif level <= long + short:
            self._mark(Fatigue(long + short - level, level))
        else:
            self._mark(Fatigue(level - long, long))

    def view(self) -> Html:
        return _fatigue_track(self.route, self._short, self._long)


@cached
def _fatigue_track(route: str, short: int, long: int) -> Html:
    markup = '<button type="button" data-do="{0}tap|{1}"><span class="unseen">Fatigue level {1},'
    markup += ' {2}, </span><i class="{3}" aria-hidden="true">{4}</i>{5}</button>'
    boxes = [html(markup, route, *level) for level in _levels(short, long)]
    markup = '<div class="track" role="group" aria-label="Fatigue track">{}</div>'
    hint = "Tap a box for short-term (S), again for long-term (L), and again to clear it."
    markup += '<p class="hint">{}</p>'
    return html(markup, boxes, hint)


@cached
def fatigue_picture(short: int, long: int) -> Html:
    boxes = [html('<span><i class="{2}">{3}</i>{4}</span>', *box) for box in _levels(short, long)]
    label = f"{long} long-term and {short} short-term"
    return html('<div class="track" role="img" aria-label="{}">{}</div>', label, boxes)
