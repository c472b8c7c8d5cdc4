"""Form controls. Each shows one field of a widget, and an error message if the field is invalid.

The page counts a double tap on a control as one tap, unless the control has the HTML attribute
`data-repeat`.
"""

from jteam.book.html import NOTHING, Content, Html, aria, html, join
from jteam.book.widget import Widget, element_id
from jteam.caching import cached
from jteam.fields import Choice, Flag, Hours, Number
from jteam.typing_compat import Sequence, TypeAlias

Binding: TypeAlias = "tuple[str, str, str, str]"
"""What ties a control to its field: its HTML id, the field, any refusal, and the widget's route.

It is a tuple so that the markup for a control can be cached by it.
"""

Options: TypeAlias = "Sequence[tuple[str, str]]"
"""Each option's value and its title."""

_LETTERS_IN_A_ROW = 36
_CHECKED = html(" checked")
_SELECTED = html(" selected")


def button(label: Content, action: str, style: str = "", spoken: str = "") -> Html:
    """Draw a button that runs an action.

    `style` is a CSS class. `spoken` is hidden text that a screen reader says after the label.
    """
    unseen = html('<span class="unseen"> {}</span>', spoken) if spoken else NOTHING
    markup = '<button type="button" class="btn {}" data-do="{}">{}{}</button>'
    return html(markup, style, action, label, unseen)


def share_button(label: str, what: str, how: str, style: str = "") -> Html:
    """Draw a button that copies a link or a file, or opens the device's Share menu for it.

    `what` names the thing, such as "link" or "backup". `how` is "copy" or "share".
    """
    # JavaScript handles this without Python, as Safari allows copying and sharing only in a tap.
    markup = '<button type="button" class="btn {}" data-share="{} {}">{}</button>'
    return html(markup, style, how, what, label)


def toggle(label: Content, action: str, pressed: object, style: str = "") -> Html:
    """Draw a small button that shows whether it is on."""
    markup = '<button type="button" class="chip {}" data-do="{}" aria-pressed="{}">{}</button>'
    return html(markup, style, action, aria(pressed), label)


def fold(widget: Widget, name: str, label: Content, key: str = "yes", style: str = "") -> Html:
    """Draw a button that opens or closes a collapsible section of a widget.

    The section is open while `widget.state[name]` equals `key`. Sections that share a `name` and
    have different keys are therefore open one at a time.
    """
    return fold_button(name, label, key, style, widget.state.get(name) == key)


def fold_button(name: str, label: Content, key: str, style: str, is_open: bool) -> Html:
    """Draw a button that opens or closes a collapsible section, without needing the widget.

    `is_open` says whether the section is open now. The other arguments are the same as for `fold`.
    """
    markup = '<button type="button" class="fold {}" data-do="fold|{}|{}"'
    markup += ' aria-expanded="{}">{}</button>'
    return html(markup, style, name, key, aria(is_open), label)


def unfolded(widget: Widget, name: str, *parts: Content) -> Html:
    """Wrap the contents of an expanded section in a `<div>` that the page can scroll to."""
    return unfolded_in(widget.name, name, *parts)


def unfolded_in(widget_name: str, name: str, *parts: Content) -> Html:
    """Wrap the contents of a collapsible section in a `<div>` that the page can scroll to.

    `name` is the section's name, and `widget_name` is the name of the widget that holds it.
    """
    markup = '<div class="unfolded" id="{}">{}</div>'
    return html(markup, element_id(widget_name, "unfolded-" + name), parts)


def row(*parts: Content) -> Html:
    return html('<div class="row">{}</div>', parts)


def chips(toggles: Content) -> Html:
    """Lay out small buttons, such as those from `toggle`, in a row that wraps onto more lines."""
    return html('<div class="chips">{}</div>', toggles)


def hint(*parts: Content) -> Html:
    return html('<p class="hint">{}</p>', parts)


def bullets(lines: Sequence[Content]) -> Html:
    return html('<ul class="bullets">{}</ul>', [html("<li>{}</li>", line) for line in lines])


