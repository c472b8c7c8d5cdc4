"""The wound pyramid and the fatigue track, as boxes that can be tapped."""

from jteam.book.html import Html, aria, html
from jteam.book.widget import Component, Widget
from jteam.caching import cached
from jteam.janus import Fatigue, fatigue, wounds
from jteam.janus.input_fields import WOUNDS
from jteam.janus.modifier_and_wound_wording import fatigue_effect, wound_effect
from jteam.typing_compat import Callable

_TRACK_HINT = "Tap a box for short-term (S), again for long-term (L), and again to clear it."


def pyramid(widget: Widget, field: str) -> Html:
    """Draw a character's wound boxes as a pyramid of buttons.

    `field` names the input that holds the number of marked boxes. Tapping box 3 marks boxes 1 to 3.
    Tapping box 3 again clears that box, and leaves two marked.
    """
    return _pyramid(f"{widget.route}set|{field}", widget.if_valid(field, WOUNDS) or 0)


@cached
def _wound_box(action: str, box: int, is_marked: bool, is_last_marked: bool) -> Html:
    """Draw one of a character's wound boxes as a button.

    The boxes are laid out in rows. The last box in each row shows what happens when that row is
    full, such as a penalty to rolls.
    """
    label = ""
    spoken = f"Wound box {box}"
    if box == wounds.INCAPACITATED:
        label = "Inc"
        spoken += ", Inc: " + wound_effect(box)
    elif box in wounds.PYRAMID:
        label = wound_effect(box)
        spoken += ", " + label
    marked_after_tap = box - 1 if is_last_marked else box
    markup = '<button type="button" data-do="{}|{}" data-key="{}" aria-pressed="{}"'
    markup += ' aria-label="{}">{}</button>'
    return html(markup, action, marked_after_tap, box, aria(is_marked), spoken, label)


@cached
def _pyramid(action: str, marked: int) -> Html:
    rows = []
    for width, last_box in enumerate(wounds.PYRAMID, 1):
        numbers = range(last_box - width + 1, last_box + 1)
        boxes = [_wound_box(action, box, box <= marked, box == marked) for box in numbers]
        rows.append(html('<div class="{}">{}</div>', "full" if marked >= last_box else "", boxes))
    markup = '<div class="pyramid" role="group" aria-label="Wound pyramid"><div>'
    markup += '<button type="button" class="normal" data-do="{}|0"'
    markup += ' aria-pressed="{}">Normal</button></div>{}</div>'
    return html(markup, action, aria(not marked), rows)


class _Mark:
    """How a fatigue box is shown: its words for a screen reader, CSS class and letter.

    A box is clear, or holds short-term or long-term fatigue. Each of these states has a `_Mark`.
    """

    def __init__(self, spoken: str, style: str, letter: str) -> None:
        self.spoken = spoken
        self.style = style
        self.letter = letter


_LONG_TERM = _Mark("long-term", style="long", letter="L")
_SHORT_TERM = _Mark("short-term", style="short", letter="S")
_CLEAR = _Mark("clear", style="", letter="")
_LEVELS = range(1, fatigue.LEVELS + 1)


def _mark_at(level: int, short: int, long: int) -> _Mark:
    """Return whether the fatigue box at `level` is long-term, short-term or clear, as a `_Mark`.

    Long-term fatigue fills the first boxes, and short-term fatigue fills the boxes after them.
    """
    if level <= long:
        return _LONG_TERM
    return _SHORT_TERM if level <= long + short else _CLEAR


def _effect_label(level: int) -> str:
    return "Out" if fatigue.unconscious(level) else fatigue_effect(level)


class FatigueTrack(Component):
    """The fatigue track as buttons. Each tap passes the new fatigue to `on_change`.

    A tapped box goes from clear to short-term, then to long-term, and then back to clear.
    """

    def __init__(
        self, owner: Widget, short: int, long: int, on_change: Callable[[Fatigue], None]
    ) -> None:
        super().__init__(owner, "track")
        self._short = min(short, fatigue.LEVELS - long)
        self._long = long
        self._on_change = on_change

    def do_tap(self, box: str) -> None:
        level = int(box)
        mark = _mark_at(level, self._short, self._long)
        if mark is _LONG_TERM:
            self._on_change(Fatigue(short=self._short, long=level - 1))
        elif mark is _SHORT_TERM:
            self._on_change(Fatigue(short=self._long + self._short - level, long=level))
        else:
            self._on_change(Fatigue(short=level - self._long, long=self._long))

    def view(self) -> Html:
        return _fatigue_track(self.route, self._short, self._long)


@cached
def _fatigue_track(route: str, short: int, long: int) -> Html:
    buttons = []
    for level in _LEVELS:
        mark = _mark_at(level, short, long)
        spoken = html('<span class="unseen">Fatigue level {}, {}, </span>', level, mark.spoken)
        box = html('<i class="{}" aria-hidden="true">{}</i>', mark.style, mark.letter)
        markup = '<button type="button" data-do="{}tap|{}">{}{}{}</button>'
        buttons.append(html(markup, route, level, spoken, box, _effect_label(level)))
    markup = '<div class="track" role="group" aria-label="Fatigue track">{}</div>'
    markup += '<p class="hint">{}</p>'
    return html(markup, buttons, _TRACK_HINT)


@cached
def fatigue_picture(short: int, long: int) -> Html:
    """Draw the fatigue track as a picture that cannot be tapped."""
    boxes = []
    for level in _LEVELS:
        mark = _mark_at(level, short, long)
        markup = '<span><i class="{}">{}</i>{}</span>'
        boxes.append(html(markup, mark.style, mark.letter, _effect_label(level)))
    label = f"{long} long-term and {short} short-term"
    return html('<div class="track" role="img" aria-label="{}">{}</div>', label, boxes)
