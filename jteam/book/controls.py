"""Form controls. Each shows one field of a widget, and that field's refusal if it has one.

A control with `data-repeat` may be tapped at speed. On any other, a double tap counts once.
"""

from jteam.book.html import Html, aria, html
from jteam.book.widget import Widget
from jteam.fields import Choice, Flag, Hours
from jteam.hints import Sequence, TypeAlias
from jteam.memo import remembered

Place: TypeAlias = "tuple[str, str, str, str]"  # an element's id, its field, any refusal, the route
Options: TypeAlias = "Sequence[tuple[str, str]]"

_LETTERS_IN_A_ROW = 36
_CHECKED = html(" checked")
_SELECTED = html(" selected")


def button(label: object, action: str, style: str = "", spoken: str = "") -> Html:
    """`spoken` completes the label for a screen reader."""
    unseen = spoken and html('<span class="unseen"> {}</span>', spoken)
    markup = '<button type="button" class="btn {}" data-do="{}">{}{}</button>'
    return html(markup, style, action, label, unseen)


def handing_over(label: str, what: str, how: str, style: str = "") -> Html:
    """The shell answers this itself, as Safari lets a page "copy" or "share" only within a tap."""
    markup = '<button type="button" class="btn {}" data-hand="{} {}">{}</button>'
    return html(markup, style, how, what, label)


def toggle(label: object, action: str, pressed: object, style: str = "") -> Html:
    markup = '<button type="button" class="chip {}" data-do="{}" aria-pressed="{}">{}</button>'
    return html(markup, style, action, aria(pressed), label)


def fold(widget: Widget, name: str, label: object, key: str = "yes", style: str = "") -> Html:
    return fold_button(name, label, key, style, widget.state.get(name) == key)


def fold_button(name: str, label: object, key: str, style: str, opened: bool) -> Html:
    markup = '<button type="button" class="fold {}" data-do="fold|{}|{}"'
    markup += ' aria-expanded="{}">{}</button>'
    return html(markup, style, name, key, aria(opened), label)


def unfolded(widget: Widget, name: str, *parts: object) -> Html:
    """What a fold has opened, which is scrolled into view as it opens."""
    markup = '<div class="unfolded" id="{}">{}</div>'
    return html(markup, widget.element_id("unfolded-" + name), parts)


def row(*parts: object) -> Html:
    return html('<div class="row">{}</div>', parts)


def hint(*parts: object) -> Html:
    return html('<p class="hint">{}</p>', parts)


def bullets(lines: Sequence[object]) -> Html:
    return html('<ul class="bullets">{}</ul>', [html("<li>{}</li>", line) for line in lines])


def notice(*parts: object) -> Html:
    return html('<p class="notice">{}</p>', parts)


def link(widget: Widget, path: str, label: str) -> Html:
    return html('<a href="{}{}">{}</a>', widget.context.root, path, label)


def _place(widget: Widget, field: str) -> Place:
    return widget.element_id(field), field, widget.errors.get(field, ""), widget.route


def _error(place: Place) -> Html | None:
    markup = '<p class="error" id="{}-error" data-error="{}">{}</p>'
    return html(markup, *place) if place[2] else None


def error(widget: Widget, field: str = "") -> Html | None:
    return _error(_place(widget, field)) if field in widget.errors else None


def error_mark(field: str) -> str:
    """What a view's markup contains if it shows this field's refusal."""
    return html('data-error="{}"', field).text


def _bound(place: Place) -> Html:
    element, field, refusal, route = place
    invalid = refusal and html(' aria-invalid="true" aria-describedby="{}-error"', element)
    markup = 'id="{0}" name="{1}" data-field="{1}" data-to="{2}"{3}'
    return html(markup, element, field, route, invalid)


def bound(widget: Widget, field: str) -> Html:
    """The attributes that tie an input to its field and to its refusal."""
    return _bound(_place(widget, field))


def _labelled(place: Place, label: str, control: object, style: str = "") -> Html:
    parts = (style, place[0], label, control, _error(place))
    return html('<div class="field {}"><label for="{}">{}</label>{}{}</div>', *parts)


def group(legend: object, *parts: object) -> Html:
    return html('<fieldset class="field wide"><legend>{}</legend>{}</fieldset>', legend, parts)