def notice(*parts: Content) -> Html:
    return html('<p class="notice">{}</p>', parts)


def link(widget: Widget, path: str, label: str) -> Html:
    """Link to a page of this site. `path` starts from the site's root."""
    return html('<a href="{}{}">{}</a>', widget.context.root, path, label)


def _binding(widget: Widget, field: str) -> Binding:
    return widget.element_id(field), field, widget.errors.get(field, ""), widget.route


def _error(binding: Binding) -> Html:
    element, field, message, _ = binding
    if not message:
        return NOTHING
    return html('<p class="error" id="{}-error" data-error="{}">{}</p>', element, field, message)


def error(widget: Widget, field: str = "") -> Html:
    """Draw a field's error message, if any. With no field, draw the widget's general error."""
    return _error(_binding(widget, field)) if field in widget.errors else NOTHING


def error_mark(field: str) -> str:
    """Return the HTML attribute that marks this field's error message.

    Search a view's HTML for it to find out whether the view shows that message.
    """
    return html('data-error="{}"', field).text


def _field_attributes(field: str, route: str) -> Html:
    # With autocomplete on, Back would put what the reader typed beside the example's answer.
    return html('data-field="{}" data-route="{}" autocomplete="off"', field, route)


def _attributes(binding: Binding) -> Html:
    element, field, message, route = binding
    bound = html('id="{}" name="{}" {}', element, field, _field_attributes(field, route))
    if message:
        return html('{} aria-invalid="true" aria-describedby="{}-error"', bound, element)
    return bound


def bound(widget: Widget, field: str) -> Html:
    """Return the HTML attributes that connect an `<input>` to a field and its error message."""
    return _attributes(_binding(widget, field))


def _labelled(binding: Binding, label: str, control: Content, style: str = "") -> Html:
    markup = '<div class="field {}"><label for="{}">{}</label>{}{}</div>'
    return html(markup, style, binding[0], label, control, _error(binding))


def group(legend: Content, *parts: Content) -> Html:
    """Put several controls under one label."""
    return html('<fieldset class="field wide"><legend>{}</legend>{}</fieldset>', legend, parts)


def text_field(
    widget: Widget, field: str, label: str = "", enter: str = "", example: str = ""
) -> Html:
    """Draw a box for one line of text. `enter` is the action that the Enter key runs."""
    binding = _binding(widget, field)
    markup = '<input type="text" {} value="{}" data-enter="{}" dir="auto"'
    markup += ' spellcheck="false" placeholder="{}">'
    control = html(markup, _attributes(binding), widget.text(field), enter, example)
    return _labelled(binding, label or widget.kind(field).label, control, "wide")


