"""What every widget has: fields of text, actions, and components with actions of their own.

State is a flat dict of text, exactly as typed, so that bad input loses nothing. A field such as
"dice.3" is of the kind named before its dot. The action `name|x|y` calls `do_name("x", "y")`, and
`checker:k/dice/roll` calls `checker("k").dice().do_roll()`.
"""

from jteam.book.html import Html
from jteam.fields import Field, Hours, Number
from jteam.hints import Callable, Concatenate, Mapping, ParamSpec, Sequence, T
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.screens.context import Context

P = ParamSpec("P")


class FieldError(ValueError):
    """Its arguments are a message and the field to show it at."""


def refusal(attempt: Callable[[], object]) -> str:
    """Why a command would be refused, or "" if it would not."""
    try:
        attempt()
    except ValueError as error:
        return str(error.args[0])
    return ""


def at_field(field: str, attempt: Callable[[], T]) -> T:
    """What `attempt` gives. If it is refused, the reason is shown at this field."""
    try:
        return attempt()
    except ValueError as error:
        raise FieldError(error.args[0], field) from None


class Widget:
    title = ""
    route = ""
    fields: Mapping[str, Field[object]] = {}
    defaults: Mapping[str, str] = {}

    def __init__(self, name: str, state: dict[str, str], context: Context) -> None:
        self.name, self.state, self.context = name, state, context
        self.errors: dict[str, str] = {}
        """Messages by field; under "" for the widget as a whole."""

    @property
    def campaign(self) -> Campaign:
        return self.context.campaign

    def do(
        self, command: Callable[Concatenate[Campaign, P], Played], *given: P.args, **named: P.kwargs
    ) -> Played:
        return self.context.do(command(self.context.campaign, *given, **named))

    def view(self) -> Html:
        raise NotImplementedError

    def drawn(self) -> str | None:
        """The view's markup, or None if what the page shows is still right."""
        return self.view().text

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        """Take in the query of the link that opened the page."""

    def has_field(self, field: str) -> bool:
        """Whether a link, or a page's author, may set this."""
        return field in self.fields

    def kind(self, field: str) -> Field[object]:
        return self.fields[field.partition(".")[0]]

    def text(self, field: str) -> str:
        if field in self.state:
            return self.state[field]
        return self.defaults.get(field.partition(".")[0]) or self.kind(field).blank

    def required(self, field: str, kind: Field[T]) -> T:
        """A field's value, or else a refusal at that field."""
        try:
            return kind.parse(self.text(field))
        except ValueError as error:
            raise FieldError(error.args[0], field) from None

    def if_valid(self, field: str, kind: Field[T], show_refusal: bool = False) -> T | None:
        """A field's value, or None if its text is refused."""
        try:
            return kind.parse(self.text(field))
        except ValueError as error:
            if show_refusal:
                self.errors.setdefault(field, error.args[0])
            return None

    def element_id(self, field: str) -> str:
        return f"{self.name}--{field}"

    def forget(self, *fields: str) -> None:
        """Return these fields to their defaults, and any whose names continue them after a dot."""
        for field in list(self.state):
            if [name for name in fields if (field + ".").startswith(name + ".")]:
                del self.state[field]

    def keep_for(self, purpose: str, *fields: str) -> None:
        """Keep what is entered in these fields only for as long as it is for the same `purpose`."""
        if self.state.setdefault("for." + fields[0], purpose) != purpose:
            self.forget(*fields)
            self.state["for." + fields[0]] = purpose

    def act(self, action: str, arguments: Sequence[str]) -> None:
        *route, name = action.split("/")
        actor = self
        for part in route:
            component, *keys = part.split(":")
            actor = getattr(actor, component)(*keys)
        getattr(actor, "do_" + name)(*arguments)

    def refuse(self, error: ValueError) -> None:
        """Show why an action was refused, where the reader will see it."""
        field = error.args[1] if isinstance(error, FieldError) else ""
        self.errors[field] = message = str(error.args[0])
        self.context.say(message)
        self.context.reply["focus"] = self.element_id(field)
        self.reveal(field + "-error")

    def reveal(self, part: str) -> None:
        self.context.reply["reveal"] = self.element_id(part)

    def do_set(self, field: str, text: str) -> None:
        self.state[field] = text

    def do_type(self, field: str, text: str) -> None:
        self.do_set(field, text)

    def do_commit(self, field: str, text: str) -> None:
        """The reader has finished typing in a field."""

    def do_step(self, field: str, steps: str) -> None:
        kind = self.kind(field)
        assert isinstance(kind, (Number, Hours))
        sound = self.if_valid(field, self.kind(field)) is not None
        self.do_set(field, kind.stepped(self.text(field) if sound else "", int(steps)))

    def do_fold(self, name: str, key: str = "yes") -> None:
        """Open a part of the view, or close it if it is open."""
        self.state[name] = "" if self.state.get(name) == key else key
        self.reveal("unfolded-" + name)


class Component(Widget):
    """A part of a widget, made by its owner's method `name`. It shares the owner's state."""

    def __init__(self, owner: Widget, name: str) -> None:
        self.name, self.state, self.context = owner.name, owner.state, owner.context
        self.owner, self.errors, self.route = owner, owner.errors, owner.route + name + "/"
