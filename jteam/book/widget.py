"""Base classes for widgets: the interactive parts of a page, such as calculators.

A widget's state maps each field's name to its text. The text is kept exactly as typed, so that
invalid input is not lost. A field "dice.1" is parsed like the field "dice".

Each control has an *action*, a string that names the method to call when the control is used:

- `name|x|y` calls `do_name("x", "y")`.
- `dice/roll` calls `dice().do_roll()`, where `dice()` returns a child widget.
- `roller:ID/dice/roll` calls `roller("ID").dice().do_roll()`.
"""

from jteam.book.html import Html
from jteam.book.widget_context import Context
from jteam.fields import Field, Hours, Number
from jteam.typing_compat import Callable, Mapping, Sequence, T


class FieldError(ValueError):
    """An error to show beside one field. Its arguments are the message and the field's name."""


def refusal(attempt: Callable[[], object]) -> str:
    """Call `attempt`, and return the message of any `ValueError` raised, or "" if it succeeds."""
    try:
        attempt()
    except ValueError as error:
        return str(error.args[0])
    return ""


def at_field(field: str, attempt: Callable[[], T]) -> T:
    """Return `attempt()`, turning any `ValueError` into a `FieldError` to show at this field."""
    try:
        return attempt()
    except ValueError as error:
        raise FieldError(error.args[0], field) from None


def field_of(error: ValueError) -> str:
    """Return the name of the field that an error is about, or "" if it is not a `FieldError`."""
    return str(error.args[1]) if isinstance(error, FieldError) else ""


def element_id(widget: str, part: str) -> str:
    """Return the HTML id of one part of a widget, such as "check--dice".

    `widget` is the widget's name.
    """
    return f"{widget}--{part}"


