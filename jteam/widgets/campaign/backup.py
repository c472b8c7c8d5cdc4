"""Export, import, and the way out when the stored save cannot be read."""

from jteam import words
from jteam.hints import Sequence
from jteam.play.facts import Fact
from jteam.saves import backup, log
from jteam.widgets import controls
from jteam.widgets.campaign.export import download_stored, export
from jteam.widgets.html import Html, html
from jteam.widgets.screens.screen import Screen, panel

_INPUTS = html(
    '<div class="field wide"><label for="backup--file">Backup file</label>'
    '<input type="file" id="backup--file" data-import></div>'
    '<div class="field wide"><label for="backup--paste">Or paste its text</label>'
    '<textarea id="backup--paste" rows="3" spellcheck="false" data-import></textarea></div>'
)
_MERGE = "Merge keeps all that is here and adds what is not; a sheet that differs is kept twice."
_REPLACE = " Replace swaps everything here for the backup. Either can be undone."


def _list(lines: Sequence[str]) -> Html:
    return html("<ul>{}</ul>", [html("<li>{}</li>", line) for line in lines])


class Backup(Screen):
    title = "Backup"

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        self.state.clear()

    def do_export(self) -> None:
        export(self.context)

    def do_download_stored(self, which: str) -> None:
        download_stored(self.context, which)

    def do_set_aside(self) -> None:
        self.context.reply["set_aside"] = self.context.store.json(self.context.own)
        self.context.log(Fact("Set an unreadable save aside"))
        self.context.tell("Starting afresh. The old save stays here to download.")

    def do_preview(self) -> None:
        self.state.clear()
        self.reveal("unfolded-preview")
        try:
            campaign, entries = backup.read(self.context.event["file"])
        except ValueError as error:
            self.state["refused"] = error.args[0]
            self.context.say(error.args[0])
            return
        lines = backup.contents(campaign) + [words.count(len(entries), "log entry", "log entries")]
        self.state.update({f"line.{index}": line for index, line in enumerate(lines)})
        self.context.say(f"This backup holds {'; '.join(lines)}. Merge or replace?")

    def do_import(self, how: str) -> None:
        context, own_log = self.context, log.sound(self.context.event["log"])
        context.do(*backup.imported(context.own, own_log, context.event["file"], how == "merge"))
        self.do_cancel()
        context.tell("The backup is imported. Undo takes it back.")

    def do_cancel(self) -> None:
        self.state.clear()
        self.context.reply["forget_import"] = True

    def _preview(self) -> object:
        if "refused" in self.state:
            self.errors["import"] = self.state["refused"]
            return controls.error(self, "import")
        merge = controls.button("Merge", "import|merge", "primary", needs="file log")
        replace = controls.button("Replace", "import|replace", needs="file log")
        lines = _list([line for _, line in sorted(self.state.items())])
        heading = html("<h3>This backup holds</h3>")
        cancel = controls.button("Cancel", "cancel", "quiet")
        buttons = controls.row(merge, replace, cancel)
        return [heading, lines, buttons, controls.hint(_MERGE, _REPLACE)]

    def _trouble(self) -> object:
        store = self.context.store
        download = controls.button("Download the stored save", "download_stored|stored", "primary")
        if store.condition == "newer":
            advice = store.cause + " Take the site’s update, or reload, to change it again."
            return panel("Your save is read-only", html("<p>{}</p>", advice), download)
        if store.condition == "unreadable":
            cause = html("<p>{} It has been left exactly as it is.</p>", store.cause)
            afresh = controls.button("Set it aside and start afresh", "set_aside")
            return panel("The stored save cannot be read", cause, controls.row(download, afresh))
        aside = controls.button("Download it", "download_stored|aside")
        has_aside = self.context.event.get("has_aside")
        return has_aside and panel("An unreadable save was set aside", aside)

    def body(self) -> object:
        safety = "A browser may erase a site’s storage; Safari does after a week without a visit."
        if self.context.event.get("persistent"):
            safety = "This browser has agreed to keep the site’s storage."
        button = controls.button("Export", "export", "primary", needs="log")
        status = [self.backup_status(), " The file holds all of this and the log. ", safety]
        holds = _list(backup.contents(self.context.own))
        export = panel("Keep a copy", holds, button, controls.hint(status))
        preview = bool(self.state) and controls.unfolded(self, "preview", self._preview())
        return [self._trouble(), export, panel("Import", _INPUTS, preview)]
