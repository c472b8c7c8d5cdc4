"""The lines, boxes and headings that printed character sheets are made of."""

from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.play.data_types_for_both_games import Named
from jteam.play.records import in_order
from jteam.typing_compat import Callable, Mapping, TypeVar

Sheet = TypeVar("Sheet", bound=Named)

SHEET_BUTTONS = (("filled", "Print the sheets"), ("blank", "Print blank sheets"))
"""The `print_buttons` of a screen that lists sheets."""


def line(label: Content, value: Content = None) -> Html:
    """Draw a labelled line, with its value or with room to write one."""
    return html('<p class="line"><span>{}</span><b>{}</b></p>', label, value)


def heading(text: str) -> Html:
    return html('<p class="kind">{}</p>', text)


def boxes(count: int, marked: int, caption: Content) -> Html:
    """Draw a row of `count` boxes, with a cross in each of the first `marked`."""
    drawn = [html("<i>{}</i>", "×" if box < marked else "") for box in range(count)]
    return html('<p class="boxes">{} {}</p>', drawn, caption)


def halves(left: Content, right: Content) -> Html:
    """Set two parts side by side."""
    return html('<div class="two-columns"><div>{}</div><div>{}</div></div>', left, right)


def sheet(game: str, name: str, fate: Content, body: Content, notes: str) -> Html:
    """Draw one character sheet for printing.

    `fate` is an optional label to show beside the name, such as "Dead".
    """
    stamp = html('<span class="status-stamp">{}</span>', fate) if fate else NOTHING
    markup = (
        '<div class="paper-sheet">{}{}<p class="kind">Notes</p><p class="sheet-notes">{}</p></div>'
    )
    return html(markup, [heading(game), line("Name", [name, stamp])], body, notes)


def sheets(draw: Callable[[Sheet | None], Html], stored: Mapping[str, Sheet], which: str) -> Html:
    """Draw all the `stored` character sheets for printing.

    Two blank sheets are drawn instead if `which` is "blank" or none is stored.

    `draw` is given a sheet, or None for a blank one.
    """
    if which == "blank" or not stored:
        blank = draw(None)
        return join(blank, blank)
    return join([draw(each) for _, each in in_order(stored)])
