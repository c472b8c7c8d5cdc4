"""Every roll and change, newest first."""

from jteam import limits, words
from jteam.hints import Sequence
from jteam.saves import log
from jteam.widgets import controls
from jteam.widgets.html import html
from jteam.widgets.screens.screen import Screen, panel

_KEPT = f"The log keeps the newest {limits.LOG_ENTRIES:,} entries."


class Log(Screen):
    """The browser sends one page of entries, starting `skip` from the newest."""

    title = "Log"

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        if self.state.get("skip", "0") != "0":
            self.do_page("0")

    def do_page(self, skip: str) -> None:
        self.state["skip"] = skip
        self.context.reply["redraw"] = True

    def do_copy(self) -> None:
        entries = log.sound(self.context.event["log"])
        self.context.reply["copy"] = log.markdown(entries)
        self.context.tell(f"Copied {words.count(len(entries), 'entry', 'entries')}, oldest first.")

    def body(self) -> object:
        page, items = self.context.event.get("log_page"), []
        if not page or not page["length"]:
            empty = controls.hint("Rolls and changes appear here. ", _KEPT)
            return panel("Nothing yet", empty, self.import_offer())
        for entry in reversed(log.sound(page["entries"])):
            title = html("{} <small>{}</small>", entry["title"], entry["when"])
            lines = [html("<p>{}</p>", line) for line in entry["lines"]]
            items.append(html('<li><p class="report-title">{}</p>{}</li>', title, lines))
        skip, length, size = page["skip"], page["length"], page["size"]
        newer = skip > 0 and controls.button("Newer", f"page|{max(0, skip - size)}")
        older = skip + size < length and controls.button("Older", f"page|{skip + size}")
        markup = '<ol class="reports">{}</ol>'
        return panel(
            f"Entries {skip + 1:,}–{min(length, skip + size):,} of {length:,}",
            controls.button("Copy as Markdown", "copy", needs="log"),
            controls.hint("Newest first. ", _KEPT),
            [html(markup, items), controls.row(newer, older)],
        )
