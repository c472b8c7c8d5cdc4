"""The panels, columns and other boxes that the play screens are laid out with."""

from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html, wrap
from jteam.book.widget import Widget
from jteam.typing_compat import Callable, Sequence


def panel(title: Content, *parts: Content) -> Html:
    """Draw a box with a heading."""
    return html('<div class="panel"><h2>{}</h2>{}</div>', title, parts)


def folded_panel(widget: Widget, name: str, title: str, draw: Callable[[], Content]) -> Html:
    """Draw a panel that opens when its title is tapped. `draw` is called only while it is open."""
    content = controls.unfolded(widget, name, draw()) if widget.state.get(name) else NOTHING
    return panel(controls.fold(widget, name, title), content)


def untitled_panel(spoken_title: str, *parts: Content) -> Html:
    """Draw a panel whose heading is hidden from everyone but a screen reader."""
    return wrap('<div class="panel"><h2 class="unseen">{}</h2>{}</div>', spoken_title, parts)


def columns(first: Content, second: Content, rest: Content) -> Html:
    """Lay out `first`, `second` and `rest` one above another, or in two columns if there is room.

    In a wide window, `first` and `rest` share one column, and `second` has the other.
    """
    markup = '<div class="columns"><div>{}</div><div>{}</div><div>{}</div></div>'
    return wrap(markup, first, second, rest)


def full_height(*parts: Content) -> Html:
    """Wrap these parts in a box at least as tall as the window.

    On a short page, this keeps controls drawn by `dock()` at the bottom of the window.
    """
    return wrap('<div class="play-area">{}</div>', parts)


def dock(*parts: Content) -> Html:
    """Pin these controls to the bottom of the window, where a thumb can reach them."""
    return html('<div class="dock">{}</div>', parts)


def dice_preference(advice: str) -> Html:
    """Draw a line of advice, with the button that switches between real and on-screen dice."""
    markup = '<p class="dice-mode-switch"><span>{}</span>'
    markup += '<button type="button" class="btn quiet" data-prefer="real">Use real dice</button>'
    markup += '<button type="button" class="btn quiet" data-prefer="screen">Roll on screen</button>'
    markup += "</p>"
    return html(markup, advice)


def table_aid(text: str) -> Html:
    """Draw a hint labelled "Table aid", which marks it as a convenience and not a rule."""
    return html('<p class="hint"><b class="aid">Table aid</b> {}</p>', text)


def row_list(rows: Sequence[Content]) -> Html:
    """Wrap `<li>` rows, such as characters or campaigns, in a list."""
    return wrap('<ul class="people">{}</ul>', rows)
