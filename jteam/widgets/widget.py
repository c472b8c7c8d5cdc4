"""What every widget has: fields of text, and actions that change them.

State is a flat dict of text, exactly as typed, so that bad input loses nothing. A field such as
"dice.3" is of the kind named before its dot. An action `name|x|y` calls `do_name("x", "y")`.
"""

from jteam import janus
from jteam.fields import Field, Hours, Number
from jteam.janus.stats import OPPOSITE
from jteam.saves import shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record
    from jteam.widgets.context import Context
    from jteam.widgets.html import Html


class FieldError(ValueError):
    """Its arguments are a message and the field to show it at."""


class Widget:
    title = ""
    fields: "dict[str, Field]" = {}
    defaults: dict[str, str] = {}

    def __init__(self, name: str, state: dict[str, str], context: "Context") -> None:
        self.name = name
        self.state = state
        self.context = context
        self.errors: dict[str, str] = {}
        """Messages by field; under "" for the widget as a whole."""
        self._parsed: dict[str, tuple[str, Any]] = {}

    def view(self) -> "Html":
        raise NotImplementedError

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        """Take in the query of the link that opened the page."""

    def unchanged(self) -> bool:
        """True if what the page shows is still right, and is costly to draw again."""
        return False

    def work(self) -> bool:
        """Do one slice of a long sum, and return whether any is left."""
        return False

    @property
    def save(self) -> "Record":
        return self.context.draft.save

    def has_field(self, field: str) -> bool:
        """Whether a link, or a page's author, may set this."""
        return field in self.fields

    def kind(self, field: str) -> Field:
        return self.fields[field.partition(".")[0]]

    def text(self, field: str) -> str:
        if field in self.state:
            return self.state[field]
        return self.defaults.get(field.partition(".")[0]) or self.kind(field).blank

    def need(self, field: str) -> "Any":
        """A field's value, or a refusal at that field."""
        text = self.text(field)
        known = self._parsed.get(field)
        if known is None or known[0] != text:
            try:
                known = self._parsed[field] = (text, self.kind(field).parse(text))
            except ValueError as error:
                raise FieldError(error.args[0], field) from None
        return known[1]

    def value(self, field: str) -> "Any":
        """A field's value, or None with the cause noted for the view to show."""
        try:
            return self.need(field)
        except FieldError as error:
            self.errors[field] = error.args[0]
            return None

    def peek(self, field: str) -> "Any":
        """A field's value, or None."""
        try:
            return self.need(field)
        except FieldError:
            return None

    def element_id(self, field: str) -> str:
        return f"{self.name}--{field}"

    def forget(self, *kinds: str) -> None:
        """Return every field of these kinds to its default."""
        for field in list(self.state):
            if field.partition(".")[0] in kinds:
                del self.state[field]

    def act(self, action: str, arguments: "Sequence[str]") -> None:
        getattr(self, "do_" + action)(*arguments)

    def refuse(self, error: ValueError) -> None:
        field = error.args[1] if isinstance(error, FieldError) else ""
        message = (
            error.args[0] if isinstance(error, (FieldError, shapes.ShapeError)) else str(error)
        )
        self.errors[field] = message
        self.context.say(message)
        if field:
            self.context.focus(self.element_id(field))

    def do_set(self, field: str, text: str) -> None:
        self.state[field] = text

    def do_type(self, field: str, text: str) -> None:
        self.do_set(field, text)

    def do_commit(self, field: str, text: str) -> None:
        """The reader has finished typing in a field."""

    def do_step(self, field: str, steps: str) -> None:
        kind = self.kind(field)
        assert isinstance(kind, (Number, Hours))
        self.do_set(field, kind.stepped(self.peek(field) or 0, int(steps)))

    def do_pole(self, field: str, pole: str) -> None:
        called = self.peek(field) or ()
        poles = [other for other in called if other not in (pole, OPPOSITE[pole])]
        self.do_set(field, ", ".join(poles if pole in called else poles + [pole]))

    def do_fatigue(self, short_field: str, long_field: str, box: str) -> None:
        """A tapped box goes from clear to short-term, to long-term, and back to clear."""
        level, short, long = int(box), self.peek(short_field) or 0, self.peek(long_field) or 0
        short = min(short, janus.fatigue.LEVELS - long)
        if level <= long:
            long = level - 1
        elif level <= long + short:
            short, long = long + short - level, level
        else:
            short = level - long
        self.set_fatigue(short_field, long_field, janus.Fatigue(short, long))

    def set_fatigue(self, short_field: str, long_field: str, marked: janus.Fatigue) -> None:
        self.state[short_field], self.state[long_field] = str(marked.short), str(marked.long)

    def do_fold(self, name: str, key: str = "yes") -> None:
        """Open a part of the view, or close it if it is open."""
        self.state[name] = "" if self.state.get(name) == key else key
