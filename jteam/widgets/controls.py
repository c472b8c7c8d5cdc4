"""Form controls. Each shows one field of a widget, and that field's refusal if it has one."""

from jteam.fields import Choice, Hours
from jteam.janus.stats import POLES
from jteam.memo import remembered
from jteam.widgets.html import Html, aria, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.widgets.widget import Widget

    Place = tuple[str, str, str]  # an element's id, its field, and any refusal
    Options = Sequence[tuple[str, str]]

_CHECKED = html(" checked")
_SELECTED = html(" selected")


def button(label: object, action: str, style: str = "", spoken: str = "", needs: str = "") -> Html:
    """`spoken` completes the label for a screen reader. `needs` names bulky data to send along."""
    return html(
        '<button type="button" class="btn {}" data-do="{}"{}>{}{}</button>',
        style,
        action,
        needs and html(' data-with="{}"', needs),
        label,
        spoken and html('<span class="unseen"> {}</span>', spoken),
    )


def toggle(label: object, action: str, pressed: object) -> Html:
    return html(
        '<button type="button" class="chip" data-do="{}" aria-pressed="{}">{}</button>',
        action,
        aria(pressed),
        label,
    )


def fold(widget: "Widget", name: str, label: object, key: str = "yes", style: str = "") -> Html:
    return fold_button(name, label, key, style, widget.state.get(name) == key)


def fold_button(name: str, label: object, key: str, style: str, opened: bool) -> Html:
    return html(
        '<button type="button" class="fold {}" data-do="fold|{}|{}" aria-expanded="{}">{}</button>',
        style,
        name,
        key,
        aria(opened),
        label,
    )


def row(*parts: object) -> Html:
    return html('<div class="row">{}</div>', parts)


def hint(*parts: object) -> Html:
    return html('<p class="hint">{}</p>', parts)


def notice(*parts: object) -> Html:
    return html('<p class="notice">{}</p>', parts)


def link(widget: "Widget", path: str, label: str) -> Html:
    return html('<a href="{}{}">{}</a>', widget.context.root, path, label)


def _place(widget: "Widget", field: str) -> "Place":
    return widget.element_id(field), field, widget.errors.get(field, "")


def _error(place: "Place") -> Html | None:
    return (
        html('<p class="error" id="{}-error" data-error="{}">{}</p>', *place) if place[2] else None
    )


def error(widget: "Widget", field: str = "") -> Html | None:
    return _error(_place(widget, field)) if field in widget.errors else None


def _bound(place: "Place") -> Html:
    element, field, refusal = place
    tie = html('id="{0}" name="{1}" data-field="{1}"', element, field)
    return (
        html('{} aria-invalid="true" aria-describedby="{}-error"', tie, element) if refusal else tie
    )


def bound(widget: "Widget", field: str) -> Html:
    """The attributes that tie an input to its field and to its refusal."""
    return _bound(_place(widget, field))


def _labelled(place: "Place", label: str, control: object, style: str = "") -> Html:
    return html(
        '<div class="field {}"><label for="{}">{}</label>{}{}</div>',
        style,
        place[0],
        label,
        control,
        _error(place),
    )


def text_field(
    widget: "Widget", field: str, label: str = "", example: str = "", enter: str = ""
) -> Html:
    control = html(
        '<input type="text" {} value="{}" placeholder="{}" data-enter="{}" dir="auto"'
        ' autocomplete="off" spellcheck="false">',
        bound(widget, field),
        widget.text(field),
        example,
        enter,
    )
    return _labelled(_place(widget, field), label or widget.kind(field).label, control, "wide")


def text_area(widget: "Widget", field: str, rows: int, example: str = "", enter: str = "") -> Html:
    """Stat lines use this too: a one-line input would join a pasted list's lines together."""
    # The parser drops a line break that directly follows the tag, so we give it one to drop.
    control = html(
        '<textarea {} rows="{}" placeholder="{}" data-enter="{}" dir="auto">\n{}</textarea>',
        bound(widget, field),
        rows,
        example,
        enter,
        widget.text(field),
    )
    return _labelled(_place(widget, field), widget.kind(field).label, control, "wide")


def stepper(widget: "Widget", field: str, label: str = "", caption: object = None) -> Html:
    kind = widget.kind(field)
    widget.value(field)
    place, label = _place(widget, field), label or kind.label
    keypad = "decimal" if isinstance(kind, Hours) else "numeric"
    control = _stepper(place, label, keypad, widget.text(field))
    if caption:
        return _labelled(place, label, [control, hint(caption)], "captioned")
    return _labelled(place, label, control)


@remembered
def _stepper(place: "Place", label: str, keypad: str, text: str) -> Html:
    return html(
        '<div class="stepper">'
        '<button type="button" data-do="step|{0}|-1" aria-label="{1}: less">−</button>'
        '<input type="text" inputmode="{2}" {3} value="{4}" autocomplete="off">'
        '<button type="button" data-do="step|{0}|1" aria-label="{1}: more">+</button></div>',
        place[1],
        label,
        keypad,
        _bound(place),
        text,
    )


def choices(
    widget: "Widget", field: str, label: str = "", options: "Options" = (), style: str = ""
) -> Html:
    kind = widget.kind(field)
    if not options:
        assert isinstance(kind, Choice)
        options = kind.options
    value = widget.value(field)
    chosen = None if value is None else kind.show(value)
    return _choices(_place(widget, field), label or kind.label, tuple(options), chosen, style)


@remembered
def _choices(
    place: "Place", label: str, options: "Options", chosen: str | None, style: str
) -> Html:
    radios = [
        html(
            '<label><input type="radio" name="{}" data-field="{}" value="{}"{}>'
            "<span>{}</span></label>",
            place[0],
            place[1],
            option,
            option == chosen and _CHECKED,
            title,
        )
        for option, title in options
    ]
    return html(
        '<fieldset class="field wide"><legend>{}</legend>'
        '<div class="choices {}">{}</div>{}</fieldset>',
        label,
        style,
        radios,
        _error(place),
    )


def select(
    widget: "Widget", field: str, options: "Options", label: str = "", chosen: str | None = None
) -> Html:
    chosen = widget.text(field) if chosen is None else chosen
    return _select(_place(widget, field), label or widget.kind(field).label, tuple(options), chosen)


@remembered
def _select(place: "Place", label: str, options: "Options", chosen: str) -> Html:
    items = [
        html('<option value="{}"{}>{}</option>', value, value == chosen and _SELECTED, title)
        for value, title in options
    ]
    return _labelled(place, label, html("<select {}>{}</select>", _bound(place), items))


def checkbox(widget: "Widget", field: str, label: str = "") -> Html:
    checked = widget.value(field)
    return html(
        '<div class="field wide"><label class="check">'
        '<input type="checkbox" {}{}>{}</label>{}</div>',
        bound(widget, field),
        bool(checked) and _CHECKED,
        label or widget.kind(field).label,
        error(widget, field),
    )


def poles(widget: "Widget", field: str, label: str = "The SG calls for") -> Html:
    return html(
        '<fieldset class="field wide"><legend>{}</legend><div class="poles">{}</div>{}</fieldset>',
        label,
        _pole_toggles(field, widget.peek(field) or ()),
        error(widget, field),
    )


@remembered
def _pole_toggles(field: str, called: tuple[str, ...]) -> Html:
    return html("{}", [toggle(pole, f"pole|{field}|{pole}", pole in called) for pole in POLES])
