"""HTML that is escaped by construction.

`html` takes a literal template (a test holds it to that) and escapes whatever fills it, unless
that is itself the result of `html`.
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
    """Put these parts one after another."""
    return Html(render(parts))


def aria(state: object) -> str:
    """Return "true" or "false", as an attribute such as `aria-pressed` needs."""
    return "true" if state else "false"
