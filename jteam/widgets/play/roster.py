"""A screen of sheets, each of which can be opened, copied, shared and deleted."""

import json

from jteam.saves import document, sharing
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.play.screen import Screen, at, panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.saves.shapes import Record

_QR_LETTERS = 1_200  # a denser code is hard to scan from a phone's screen


class Roster(Screen):
    collection = ""
    printing = ""

    def summary(self, sheet: "Record") -> str:
        """A sheet in one line, to preview a shared one."""
        raise NotImplementedError

    def on_paper(self, sheet: "Record | None") -> Html:
        raise NotImplementedError

    def do_print(self, which: str) -> None:
        self.printing = which
        self.context.effects["print"] = True

    def do_before_print(self) -> None:
        self.printing = "filled"

    def print_buttons(self) -> Html:
        filled = bool(self.save[self.collection]) and controls.button(
            "Print the sheets", "print|filled", "quiet"
        )
        return controls.row(filled, controls.button("Print blank sheets", "print|blank", "quiet"))

    def view(self) -> Html:
        """Sheets for paper are drawn only when they are wanted, as they would slow every tap."""
        filled = [sheet for _, sheet in document.in_order(self.save[self.collection])]
        paper = []
        if self.printing == "filled" and filled:
            paper = [self.on_paper(sheet) for sheet in filled]
        elif self.printing:
            paper = [self.on_paper(None)] * 2
        return html(
            '{}{}<div class="print-only">{}</div>', super().view(), self.print_buttons(), paper
        )

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        super().follow_link(query)
        self.forget("offer")
        if "shared" in self.context.event:
            try:
                sheet = sharing.read(self.collection, self.context.event["shared"])
            except ValueError as error:
                self.refuse(error)
            else:
                self.state["offer"] = sharing.canonical(sheet)

    def offer(self) -> Html | None:
        if "offer" not in self.state:
            return None
        sheet = json.loads(self.state["offer"])
        return panel(
            "A shared character",
            html(
                '<p class="outcome"><bdi>{}</bdi></p><p>{}</p>', sheet["name"], self.summary(sheet)
            ),
            sheet["notes"] and html('<p class="hint notes">{}</p>', sheet["notes"]),
            controls.row(
                controls.button("Add to this device", "accept", "primary"),
                controls.button("No thanks", "decline"),
            ),
        )

    def do_accept(self) -> None:
        sheet = json.loads(self.state["offer"])
        self.state["open"] = self.context.draft.add((self.collection,), sheet)
        self.context.draft.log(f"Add {sheet['name']}", [self.summary(sheet)])
        self.context.say(f"{sheet['name']} is added.")
        self.do_decline()

    def do_decline(self) -> None:
        self.forget("offer")
        self.context.effects["unshare"] = True

    def do_duplicate(self, key: str) -> None:
        draft = self.context.draft
        sheet = draft.get(self.collection, key)
        stem, _, number = sheet["name"].rpartition(" ")
        if not (stem and number and not number.strip("0123456789")):
            stem = sheet["name"]
        names = [other["name"] for other in self.save[self.collection].values()]
        stem, copy = stem[: document.NAME.longest - 4], 2
        while f"{stem} {copy}" in names:
            copy += 1
        draft.add((self.collection,), document.changed(sheet, name=f"{stem} {copy}"))
        draft.log(f"Duplicate {sheet['name']}")
        self.context.tell(f"{stem} {copy} is added.")

    def _share_link(self, sheet: "Record") -> str:
        return (
            f"{self.context.root}play/{self.name}/#share={sharing.encode(self.collection, sheet)}"
        )

    def do_copy(self, key: str) -> None:
        self.context.effects["copy"] = self._share_link(
            self.context.draft.get(self.collection, key)
        )
        self.context.tell("Link copied.")

    def _sharing(self, key: str, sheet: "Record") -> object:
        link, remark = self._share_link(sheet), "Scan this, or send the link."
        if len(link) > _QR_LETTERS:
            link = self._share_link(document.changed(sheet, notes=""))
            remark = "The notes are too long for a QR code, so only the link carries them."
        if len(link) > _QR_LETTERS:
            link, remark = "", "This sheet is too long for a QR code. Send the link."
        return [
            link
            and html(
                '<canvas class="qr" data-qr="{}" role="img" aria-label="QR code"></canvas>', link
            ),
            controls.hint(remark),
            controls.button("Copy link", f"copy|{key}"),
        ]

    def sheet_foot(self, key: str, sheet: "Record") -> object:
        return [
            controls.text_area(self, at(self.collection, key, "notes"), 3),
            controls.row(
                controls.fold(self, "edit", "Edit", key, "btn"),
                controls.fold(self, "sharing", "Share", key, "btn"),
                controls.button("Duplicate", f"duplicate|{key}"),
                controls.button("Delete", f"delete|{key}", "danger"),
            ),
            self.state.get("sharing") == key and self._sharing(key, sheet),
        ]
