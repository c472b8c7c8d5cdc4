"""Every roll and change, newest first."""

from jteam import limits, words
from jteam.saves import log
from jteam.widgets import controls
from jteam.widgets.html import html
from jteam.widgets.play.screen import Screen, panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Log(Screen):
    """The browser sends one page of entries, starting `skip` from the newest."""

    title = "Log"

    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        if self.state.get("skip", "0") != "0":
            self.do_page("0")

    def do_page(self, skip: str) -> None:
        self.state["skip"] = skip
        self.context.effects["redraw"] = True

    def do_copy(self) -> None:
        entries = log.sound(self.context.event["log"])
        self.context.effects["copy"] = log.markdown(entries)
        self.context.tell(f"Copied {words.count(len(entries), 'entry', 'entries')}, oldest first.")

    def body(self) -> object:
        page = self.context.event.get(
            "log_page", {"entries": [], "length": 0, "skip": 0, "size": 0}
        )
        skip, length, size = page["skip"], page["length"], page["size"]
        kept = f"The log keeps the newest {limits.LOG_ENTRIES:,} entries."
        if not length:
            return panel(
                "Nothing yet",
                controls.hint("Rolls and changes appear here. ", kept),
                self.import_offer(),
            )
        items = [
            html(
                '<li><p class="told-title">{} <small>{}</small></p>{}</li>',
                entry["title"],
                entry["when"],
                [html("<p>{}</p>", line) for line in entry["lines"]],
            )
            for entry in reversed(log.sound(page["entries"]))
        ]
        return panel(
            f"Entries {skip + 1:,}–{min(length, skip + size):,} of {length:,}",
            controls.button("Copy as Markdown", "copy", needs="log"),
            controls.hint("Newest first. ", kept),
            html('<ol class="told">{}</ol>', items),
            controls.row(
                skip > 0 and controls.button("Newer", f"page|{max(0, skip - size)}"),
                skip + size < length and controls.button("Older", f"page|{skip + size}"),
            ),
        )