def text_field(
    widget: Widget, field: str, label: str = "", enter: str = "", example: str = ""
) -> Html:
    """`enter` is the action of the Enter key."""
    place = _place(widget, field)
    markup = '<input type="text" {} value="{}" data-enter="{}" dir="auto" autocomplete="off"'
    markup += ' spellcheck="false" placeholder="{}">'
    control = html(markup, _bound(place), widget.text(field), enter, example)
    return _labelled(place, label or widget.kind(field).label, control, "wide")


def text_area(
    widget: Widget, field: str, rows: int, example: str = "", enter: str = "", label: str = ""
) -> Html:
    """Stat lines use this too: a one-line input would join a pasted list's lines together."""
    place, text = _place(widget, field), widget.text(field)
    # Where a browser cannot size the field to its text, this is near enough.
    rows = max(rows, sum([1 + len(line) // _LETTERS_IN_A_ROW for line in text.split("\n")]))
    # The parser drops a line break that directly follows the tag, so we give it one to drop.
    markup = '<textarea {} rows="{}" placeholder="{}" data-enter="{}" dir="auto">\n{}</textarea>'
    control = html(markup, _bound(place), rows, example, enter, text)
    return _labelled(place, label or widget.kind(field).label, control, "wide")


def stepper(widget: Widget, field: str, label: str = "", caption: object = None) -> Html:
    kind = widget.kind(field)
    widget.if_valid(field, kind, True)
    place, label = _place(widget, field), label or kind.label
    keypad = "decimal" if isinstance(kind, Hours) else "numeric"
    control = _stepper(place, label, keypad, widget.text(field))
    if caption:
        return _labelled(place, label, [control, hint(caption)], "captioned")
    return _labelled(place, label, control)


def steppers(widget: Widget, *fields: str) -> Html:
    return row([stepper(widget, field) for field in fields])


@remembered
def _stepper(place: Place, label: str, keypad: str, text: str) -> Html:
    markup = '<button type="button" data-do="{}step|{}|{}" data-repeat aria-label="{}">{}</button>'
    less = html(markup, place[3], place[1], -1, label + ": less", "−")
    more = html(markup, place[3], place[1], 1, label + ": more", "+")
    markup = '<div class="stepper">{}<input type="text" inputmode="{}" {} value="{}"'
    markup += ' data-enter="commit" autocomplete="off">{}</div>'
    return html(markup, less, keypad, _bound(place), text, more)


def _chosen(widget: Widget, field: str, options: Options) -> tuple[Place, Options, str]:
    kind = widget.kind(field)
    sound = widget.if_valid(field, kind, True) is not None
    options = options or (kind.options if isinstance(kind, Choice) else ())
    return _place(widget, field), tuple(options), kind.tidy(widget.text(field)) if sound else ""


def choices(
    widget: Widget, field: str, label: str = "", options: Options = (), style: str = ""
) -> Html:
    return _choices(*_chosen(widget, field, options), label or widget.kind(field).label, style)


@remembered
def _choices(place: Place, options: Options, chosen: str, label: str, style: str) -> Html:
    tie = html('name="{0}" data-field="{1}" data-to="{3}"', *place)
    markup = '<label><input type="radio" {} value="{}"{}><span>{}</span></label>'
    radios = [html(markup, tie, v, v == chosen and _CHECKED, title) for v, title in options]
    return group(label, html('<div class="choices {}">{}</div>', style, radios), _error(place))


def select(widget: Widget, field: str, options: Options = (), label: str = "") -> Html:
    return _select(*_chosen(widget, field, options), label or widget.kind(field).label)


@remembered
def _select(place: Place, options: Options, chosen: str, label: str) -> Html:
    markup = '<option value="{}"{}>{}</option>'
    items = [html(markup, value, value == chosen and _SELECTED, title) for value, title in options]
    return _labelled(place, label, html("<select {}>{}</select>", _bound(place), items))


def checkbox(widget: Widget, field: str, label: str = "") -> Html:
    kind = widget.kind(field)
    assert isinstance(kind, Flag)
    checked = bool(widget.if_valid(field, kind, True)) and _CHECKED
    markup = '<div class="field wide"><label class="check">'
    markup += '<input type="checkbox" {}{}>{}</label>{}</div>'
    return html(markup, bound(widget, field), checked, label or kind.label, error(widget, field))