def text_area(
    widget: Widget, field: str, rows: int, example: str = "", enter: str = "", label: str = ""
) -> Html:
    """Draw a box for several lines of text. Unlike `text_field`, it keeps pasted line breaks."""
    binding = _binding(widget, field)
    text = widget.text(field)
    # Where a browser cannot size the field to its text, this is near enough.
    rows = max(rows, sum([1 + len(line) // _LETTERS_IN_A_ROW for line in text.split("\n")]))
    # The parser drops a line break that directly follows the tag, so we give it one to drop.
    markup = '<textarea {} rows="{}" placeholder="{}" data-enter="{}" dir="auto">\n{}</textarea>'
    control = html(markup, _attributes(binding), rows, example, enter, text)
    return _labelled(binding, label or widget.kind(field).label, control, "wide")


def stepper(widget: Widget, field: str, label: str = "", caption: Content = None) -> Html:
    """Draw a number between a − button and a + button."""
    kind = widget.kind(field)
    widget.if_valid(field, kind, show_refusal=True)
    binding = _binding(widget, field)
    label = label or kind.label
    keypad = "decimal" if isinstance(kind, Hours) else "numeric"
    control = _stepper(binding, label, keypad, widget.text(field))
    if caption:
        return _labelled(binding, label, [control, hint(caption)], "captioned")
    return _labelled(binding, label, control)


def steppers(widget: Widget, *fields: str) -> Html:
    """Draw these number fields in one row, each between a − button and a + button."""
    return row([stepper(widget, field) for field in fields])


@cached
def _stepper(binding: Binding, label: str, keypad: str, text: str) -> Html:
    _, field, _, route = binding
    markup = '<button type="button" data-do="{}step|{}|{}" data-repeat aria-label="{}">{}</button>'
    less = html(markup, route, field, -1, label + ": less", "−")
    more = html(markup, route, field, 1, label + ": more", "+")
    markup = '<div class="stepper">{}<input type="text" inputmode="{}" {} value="{}"'
    markup += ' data-enter="commit">{}</div>'
    return html(markup, less, keypad, _attributes(binding), text, more)


def _options(widget: Widget, field: str, given: Options) -> Options:
    kind = widget.kind(field)
    return tuple(kind.options if isinstance(kind, Choice) and not given else given)


def _chosen(widget: Widget, field: str) -> str:
    """Return the value of the option that is chosen in a field.

    If the field's text is not a valid option, add an error message to the widget and return "".
    """
    kind = widget.kind(field)
    if widget.if_valid(field, kind, show_refusal=True) is None:
        return ""
    return kind.tidy(widget.text(field))


def choices(
    widget: Widget, field: str, label: str = "", options: Options = (), style: str = ""
) -> Html:
    """Draw a radio button for each option. `options` can be omitted for a `Choice` field."""
    chosen = _chosen(widget, field)
    label = label or widget.kind(field).label
    return _choices(_binding(widget, field), _options(widget, field, options), chosen, label, style)


@cached
def _choices(binding: Binding, options: Options, chosen: str, label: str, style: str) -> Html:
    element, field, _, route = binding
    bound = html('name="{}" {}', element, _field_attributes(field, route))
    markup = '<label><input type="radio" {} value="{}"{}><span>{}</span></label>'
    radios = [
        html(markup, bound, value, _CHECKED if value == chosen else NOTHING, title)
        for value, title in options
    ]
    return group(label, html('<div class="choices {}">{}</div>', style, radios), _error(binding))


def select(widget: Widget, field: str, options: Options = (), label: str = "") -> Html:
    """Draw a drop-down list of the options. `options` can be omitted for a `Choice` field."""
    chosen = _chosen(widget, field)
    label = label or widget.kind(field).label
    return _select(_binding(widget, field), _options(widget, field, options), chosen, label)


@cached
def _select(binding: Binding, options: Options, chosen: str, label: str) -> Html:
    markup = '<option value="{}"{}>{}</option>'
    items = [
        html(markup, value, _SELECTED if value == chosen else NOTHING, title)
        for value, title in options
    ]
    return _labelled(binding, label, html("<select {}>{}</select>", _attributes(binding), items))


def checkbox(widget: Widget, field: str, label: str = "") -> Html:
    kind = widget.kind(field)
    assert isinstance(kind, Flag)
    checked = _CHECKED if widget.if_valid(field, kind, show_refusal=True) else NOTHING
    markup = '<div class="field wide"><label class="check">'
    markup += '<input type="checkbox" {}{}>{}</label>{}</div>'
    return html(markup, bound(widget, field), checked, label or kind.label, error(widget, field))


def usual(widget: Widget, fields: Sequence[str]) -> Html:
    """Draw the default control for each field, such as a checkbox for a yes-or-no field.

    Consecutive number fields share one row.
    """
    drawn = []
    numbers: list[str] = []
    for field in fields:
        kind = widget.kind(field)
        if isinstance(kind, (Number, Hours)):
            numbers.append(field)
            continue
        if numbers:
            drawn.append(steppers(widget, *numbers))
            numbers = []
        if isinstance(kind, Choice):
            drawn.append(choices(widget, field))
        elif isinstance(kind, Flag):
            drawn.append(checkbox(widget, field))
        else:
            drawn.append(text_field(widget, field))
    if numbers:
        drawn.append(steppers(widget, *numbers))
    return join(drawn)
