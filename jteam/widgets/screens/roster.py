"""What any game's sheets can do: be copied, deleted, shared, sent to a campaign and printed."""

from jteam.fields import Flag
from jteam.hints import Callable, Generic, Mapping, TypeAlias, TypeVar
from jteam.play import whole
from jteam.play.facts import Played
from jteam.play.records import ID, Campaign, Named, found, in_order
from jteam.saves import sharing
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.screens import share
from jteam.widgets.screens.editor import Editor
from jteam.widgets.widget import Component, Widget

_PRIVATE = Flag("Leave the notes out")
Sheet = TypeVar("Sheet", bound=Named)
Duplicates: TypeAlias = "Callable[[Campaign, str, str], Played]"  # from an id, with a seed


class Roster(Component, Generic[Sheet]):
    """`on_paper` is a printed sheet, blank for None."""

    fields = {"elsewhere": ID, "private": _PRIVATE}

    def __init__(
        self,
        owner: Widget,
        collection: str,
        sheets: Mapping[str, Sheet],
        commands: "tuple[Duplicates, Callable[[Campaign, str], Played]]",
        on_paper: Callable[[Sheet | None], Html],
    ) -> None:
        super().__init__(owner, "roster")
        self._collection, self._sheets, self._on_paper = collection, sheets, on_paper
        self._duplicate, self._delete = commands

    def do_duplicate(self, key: str) -> None:
        self.context.tell(f"{self.do(self._duplicate, key, self.context.seed).label}: done.")

    def do_delete(self, key: str) -> None:
        self.context.tell(f"{self.do(self._delete, key).label}: done. Undo brings the sheet back.")

    def _other_campaigns(self) -> list[tuple[str, str]]:
        listed = self.context.library.listed()
        return [(key, about["name"]) for key, about in listed if key != self.context.store.id]

    def do_send(self, key: str, how: str) -> None:
        from jteam.saves import campaigns  # loaded on demand

        context, others, moves = self.context, self._other_campaigns(), how == "move"
        name, titles = found(self._sheets, key)["name"], dict(others)
        chosen = [other for other, _ in others if other == self.text("elsewhere")]
        where = (chosen + [other for other, _ in others] + [""])[0]
        target, subject = context.library.opened(where, context.moment), f"{self._collection}/{key}"
        campaigns.send_sheet(context.store, subject, target, context.moment, moves)
        if moves:
            title = f"Move {name} to {titles[where]}"
            context.do(whole.become(self._delete(self.campaign, key).campaign, title, []))
        context.tell(f"{name} is {'now' if moves else 'also'} in {titles[where]}.")
        self.forget("sending")

    def _sending(self, key: str) -> Html:
        where = controls.select(self, "elsewhere", self._other_campaigns(), "To the campaign")
        move = controls.button("Move there", f"{self.route}send|{key}|move")
        copy = controls.button("Copy there", f"{self.route}send|{key}|copy")
        hint = controls.hint("Undo brings a moved sheet back here, and leaves it there too.")
        return controls.unfolded(self, "sending", where, controls.row(move, copy), hint)

    def _sharing(self, key: str) -> Html:
        text, brief = sharing.of_sheet(self.context.store.copy, f"{self._collection}/{key}")
        has_notes = bool(dict(self._sheets[key])["notes"])
        if has_notes and self.text("private") == "yes":
            text = brief
        choice = has_notes and controls.checkbox(self, "private")
        return share.offer(self, self._sheets[key]["name"], self.name, text, brief, choice)

    def sheet_foot(self, key: str, editor: Editor, editing: object) -> object:
        """The notes and the buttons, then whichever of those is open."""
        elsewhere = len(self.context.library.keys()) > 1
        names = [("edit", "Edit"), ("sharing", "Share")] + [("sending", "Move")] * elsewhere
        folds = [controls.fold(self, name, label, key, "btn") for name, label in names]
        duplicate = controls.button("Duplicate", f"{self.route}duplicate|{key}")
        delete = controls.button("Delete", f"{self.route}delete|{key}", "danger")
        return [
            controls.text_area(editor, "notes", 3),
            controls.row(folds, duplicate, delete),
            self.state.get("sharing") == key and self._sharing(key),
            elsewhere and self.state.get("sending") == key and self._sending(key),
            editing and controls.unfolded(self, "edit", editing),
        ]

    def do_print(self, which: str) -> None:
        """The browser's own Print command sends "either", as it is printing already."""
        self.context.reply["print"] = which != "either"

    def printing(self) -> object:
        """Sheets for paper are drawn only by a print action, as they would slow every tap."""
        event, paper, route = self.context.event, [], self.route + "print"
        if event.get("action") == route:
            filled = [] if event["arguments"] == ["blank"] else in_order(self._sheets)
            paper = [self._on_paper(sheet) for _, sheet in filled] or [self._on_paper(None)] * 2
        filled_button = controls.button("Print the sheets", route + "|filled", "quiet")
        blank = controls.button("Print blank sheets", route + "|blank", "quiet")
        hidden = html('<div class="print-only" data-fill="{}|either">{}</div>', route, paper)
        return [controls.row(bool(self._sheets) and filled_button, blank), hidden]
