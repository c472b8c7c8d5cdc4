"""A calculator: controls above, an answer below, a link to both, and saved sheets to draw on."""

from jteam import parsing
from jteam.fields import Field, Hours, Text
from jteam.rulings import DEFAULTS, SWITCHES
from jteam.saves import document
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.ruling_links import ruling_links
from jteam.widgets.widget import FieldError, Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record
    from jteam.widgets.dice_pad import DicePad

_SAFE_IN_LINK = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,:"
_SHEET_FIELDS: "dict[str, Field]" = {
    "who": Text("Character", 32),
    "skill": Text("Skill", 32),
    "poles": document.CALL,
}


def encoded(text: str) -> str:
    return "".join(
        [chr(byte) if bytes([byte]) in _SAFE_IN_LINK else f"%{byte:02X}" for byte in text.encode()]
    )


class Answer:
    """What is shown, what is `spoken`, and, for a finished roll, the lines for the log."""

    def __init__(
        self,
        shown: object,
        spoken: str,
        rulings: "Sequence[str]" = (),
        logged: "Sequence[str]" = (),
        after_dice: object = None,
    ) -> None:
        self.shown = shown
        self.spoken = spoken
        self.rulings = tuple(rulings)
        self.logged = logged
        self.after_dice = after_dice


class Calculator(Widget):
    """`defaults` is the example that a page shows unless its author gives another."""

    switches: tuple[str, ...] = ()
    collection = "characters"
    seats: "Sequence[tuple[str, str, Sequence[str]]]" = ()
    """Where a saved sheet can sit: (seat, label, the fields that it fills)."""

    _solved: Answer | None = None

    def controls(self) -> object:
        raise NotImplementedError

    def answer(self, values: "dict[str, Any]") -> Answer:
        raise NotImplementedError

    def dice(self) -> "DicePad | None":
        return None

    def from_sheet(self, field: str, seat: str, sheet: "Record") -> object:
        """The value that a seated sheet gives a field."""
        return sheet[field]

    def kind(self, field: str) -> Field:
        return _SHEET_FIELDS.get(field.partition(".")[0]) or super().kind(field)

    def seated(self, seat: str) -> "Record | None":
        sheet: Record | None = self.save[self.collection].get(self.state.get("who." + seat))
        return sheet

    def path(self, seat: str) -> tuple[str, str]:
        """Where a seat's sheet is in the save, for an action that changes it."""
        key = self.state.get("who." + seat, "")
        self.context.draft.get(self.collection, key)
        return self.collection, key

    def name_of(self, seat: str, otherwise: str = "") -> str:
        sheet = self.seated(seat)
        return str(sheet["name"]) if sheet else otherwise

    def text(self, field: str) -> str:
        if field not in self.state:
            for seat, _, filled in self.seats:
                sheet = field in filled and self.seated(seat)
                if sheet:
                    return self.kind(field).show(self.from_sheet(field, seat, sheet))
        return super().text(field)

    def refill(self, seat: str) -> None:
        """Drop what was typed over a seat's fields, so that its sheet shows through."""
        for name, _, filled in self.seats:
            if name == seat:
                self.forget(*filled)

    def do_set(self, field: str, text: str) -> None:
        kind, _, seat = field.partition(".")
        if kind == "poles" and not text:
            raise ValueError("Keep at least one pole: tap the new one first.")
        if kind == "who":
            self.state.pop("skill." + seat, None)
        if kind in _SHEET_FIELDS:
            self.refill(seat)
        self.state[field] = text

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        prefix = self.name + "."
        given = {key[len(prefix) :]: text for key, text in query if key.startswith(prefix)}
        if given:
            self.state.clear()
            self.state.update({field: kind.blank for field, kind in self.fields.items()})
            for field in sorted(given):
                if self.has_field(field):
                    self.state[field] = given[field]
                else:
                    self.state["unknown"] = field

    def link_fields(self) -> dict[str, str]:
        """Each field as a link carries it: tidy if it is sound, and as typed if not."""
        texts = {}
        for field, kind in self.fields.items():
            value = None if isinstance(kind, Hours) else self.peek(field)
            tidy = value is not None and kind.show(value).replace("−", "-").lstrip("+")
            texts[field] = tidy or self.text(field)
        return texts

    def link(self) -> str:
        texts = sorted(self.link_fields().items())
        parts = [f"{self.name}.{field}={encoded(text)}" for field, text in texts if text]
        rulings = self.context.rulings
        for switch in sorted(SWITCHES):
            if switch in self.switches or rulings[switch] != DEFAULTS[switch]:
                parts.append(f"ruling.{switch}={rulings[switch]}")
        return f"{self.context.event.get('page', '')}?{'&'.join(parts)}#{self.name}-calculator"

    def solve(self) -> Answer | None:
        """The answer, or None with the reason among the errors."""
        values = {field: self.value(field) for field in self.fields}
        if "unknown" in self.state:
            self.errors[""] = (
                f"The link sets {parsing.quoted(self.state['unknown'])}, but the fields here are"
                f" {parsing.listed(sorted(self.fields), 'and')}. Change any of them to go on."
            )
            return None
        if any(field in self.errors for field in values):
            return None
        try:
            return self.answer(values)
        except ValueError as error:
            self.errors[error.args[1] if isinstance(error, FieldError) else ""] = error.args[0]
            return None

    def act(self, action: str, arguments: "Sequence[str]") -> None:
        pad = self.dice()
        typed_dice = action == "commit" and pad and arguments[0] in dict(pad.sides)
        if action == "commit" and not typed_dice:
            return
        self.state.pop("unknown", None)
        super().act(action, arguments)
        if "say" in self.context.effects:
            return
        answer = self._solved = self.solve()
        if answer and answer.logged and (typed_dice or action in ("roll", "dice")):
            self.context.draft.log(answer.spoken, answer.logged)
        if not typed_dice:
            self.context.say(answer.spoken if answer else self.errors[min(self.errors)])

    def _pad(self) -> "DicePad":
        pad = self.dice()
        if pad is None:
            raise ValueError("This calculator has no dice.")
        return pad

    def do_roll(self) -> None:
        self._pad().roll()

    def do_dice(self, number: str) -> None:
        self._pad().enter(number)

    def do_clear(self) -> None:
        self._pad().clear()

    def do_copy(self) -> None:
        self.context.effects["copy"] = self.link()
        self.context.tell("Link copied.")

    def applied(self) -> None:
        """Tell the reader what an action has just written to a sheet."""
        title, lines = self.context.draft.entries[-1]
        self.context.tell(". ".join([line.rstrip(".") for line in [title] + lines]) + ".")

    def _seats(self) -> Html | None:
        if not self.seats:
            return None
        sheets = document.in_order(self.save[self.collection])
        if not sheets:
            page = "play/party/" if self.collection == "characters" else "play/crew/"
            invitation = controls.link(self, page, "Save a character")
            return html('<p class="seats hint">{} <span>to use here.</span></p>', invitation)
        options = [(key, sheet["name"]) for key, sheet in sheets]
        pickers = [
            controls.select(self, "who." + seat, [("", label + "…")] + options, label)
            for seat, label, _ in self.seats
        ]
        return html('<div class="seats">{}</div>', pickers)

    def view(self) -> Html:
        answer = self._solved or self.solve()
        pad = self.dice()
        return html(
            '<div class="widget-head"><p class="widget-title">{}</p>{}</div>{}{}{}{}{}{}{}',
            self.title,
            controls.button("Copy link", "copy", "quiet"),
            self._seats(),
            self.controls(),
            controls.error(self),
            answer and html('<div class="answer">{}</div>', answer.shown),
            pad and pad.view(),
            answer
            and answer.after_dice
            and html('<div class="answer">{}</div>', answer.after_dice),
            answer and ruling_links(self.context.root, answer.rulings),
        )
