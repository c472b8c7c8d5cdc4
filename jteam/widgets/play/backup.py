"""Export, import, and the way out when the stored save cannot be read."""

from jteam import words
from jteam.saves import backup, document, log
from jteam.widgets import controls
from jteam.widgets.export import download_stored, export
from jteam.widgets.html import Html, html
from jteam.widgets.play.screen import Screen, panel
from jteam.widgets.widget import FieldError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.saves.shapes import Record

_NAMES_SHOWN = 12


def contents(save: "Record") -> list[str]:
    lines = []
    for collection, noun in (("characters", "J Team character"), ("crew", "crew member")):
        names = [sheet["name"] for _, sheet in document.in_order(save[collection])]
        more = ", and more" if len(names) > _NAMES_SHOWN else ""
        listed = f": {', '.join(names[:_NAMES_SHOWN])}{more}" if names else ""
        lines.append(words.count(len(names), noun) + listed)
    fighters = words.count(len(save["fighters"]), "fighter")
    lines.append(f"{fighters} in {words.count(len(save['pairings']), 'pairing')}")
    return lines + [words.count(len(save["rulings"]), "switch", "switches") + " set"]


class Backup(Screen):
    title = "Backup"

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        self.state.clear()

    def do_export(self) -> None:
        export(self.context)

    def do_download_stored(self, which: str) -> None:
        download_stored(self.context, which)

    def do_set_aside(self) -> None:
        self.context.effects["set_aside"] = self.save
        self.context.draft.log("Set an unreadable save aside")
        self.context.tell("Starting afresh. The old save stays here to download.")

    def _read(self) -> "tuple[Record, list[Record]]":
        try:
            return backup.read(self.context.event.get("import") or {"problem": "empty"})
        except ValueError as error:
            raise FieldError(error.args[0], "import") from None

    def do_preview(self) -> None:
        self.state.clear()
        try:
            save, entries = self._read()
        except FieldError as error:
            self.state["refused"] = error.args[0]
            self.context.say(error.args[0])
            return
        lines = contents(save) + [words.count(len(entries), "log entry", "log entries")]
        self.state.update({f"line.{index}": line for index, line in enumerate(lines)})
        self.context.say(f"This backup holds {'; '.join(lines)}. Merge or replace?")

    def do_import(self, how: str) -> None:
        draft = self.context.draft
        save, entries = self._read()
        take = backup.merge if how == "merge" else backup.replace
        take(draft, save, entries, log.sound(self.context.event["log"]))
        draft.log("Import a backup", [f"By {how}. Now here:"] + contents(draft.save))
        self.do_cancel()
        self.context.tell("The backup is imported. Undo takes it back.")

    def do_cancel(self) -> None:
        self.state.clear()
        self.context.effects["forget_import"] = True

    def _preview(self) -> object:
        if "refused" in self.state:
            self.errors["import"] = self.state["refused"]
        lines = [text for field, text in sorted(self.state.items()) if field.startswith("line.")]
        if not lines:
            return None
        return [
            html(
                "<h3>This backup holds</h3><ul>{}</ul>",
                [html("<li>{}</li>", line) for line in lines],
            ),
            controls.row(
                controls.button("Merge", "import|merge", "primary", needs="import log"),
                controls.button("Replace", "import|replace", needs="import log"),
                controls.button("Cancel", "cancel", "quiet"),
            ),
            controls.hint(
                "Merge keeps all that is here and adds what is not; a sheet that differs is kept"
                " in both versions. Replace swaps everything here for the backup. Either can be"
                " undone."
            ),
        ]

    def _trouble(self) -> Html | None:
        store = self.context.store
        download = controls.button("Download the stored save", "download_stored|stored", "primary")
        if store.condition == "newer":
            advice = " Take the site’s update, or reload, to change it again."
            return panel(
                "Your save is read-only", html("<p>{}{}</p>", store.cause, advice), download
            )
        if store.condition == "unreadable":
            return panel(
                "The stored save cannot be read",
                html("<p>{} It has been left exactly as it is.</p>", store.cause),
                controls.row(
                    download, controls.button("Set it aside and start afresh", "set_aside")
                ),
            )
        if self.context.event.get("has_aside"):
            return panel(
                "An unreadable save was set aside",
                controls.button("Download it", "download_stored|aside"),
            )
        return None

    def body(self) -> object:
        preview = self._preview()
        if self.context.event.get("persistent"):
            safety = "This browser has agreed to keep the site’s storage."
        else:
            safety = (
                "A browser may erase a site’s storage; Safari does after a week without a visit."
            )
        export = panel(
            "Keep a copy",
            html("<ul>{}</ul>", [html("<li>{}</li>", line) for line in contents(self.save)]),
            controls.button("Export", "export", "primary", needs="log"),
            controls.hint(
                self.backup_status(), " The file holds all of this and the log. ", safety
            ),
        )
        restore = panel(
            "Import",
            html(
                '<div class="field wide"><label for="backup--file">Backup file</label>'
                '<input type="file" id="backup--file" data-import></div>'
                '<div class="field wide"><label for="backup--paste">Or paste its text</label>'
                '<textarea id="backup--paste" rows="3" spellcheck="false" data-import>'
                "</textarea></div>"
            ),
            controls.error(self, "import"),
            preview,
        )
        return [self._trouble(), export, restore]
