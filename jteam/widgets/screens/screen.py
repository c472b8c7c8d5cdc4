"""What the play screens share: tabs, panels, long lists, and the state of the backup."""

from jteam import words
from jteam.hints import Callable, Sequence
from jteam.widgets import controls
from jteam.widgets.campaign.bar import DAY
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget

_TABS = ("party", "fight", "crew", "log", "backup")
_CURRENT = html(' aria-current="page"')
FIRST_ROWS = 10


def panel(title: object, *parts: object) -> Html:
    return html('<div class="panel"><h2>{}</h2>{}</div>', title, parts)


def folded_panel(widget: Widget, name: str, title: str, content: Callable[[], object]) -> Html:
    """A panel whose `content` is drawn only while it is open."""
    opened = bool(widget.state.get(name)) and controls.unfolded(widget, name, content())
    return panel(controls.fold(widget, name, title), opened)


def table_aid(text: str) -> Html:
    return html('<p class="hint"><b class="aid">Table aid</b> {}</p>', text)


def people(rows: Sequence[object]) -> Html:
    return html('<ul class="people">{}</ul>', rows)


class Screen(Widget):
    def body(self) -> object:
        raise NotImplementedError

    def foot(self) -> object:
        return None

    def first_rows(self, keys: list[str]) -> tuple[list[str], object]:
        """The rows of a long list to draw (the newest among them), and a button for the rest."""
        if len(keys) <= FIRST_ROWS:
            return keys, None
        if self.state.get("all"):
            return keys, controls.fold(self, "all", "Show fewer")
        always = (self.state.get("open"), keys[-1])
        shown = [key for n, key in enumerate(keys) if n < FIRST_ROWS - 1 or key in always]
        return shown, controls.fold(self, "all", f"Show all {len(keys)}")

    def row(self, key: str, name: object, summary: object, beside: object, below: object) -> Html:
        label = html("<b><bdi>{}</bdi></b> <small>{}</small>", name, summary)
        parts = (self.element_id(key), controls.fold(self, "open", label, key), beside, below)
        return html('<li id="{}"><div class="person">{}{}</div>{}</li>', *parts)

    def import_offer(self) -> Html | None:
        if self.campaign["characters"] or self.campaign["crew"]:
            return None
        offer = controls.link(self, "play/backup/", "Import a backup")
        return controls.hint("Played before, here or on another device? ", offer, ".")

    def backup_status(self) -> str:
        backup, last = self.context.event.get("backup", {}), "No backup yet"
        if "at" in backup:
            days = max(0, self.context.event["now"] - backup["at"]) // DAY
            ago = f" ({words.count(days, 'day')} ago)" if days else ""
            last = f"Last backup: {backup.get('when', '')}{ago}"
        unsaved = backup.get("changes", 0)
        return f"{last}, with {words.count(unsaved, 'change')} to lose." if unsaved else last + "."

    def view(self) -> Html:
        root, back_up = self.context.root, controls.link(self, "play/backup/", "Back up")
        markup = '<a href="{}play/{}/"{}>{}</a>'
        tabs = [html(markup, root, t, t == self.name and _CURRENT, words.capital(t)) for t in _TABS]
        status = self.name != "backup" and controls.hint(self.backup_status(), " ", back_up)
        markup = '<nav class="tabs" aria-label="Play screens">{}</nav>'
        markup += '<div class="panels">{}</div>{}'
        return html(markup, tabs, self.body(), [status, self.foot(), controls.error(self)])
