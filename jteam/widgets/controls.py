"""Form controls. Each shows one field of a widget, and that field's refusal if it has one."""

from jteam.fields import Choice, Hours
from jteam.janus.stats import POLES
from jteam.memo import remembered
from jteam.widgets.html import Html, aria, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.widgets.widget import Widget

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
    return html(
        '<button type="button" class="fold {}" data-do="fold|{}|{}" aria-expanded="{}">{}</button>',
        style,
        name,
        key,
        aria(widget.state.get(name) == key),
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


def error(widget: "Widget", field: str = "") -> Html | None:
    if field not in widget.errors:
        return None
    return html(
        '<p class="error" data-error="{}" id="{}-error">{}</p>',
        field,
        widget.element_id(field),
        widget.errors[field],
    )


def bound(widget: "Widget", field: str) -> Html:
    """The attributes that tie an input to its field and to its refusal."""
    element = widget.element_id(field)
    tie = html('id="{}" name="{}" data-field="{}"', element, field, field)
    if field in widget.errors:
        return html('{} aria-invalid="true" aria-describedby="{}-error"', tie, element)
    return tie


def _labelled(widget: "Widget", field: str, label: object, control: Html, style: str) -> Html:
    return html(
        '<div class="field {}"><label for="{}">{}</label>{}{}</div>',
        style,
        widget.element_id(field),
        label or widget.kind(field).label,
        control,
        error(widget, field),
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
    return _labelled(widget, field, label, control, "wide")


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
    return _labelled(widget, field, "", control, "wide")


def stepper(widget: "Widget", field: str, label: str = "", caption: object = None) -> Html:
    kind = widget.kind(field)
    label = label or kind.label
    widget.value(field)
    control = html(
        '<div class="stepper">'
        '<button type="button" data-do="step|{0}|-1" aria-label="{1}: less">−</button>'
        '<input type="text" inputmode="{2}" {3} value="{4}" autocomplete="off">'
        '<button type="button" data-do="step|{0}|1" aria-label="{1}: more">+</button></div>{5}',
        field,
        label,
        "decimal" if isinstance(kind, Hours) else "numeric",
        bound(widget, field),
        widget.text(field),
        caption and hint(caption),
    )
    return _labelled(widget, field, label, control, "captioned" if caption else "")


def choices(
    widget: "Widget", field: str, label: str = "", options: "Options" = (), style: str = ""
) -> Html:
    kind = widget.kind(field)
    if not options:
        assert isinstance(kind, Choice)
        options = kind.options
    value = widget.value(field)
    chosen = None if value is None else kind.show(value)
    group = widget.element_id(field)
    radios = [
        html(
            '<label><input type="radio" name="{}" data-field="{}" value="{}"{}>'
            "<span>{}</span></label>",
            group,
            field,
            option,
            option == chosen and _CHECKED,
            title,
        )
        for option, title in options
    ]
    return html(
        '<fieldset class="field wide"><legend>{}</legend>'
        '<div class="choices {}">{}</div>{}</fieldset>',
        label or kind.label,
        style,
        radios,
        error(widget, field),
    )


def select(
    widget: "Widget", field: str, options: "Options", label: str = "", chosen: str | None = None
) -> Html:
    chosen = widget.text(field) if chosen is None else chosen
    control = html(
        "<select {}>{}</select>",
        bound(widget, field),
        [
            html('<option value="{}"{}>{}</option>', value, value == chosen and _SELECTED, title)
            for value, title in options
        ],
    )
    return _labelled(widget, field, label, control, "")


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
