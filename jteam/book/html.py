"""Builds HTML from templates, escaping every inserted value so that text cannot become markup.

`html("<b>{}</b>", "a < b")` gives `<b>a &lt; b</b>`. A value that is already `Html` is inserted
unchanged. A test checks that every template is a string literal.
"""

from jteam.hints import Any, LiteralString, Sequence, TypeAlias


class Html:
    """Markup that is safe to put in a page. Empty markup counts as false."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __bool__(self) -> bool:
        return self.text != ""


Content: TypeAlias = "Html | str | int | Sequence[Content] | None"
"""Whatever can fill a template: markup, text, a number, a list of those, or None for nothing."""

NOTHING = Html("")


def render(value: Any) -> str:
    """Return the markup for some `Content`, with any text in it escaped."""
    kind = type(value)
    if kind is str:
        escaped: str = value.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
        return escaped
    if kind is Html:
        markup: str = value.text
        return markup
    if kind is int:
        return str(value)
    if value is None or value is False:
        return ""
    return "".join(map(render, value))


def html(template: LiteralString, *values: Content) -> Html:
    """Fill each `{}` in the template with a value, escaped."""
    return Html(template.format(*map(render, values)))


def join(*parts: Content) -> Html:
    """Concatenate pieces of text and HTML into one `Html`, escaping the text."""
    return Html(render(parts))


def aria(state: object) -> str:
    """Return "true" or "false", as an attribute such as `aria-pressed` needs."""
    return "true" if state else "false"
