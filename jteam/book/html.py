"""HTML that is escaped by construction.

`html` takes a literal template (a test holds it to that) and escapes whatever fills it, unless
that is itself the result of `html`.
"""

from jteam.hints import Any, LiteralString


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


def render(value: Any) -> str:
    """Markup for a node, a string, a number or a list of them. None and False give nothing."""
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


def html(template: LiteralString, *values: object) -> Html:
    return Html(template.format(*map(render, values)))


def aria(state: object) -> str:
    return "true" if state else "false"
