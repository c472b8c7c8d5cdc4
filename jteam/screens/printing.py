"""The parts of a printed sheet."""

from jteam.book.html import Html, html
from jteam.hints import Callable, Mapping, TypeVar
from jteam.play.common_records import Named
from jteam.play.records import in_order

Sheet = TypeVar("Sheet", bound=Named)
SHEET_BUTTONS = (("filled", "Print the sheets"), ("blank", "Print blank sheets"))


def line(label: object, value: object = None) -> Html:
    return html('<p class="line"><span>{}</span><b>{}</b></p>', label, value)


def heading(text: str) -> Html:
    return html('<p class="kind">{}</p>', text)


def boxes(count: int, marked: int, after: object) -> Html:
    drawn = [html("<i>{}</i>", box < marked and "×") for box in range(count)]
    return html('<p class="boxes">{} {}</p>', drawn, after)


def halves(left: object, right: object) -> Html:
    return html('<div class="halves"><div>{}</div><div>{}</div></div>', left, right)


def sheet(game: str, name: str, fate: object, body: object, notes: str) -> Html:
    """`fate` is stamped beside the name of someone who is out of the story."""
    stamp = fate and html('<span class="fate">{}</span>', fate)
    markup = '<div class="paper-sheet">{}{}<p class="kind">Notes</p><p class="written">{}</p></div>'
    return html(markup, [heading(game), line("Name", [name, stamp])], body, notes)


def sheets(each: Callable[[Sheet | None], Html], kept: Mapping[str, Sheet], which: str) -> object:
    """Every sheet, or two blank ones if those are asked for or there are no others."""
    filled = [] if which == "blank" else [each(sheet) for _, sheet in in_order(kept)]
    return filled or [each(None)] * 2
