"""The parts of a printed sheet."""

from jteam.widgets.html import Html, html


def line(label: object, value: object = None) -> Html:
    return html('<p class="line"><span>{}</span><b>{}</b></p>', label, value)


def heading(text: str) -> Html:
    return html('<p class="kind">{}</p>', text)


def boxes(count: int, marked: int, after: object) -> Html:
    drawn = [html("<i>{}</i>", box < marked and "×") for box in range(count)]
    return html('<p class="boxes">{} {}</p>', drawn, after)


def sheet(game: str, name: object, left: object, right: object, notes: object) -> Html:
    markup = '<div class="paper-sheet">{}<div class="halves"><div>{}</div><div>{}</div></div>'
    markup += '<p class="kind">Notes</p><p class="written">{}</p></div>'
    return html(markup, [heading(game), line("Name", name)], left, right, notes)