class Widget:
    """An interactive part of a page, such as a calculator.

    A new `Widget` object is made for each event, such as a tap. Anything that must last until the
    next event belongs in the dict `state`.
    """

    title = ""
    route = ""
    """What an action must start with to reach this widget. Only a component has a route."""

    fields: Mapping[str, Field[object]] = {}
    defaults: Mapping[str, str] = {}

    def __init__(self, name: str, state: dict[str, str], context: Context) -> None:
        self.name = name
        self.state = state
        self.context = context
        self.errors: dict[str, str] = {}
        """The message of each refusal, by field. The key "" is for the widget as a whole."""

    def become_part_of(self, owner: "Widget", name: str) -> None:
        """Make this widget a component of `owner`, sharing the owner's fields and errors.

        If `name` is "dice", this widget's action "roll" becomes "dice/roll".
        """
        self.route = owner.route + name + "/"
        self.name = owner.name
        self.state = owner.state
        self.context = owner.context
        self.errors = owner.errors

    def view(self) -> Html:
        raise NotImplementedError

    def markup(self) -> str | None:
        """Return the widget's HTML as a string. A subclass may return None to skip a redraw."""
        return self.view().text

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        """React to the query parameters in the URL that opened the page."""

    def has_field(self, field: str) -> bool:
        """Whether a link, or a page's author, may set this field."""
        return field in self.fields

    def kind(self, field: str) -> Field[object]:
        """Return the `Field` object, such as a `Number`, that parses this field's text."""
        return self.fields[field.partition(".")[0]]

    def text(self, field: str) -> str:
        """Return a field's text: what the reader entered, or else its default."""
        if field in self.state:
            return self.state[field]
        return self.defaults.get(field.partition(".")[0]) or self.kind(field).blank

    def required(self, field: str, kind: Field[T]) -> T:
        """Return a field's value, or raise a `FieldError` if its text is invalid."""
        try:
            return kind.parse(self.text(field))
        except ValueError as error:
            raise FieldError(error.args[0], field) from None

    def if_valid(self, field: str, kind: Field[T], show_refusal: bool = False) -> T | None:
        """Return a field's value, or None if its text is invalid."""
        try:
            return kind.parse(self.text(field))
        except ValueError as error:
            if show_refusal:
                self.errors.setdefault(field, error.args[0])
            return None

    def element_id(self, field: str) -> str:
        return element_id(self.name, field)

    def forget(self, *fields: str) -> None:
        """Reset these fields to their defaults.

        Nested fields are reset too, so "dice" covers every field whose name starts with "dice.".
        """
        prefixes = tuple([name + "." for name in fields])
        for field in list(self.state):
            if field in fields or field.startswith(prefixes):
                del self.state[field]

    def keep_for(self, purpose: str, *fields: str) -> None:
        """Reset these fields if `purpose` has changed since the last call for them.

        `purpose` is any text that says what the fields are being used for. For example,
        `keep_for(roll_id, "dice")` empties the field "dice" whenever a different roll begins.
        """
        if self.state.setdefault("for." + fields[0], purpose) != purpose:
            self.forget(*fields)
            self.state["for." + fields[0]] = purpose

    def component(self, name: str, *keys: str) -> "Widget":
        """Return a child widget, by calling this widget's method `name` with `keys`.

        For example, `component("roller", "k")` returns `self.roller("k")`.
        """
        found: Widget = getattr(self, name)(*keys)
        return found

    def owner_of(self, action: str) -> "tuple[Widget, str]":
        """Split an action into the widget that handles it and the verb to run on that widget.

        "roll" gives `(self, "roll")`. A slash leads to a child widget, so "dice/roll" gives
        `(self.dice(), "roll")`.
        """
        *route, verb = action.split("/")
        owner = self
        for step in route:
            owner = owner.component(*step.split(":"))
        return owner, verb

    def act(self, action: str, arguments: Sequence[str]) -> None:
        """Run an action of this widget, or of one of its components."""
        owner, verb = self.owner_of(action)
        owner.perform(verb, arguments)

    def perform(self, verb: str, arguments: Sequence[str]) -> None:
        """Call the method `do_VERB` of this widget itself, such as `do_roll` for "roll"."""
        getattr(self, "do_" + verb)(*arguments)

    def changes_input(self, verb: str, arguments: Sequence[str]) -> bool:
        """Whether the action `verb` can change a calculator's inputs, and so its answer."""
        return verb != "commit"

    def restore(self, inputs: dict[str, str]) -> None:
        """Put the fields back to `inputs`, their values from before an action that failed."""
        self.state.clear()
        self.state.update(inputs)

    def refuse(self, error: ValueError) -> None:
        """Show a failed action's error message at the field that it concerns, and scroll to it."""
        field = field_of(error)
        self.errors[field] = message = str(error.args[0])
        self.context.say(message)
        self.context.reply["focus"] = self.element_id(field)
        self.reveal(field + "-error")

    def reveal(self, part: str) -> None:
        """Ask the browser to scroll this part of the widget into view."""
        self.context.reply["reveal"] = self.element_id(part)

    def do_set(self, field: str, text: str) -> None:
        self.state[field] = text

    def do_type(self, field: str, text: str) -> None:
        """Store a field's new text after a keystroke."""
        self.do_set(field, text)

    def do_commit(self, field: str, text: str) -> None:
        """Handle the end of typing in a field.

        By default this does nothing, as each keystroke has already been stored.
        """

    def do_step(self, field: str, steps: str) -> None:
        """Raise or lower a number field by `steps`, after a tap on its − or + button."""
        kind = self.kind(field)
        assert isinstance(kind, (Number, Hours))
        is_valid = self.if_valid(field, self.kind(field)) is not None
        self.do_set(field, kind.stepped(self.text(field) if is_valid else "", int(steps)))

    def do_fold(self, name: str, key: str = "yes") -> None:
        """Open the collapsible section `name`, or close it if it is open.

        Sections that share a `name` are told apart by `key`, and only one of them is open at a
        time.
        """
        self.state[name] = "" if self.state.get(name) == key else key
        self.reveal("unfolded-" + name)


class Component(Widget):
    """A part of a widget that handles its own taps, such as a calculator's dice buttons.

    `owner` is the widget that contains this part. The two share the same field values and error
    messages.

    The part's actions are prefixed with its `name`. For example, the "roll" action of a part named
    "dice" is "dice/roll".
    """

    def __init__(self, owner: Widget, name: str) -> None:
        self.owner = owner
        self.become_part_of(owner, name)
