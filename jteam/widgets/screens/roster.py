"""What any game's sheets can do: be copied, deleted, shared by link, taken in, and printed."""

import json

from jteam.hints import Callable, Generic, Mapping, T, TypeAlias, TypeVar
from jteam.play.facts import Played
from jteam.play.records import Campaign, Named, found, in_order
from jteam.saves import sharing
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.screens.editor import Editor
from jteam.widgets.screens.screen import panel
from jteam.widgets.widget import Component, Widget

Sheet = TypeVar("Sheet", bound=Named)
Adds: TypeAlias = "Callable[[Campaign, T, str], Played]"  # from a sheet or an id, with a seed
_QR_LETTERS = 1_200  # a denser code is hard to scan from a phone's screen


class Roster(Component, Generic[Sheet]):
    """`summary` is a sheet in one line, and `on_paper` a printed one, blank for None."""

    def __init__(
        self,
        owner: Widget,
        collection: str,
        sheets: Mapping[str, Sheet],
        commands: "tuple[Adds[Sheet], Adds[str], Callable[[Campaign, str], Played]]",
        summary: Callable[[Sheet], str],
        on_paper: Callable[[Sheet | None], Html],
    ) -> None:
        super().__init__(owner, "roster")
        self._collection, self._sheets = collection, sheets
        self._take_in, self._duplicate, self._delete = commands
        self._summary, self._on_paper = summary, on_paper

    def receive(self) -> None:
        """Offer the sheet in the link that opened the page, if it has one."""
        self.forget("offer")
        if "shared" in self.context.event:
            try:
                self.state["offer"] = sharing.read(self._collection, self.context.event["shared"])
                self.reveal("unfolded-offer")
            except ValueError as error:
                self.refuse(error)

    def offer(self) -> Html | None:
        if "offer" not in self.state:
            return None
        sheet = json.loads(self.state["offer"])
        markup = '<p class="outcome"><bdi>{}</bdi></p><p>{}</p>'
        about = html(markup, sheet["name"], self._summary(sheet))
        notes = sheet["notes"] and html('<p class="hint notes">{}</p>', sheet["notes"])
        accept = controls.button("Add to this device", self.route + "accept", "primary")
        buttons = controls.row(accept, controls.button("No thanks", self.route + "decline"))
        return panel("A shared character", controls.unfolded(self, "offer", about, notes, buttons))

    def do_accept(self) -> None:
        context, sheet = self.context, json.loads(found(self.state, "offer"))
        self.state["open"] = self.do(self._take_in, sheet, context.seed).key
        context.tell(f"{sheet['name']} is added.")
        self.reveal(self.state["open"])
        self.do_decline()

    def do_decline(self) -> None:
        self.forget("offer")
        self.context.reply["unshare"] = True

    def do_duplicate(self, key: str) -> None:
        self.context.tell(f"{self.do(self._duplicate, key, self.context.seed).label}: done.")

    def do_delete(self, key: str) -> None:
        self.context.tell(f"{self.do(self._delete, key).label}: done. Undo brings the sheet back.")

    def _link(self, sheet: Mapping[str, object]) -> str:
        encoded = sharing.encode(self._collection, sheet)
        return f"{self.context.root}play/{self.name}/#share={encoded}"

    def do_copy(self, key: str) -> None:
        self.context.reply["copy"] = self._link(found(self._sheets, key))
        self.context.tell("Link copied.")

    def _sharing(self, key: str) -> Html:
        link, remark = self._link(self._sheets[key]), "Scan this, or send the link."
        if len(link) > _QR_LETTERS:
            link = self._link(dict(self._sheets[key], notes=""))
            remark = "The notes are too long for a QR code, so only the link carries them."
        if len(link) > _QR_LETTERS:
            link, remark = "", "This sheet is too long for a QR code. Send the link."
        markup = '<canvas class="qr" data-qr="{}" role="img" aria-label="QR code"></canvas>'
        code = link and html(markup, link)
        copy = controls.button("Copy link", f"{self.route}copy|{key}")
        return controls.unfolded(self, "sharing", code, controls.hint(remark), copy)

    def sheet_foot(self, key: str, editor: Editor, editing: object) -> object:
        """The notes and the buttons, then the code or `editing` if they are open."""
        edit = controls.fold(self, "edit", "Edit", key, "btn")
        folds = [edit, controls.fold(self, "sharing", "Share", key, "btn")]
        duplicate = controls.button("Duplicate", f"{self.route}duplicate|{key}")
        delete = controls.button("Delete", f"{self.route}delete|{key}", "danger")
        return [
            controls.text_area(editor, "notes", 3),
            controls.row(folds, duplicate, delete),
            self.state.get("sharing") == key and self._sharing(key),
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
