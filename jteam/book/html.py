"""Builds HTML from templates, escaping every inserted value so that text cannot become markup.

`html("<b>{}</b>", "a < b")` gives `<b>a &lt; b</b>`. A value that is already `Html` is inserted
unchanged. A test checks that every template is a string literal.
"""

from jteam.typing_compat import Any, LiteralString, Sequence, TypeAlias


class Html:
    """Markup that is safe to put in a page. Empty markup counts as false."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __bool__(self) -> bool:
        return self.text != ""


Content: TypeAlias = "Html | str | int | Sequence[Content] | None"
"""Whatever can fill a template: markup, text, a number, a list of those, or None for nothing."""

NOTHING = Html("")


class _Wrapper(Html):
    """Markup that is kept as a list of strings, which are joined only when its `text` is read."""

    def __init__(self, pieces: list[str]) -> None:
        self.pieces = pieces

    @property
    def text(self) -> str:  # type: ignore[override]
        return "".join(self.pieces)

    def __bool__(self) -> bool:
        return any(self.pieces)


def render(value: Any) -> str:
    """Return a value as a string of HTML, escaping any plain text in it.

    For example, `["a < ", Html("<b>b</b>")]` gives `a &lt; <b>b</b>`. None and False give "".
    """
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
    return "".join(value.pieces if kind is _Wrapper else map(render, value))


def html(template: LiteralString, *values: Content) -> Html:
    """Fill each `{}` in the template with a value, escaped."""
    return Html(template.format(*map(render, values)))


def _pieces_of(value: Content) -> list[str]:
    """Return strings that join to make the markup for some content."""
    if isinstance(value, _Wrapper):
        return value.pieces
    if isinstance(value, (list, tuple)):
        return [piece for each in value for piece in _pieces_of(each)]
    return [render(value)]


def wrap(template: LiteralString, *values: Content) -> Html:
    """Return `template` with each `{}` replaced by a value, escaping any plain text.

    Use this in place of the function `html` when a value is large, such as a whole screen, as it is
    faster. Numbered placeholders such as `{0}` are not allowed.
    """
    first, *others = template.split("{}")
    if len(others) != len(values):
        raise TypeError("The template needs one {} for each value.")
    # MicroPython is slow to copy long text, and nested calls to `html` copy it at every level.
    # Keeping a list of the pieces avoids that.
    pieces = [first]
    for value, after in zip(values, others):
        pieces += _pieces_of(value)
        pieces.append(after)
    return _Wrapper(pieces)


def join(*parts: Content) -> Html:
    """Concatenate pieces of text and HTML into one `Html`, escaping the text."""
    return Html(render(parts))


def aria(state: object) -> str:
    """Return "true" or "false", as an attribute such as `aria-pressed` needs."""
    return "true" if state else "false"
