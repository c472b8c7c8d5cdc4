"""The wound pyramid and the fatigue track, drawn as the game draws them."""

from jteam import words
from jteam.janus import fatigue, wounds
from jteam.memo import remembered
from jteam.widgets.html import Html, aria, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.widgets.widget import Widget


def wound_effect(boxes: int) -> str:
    """ "Normal", a penalty, "Incapacitated" or "Dead"."""
    state = wounds.state(boxes)
    return words.signed(wounds.penalty(boxes)) if state == "wounded" else words.capital(state)


def fatigue_effect(levels: int) -> str:
    if fatigue.unconscious(levels):
        return "Unconscious"
    return f"−{-fatigue.penalty(levels)}" if levels else "Rested"


def pyramid(widget: "Widget", field: str) -> Html:
    """Tapping a box marks up to it; tapping the last marked box clears that one."""
    return _pyramid(field, widget.peek(field) or 0)


@remembered
def _pyramid(field: str, marked: int) -> Html:
    rows = []
    for width, last in enumerate(wounds.PYRAMID, 1):
        effect = wound_effect(last)
        label, spoken = (
            ("Inc", "Inc: " + effect) if last == wounds.INCAPACITATED else (effect, effect)
        )
        boxes = [
            html(
                '<button type="button" data-do="set|{}|{}" data-key="{}" aria-pressed="{}"'
                ' aria-label="Wound box {}{}">{}</button>',
                field,
                box - 1 if box == marked else box,
                box,
                aria(box <= marked),
                box,
                box == last and ", " + spoken,
                box == last and label,
            )
            for box in range(last - width + 1, last + 1)
        ]
        rows.append(html('<div class="{}">{}</div>', "full" if marked >= last else "", boxes))
    return html(
        '<div class="pyramid" role="group" aria-label="Wound pyramid"><div><button type="button"'
        ' class="normal" data-do="set|{}|0" aria-pressed="{}">Normal</button></div>{}</div>',
        field,
        aria(not marked),
        rows,
    )


def _level(level: int, short: int, long: int) -> tuple[str, str, str]:
    """A box's style, its letter, and what a screen reader says of it."""
    if level <= long:
        return "long", "L", "long-term"
    return ("short", "S", "short-term") if level <= long + short else ("", "", "clear")


def _effect_under(level: int) -> str:
    return "Out" if fatigue.unconscious(level) else fatigue_effect(level)


def fatigue_track(widget: "Widget", short_field: str, long_field: str) -> Html:
    short, long = widget.peek(short_field) or 0, widget.peek(long_field) or 0
    return _fatigue_track(short_field, long_field, short, long)


@remembered
def _fatigue_track(short_field: str, long_field: str, short: int, long: int) -> Html:
    boxes = []
    for level in range(1, fatigue.LEVELS + 1):
        style, letter, spoken = _level(level, short, long)
        boxes.append(
            html(
                '<button type="button" data-do="fatigue|{}|{}|{}"><span class="unseen">Fatigue'
                ' level {}, {}, </span><i class="{}" aria-hidden="true">{}</i>{}</button>',
                short_field,
                long_field,
                level,
                level,
                spoken,
                style,
                letter,
                _effect_under(level),
            )
        )
    return html(
        '<div class="track" role="group" aria-label="Fatigue track">{}</div>'
        '<p class="hint">Tap for short-term (S), again for long-term (L), again to clear.</p>',
        boxes,
    )


def fatigue_picture(marked: fatigue.Fatigue) -> Html:
    boxes = []
    for level in range(1, fatigue.LEVELS + 1):
        style, letter, _ = _level(level, marked.short, marked.long)
        boxes.append(
            html('<span><i class="{}">{}</i>{}</span>', style, letter, _effect_under(level))
        )
    return html(
        '<div class="track" role="img" aria-label="{} long-term and {} short-term">{}</div>',
        marked.long,
        marked.short,
        boxes,
    )


def margin_picture(margin: int) -> Html:
    """The margin poured into a pyramid: each full row is one box of damage."""
    full = wounds.full_rows(margin)
    rows = []
    poured = 0
    for width in range(1, max(full + 1, 4) + 1):
        filled = max(0, min(width, margin - poured))
        poured += width
        rows.append(
            html(
                '<div class="{}">{}{}</div>',
                "full" if width <= full else "",
                [html('<i class="on"></i>')] * filled,
                [html("<i></i>")] * (width - filled),
            )
        )
    return html(
        '<div class="margin {}" role="img" aria-label="A margin of {} fills {}">{}</div>',
        "tall" if full > 7 else "",
        words.number(margin),
        words.count(full, "row"),
        rows,
    )
