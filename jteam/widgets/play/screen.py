"""What the play screens share. A field named "@a/b/c" is that value in the save itself."""

from jteam import words
from jteam.fields import Choice, Field, Text
from jteam.saves import changes, document, shapes
from jteam.widgets import controls, dice_pad
from jteam.widgets.bar import DAY
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record

_TABS = ("party", "fight", "crew", "log", "backup")
_CURRENT = html(' aria-current="page"')
_PROSE = ("name", "notes")
FIRST_ROWS = 10


def at(*path: str) -> str:
    return "@" + "/".join(path)


def path_of(field: str) -> tuple[str, ...]:
    return tuple(field[1:].split("/"))


def panel(title: object, *parts: object) -> Html:
    return html('<div class="panel"><h2>{}</h2>{}</div>', title, parts)


def table_aid(text: str) -> Html:
    return html('<p class="hint"><b class="aid">Table aid</b> {}</p>', text)


def told(rolls: "Sequence[Record]") -> Html:
    """The latest rolls, as the save keeps them."""
    items = [
        html(
            '<li><p class="told-title">{}</p><p class="told-dice">{}</p>{}</li>',
            roll["title"],
            [dice_pad.faces(dice_pad.DICE.parse(text)) for text in roll["dice"]],
            [html("<p>{}</p>", line) for line in roll["lines"]],
        )
        for roll in rolls
    ]
    return html('<ol class="told">{}</ol>', items)


class Screen(Widget):
    def body(self) -> object:
        raise NotImplementedError

    def kind(self, field: str) -> Field:
        if field[0] != "@":
            return super().kind(field)
        shape = shapes.shape_at(document.SAVE, path_of(field))
        kind: Field = shape.shape if isinstance(shape, shapes.Optional) else shape
        return kind

    def text(self, field: str) -> str:
        if field[0] == "@" and field not in self.state:
            return self.kind(field).show(self.context.draft.get(*path_of(field)))
        return super().text(field)

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        # A number left half typed would pass for the sheet's own. Refused words are worth keeping.
        for field in list(self.state):
            if field[0] == "@" and not isinstance(self.kind(field), Text):
                del self.state[field]

    def do_set(self, field: str, text: str) -> None:
        self.state[field] = text
        if field[0] == "@":
            self._store(field)

    def do_type(self, field: str, text: str) -> None:
        if field[0] != "@" or isinstance(self.kind(field), Text):
            self.do_set(field, text)
        else:
            self.state[field] = text

    def do_commit(self, field: str, text: str) -> None:
        if field[0] == "@" and field in self.state:
            self._store(field)

    def _store(self, field: str) -> None:
        """Move typed text into the save. Text that is refused stays in its field."""
        kind, path, draft = self.kind(field), path_of(field), self.context.draft
        try:
            value = kind.stored(self.state[field])
        except ValueError as error:
            self.context.say(str(error))
            return
        del self.state[field]
        before = draft.get(*path)
        if value == before:
            return
        title = self._describe(path, kind, before, value)
        draft.put(path, value)
        if path[-1] in _PROSE:
            draft.label, draft.burst = title, field
            if self.context.event.get("history", {}).get("burst") != field:
                draft.log(title)
            return
        lines = self.edited(path, before, value)
        draft.log(title, lines)
        self.context.say(". ".join([title] + lines))

    def _describe(self, path: tuple[str, ...], kind: Field, before: "Any", after: "Any") -> str:
        subject = self.subject(path)
        if isinstance(kind, Text):
            return f"{subject}: {kind.label.lower()} edited"
        shown = kind.title if isinstance(kind, Choice) else kind.show
        return f"{subject}: {kind.label.lower()} {shown(before)} → {shown(after)}"

    def subject(self, path: tuple[str, ...]) -> str:
        """Whose value this is, for the log."""
        return str(self.context.draft.get(path[0], path[1], "name"))

    def edited(self, path: tuple[str, ...], before: "Any", after: "Any") -> list[str]:
        """Follow up a change made by hand, and say what came of it."""
        return []

    def first_rows(
        self, rows: "list[tuple[str, Record]]"
    ) -> "tuple[list[tuple[str, Record]], object]":
        """The rows of a long list to draw (the newest among them), and a button for the rest."""
        if len(rows) <= FIRST_ROWS:
            return rows, None
        if self.state.get("all"):
            return rows, controls.fold(self, "all", "Show fewer")
        always = (self.state.get("open"), rows[-1][0])
        shown = [row for n, row in enumerate(rows) if n < FIRST_ROWS - 1 or row[0] in always]
        return shown, controls.fold(self, "all", f"Show all {len(rows)}")

    def row(self, key: str, summary: object, beside: object, below: object) -> Html:
        return html(
            '<li id="{}"><div class="person">{}{}</div>{}</li>',
            self.element_id(key),
            controls.fold(self, "open", summary, key),
            beside,
            below,
        )

    def import_offer(self) -> Html | None:
        if self.save["characters"] or self.save["crew"]:
            return None
        offer = controls.link(self, "play/backup/", "Import a backup")
        return controls.hint("Played before, here or on another device? ", offer, ".")

    def backup_status(self) -> str:
        event = self.context.event
        backup = event.get("backup", {})
        unsaved = backup.get("changes", 0)
        if "at" not in backup:
            last = "No backup yet"
        else:
            days = max(0, event["now"] - backup["at"]) // DAY
            ago = f" ({words.count(days, 'day')} ago)" if days else ""
            last = f"Last backup: {backup.get('when', '')}{ago}"
        return f"{last}, with {words.count(unsaved, 'change')} to lose." if unsaved else last + "."

    def view(self) -> Html:
        for field in list(self.state):
            if field[0] == "@" and changes.get(self.save, path_of(field)) is not None:
                self.value(field)
        tabs = [
            html(
                '<a href="{}play/{}/"{}>{}</a>',
                self.context.root,
                tab,
                tab == self.name and _CURRENT,
                words.capital(tab),
            )
            for tab in _TABS
        ]
        footer = self.name != "backup" and controls.hint(
            self.backup_status(), " ", controls.link(self, "play/backup/", "Back up")
        )
        return html(
            '<nav class="tabs" aria-label="Play screens">{}</nav><div class="panels">{}</div>{}{}',
            tabs,
            self.body(),
            footer,
            controls.error(self),
        )
