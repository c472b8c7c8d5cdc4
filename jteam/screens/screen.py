"""What the play screens share: tabs, panels, long lists and imports."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import FieldError
from jteam.caching import cached
from jteam.hints import Callable, Sequence
from jteam.play import house_lookup
from jteam.screens import reports
from jteam.screens.context import IMPORT
from jteam.screens.widget import PlayWidget
from jteam.storage import play_screens

_GAME_TABS = ("party", "fight", "crew")
_CURRENT = html(' aria-current="page"')
FIRST_ROWS = 10


def panel(title: object, *parts: object) -> Html:
    return html('<div class="panel"><h2>{}</h2>{}</div>', title, parts)


def folded_panel(widget: PlayWidget, name: str, title: str, content: Callable[[], object]) -> Html:
    """A panel whose `content` is drawn only while it is open."""
    opened = bool(widget.state.get(name)) and controls.unfolded(widget, name, content())
    return panel(controls.fold(widget, name, title), opened)


def bare_panel(title: str, *parts: object) -> Html:
    """A panel whose title only a screen reader needs."""
    return html('<div class="panel"><h2 class="unseen">{}</h2>{}</div>', title, parts)


def columns(first: object, second: object, rest: object) -> Html:
    """Three parts in turn. Where there is room, the second stands beside the others."""
    markup = '<div class="columns"><div>{}</div><div>{}</div><div>{}</div></div>'
    return html(markup, first, second, rest)


def arena(*parts: object) -> Html:
    """Parts that fill the window at least, so that a `dock` among them is at its foot."""
    return html('<div class="arena">{}</div>', parts)


def dock(*parts: object) -> Html:
    """What stays at the foot of the window, under the thumb."""
    return html('<div class="dock">{}</div>', parts)


def ways_to_roll(advice: str) -> Html:
    """Goes above buttons that each make a roll, in whichever way this table rolls."""
    markup = '<p class="ways"><span>{}</span>'
    markup += '<button type="button" class="btn quiet" data-prefer="real">Use real dice</button>'
    markup += '<button type="button" class="btn quiet" data-prefer="screen">Roll on screen</button>'
    markup += "</p>"
    return html(markup, advice)


def says(widget: PlayWidget, *topics: str) -> list[Html]:
    """The table's answers to these gaps and rulings, as they stand."""
    return reports.table_says(house_lookup.table_answers(widget.campaign, *topics))


def table_aid(text: str) -> Html:
    return html('<p class="hint"><b class="aid">Table aid</b> {}</p>', text)


def people(rows: Sequence[object]) -> Html:
    return html('<ul class="people">{}</ul>', rows)


class Screen(PlayWidget):
    prints: Sequence[tuple[str, str]] = ()
    """Each button that prints: what it asks `on_paper` for, and its label."""
    _paper: object = None
    _refused_at = ""

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        """A backup that was packed for an earlier page is not held any more."""
        self.forget("packed")
        if not self.state.get("name"):
            self.forget("adding")

    def refuse(self, error: ValueError) -> None:
        super().refuse(error)
        if isinstance(error, FieldError):
            self._refused_at = error.args[1]

    def _refusal(self, panels: Html) -> Html | None:
        """A refusal that belongs to no field, or to a field that is not among the `panels`."""
        field = self._refused_at
        if field and controls.error_mark(field) not in panels.text:
            self.errors[""] = self.errors[field]
        return controls.error(self)

    def incoming(self) -> PlayWidget:
        from jteam.screens.importing.incoming import Incoming  # loaded on demand

        return Incoming(self)

    def is_importing(self) -> bool:
        return IMPORT in self.context.memory

    def import_preview(self) -> Html | None:
        return self.incoming().view() if self.is_importing() else None

    def body(self) -> object:
        raise NotImplementedError

    def panels(self) -> object:
        return [self.import_preview(), self.body()]

    def on_paper(self, which: str) -> object:
        """The browser's own Print command asks for "as_is"."""
        raise NotImplementedError

    def do_print(self, which: str) -> None:
        self._paper = self.on_paper(which)
        self.context.reply["print"] = which != "as_is"

    def _printing(self) -> object:
        """What goes on paper is drawn only by a print action, as it would slow every tap."""
        buttons = [
            controls.button(label, "print|" + which, "quiet") for which, label in self.prints
        ]
        paper = html('<div class="print-only" data-fill="print|as_is">{}</div>', self._paper)
        return buttons and [controls.row(buttons), paper]

    def first_rows(self, keys: list[str]) -> tuple[list[str], object]:
        """The rows of a long list to draw (the newest among them), and a button for the rest."""
        if len(keys) <= FIRST_ROWS:
            return keys, None
        if self.state.get("all"):
            return keys, controls.fold(self, "all", "Show fewer")
        always = (self.state.get("open"), keys[-1])
        shown = [key for n, key in enumerate(keys) if n < FIRST_ROWS - 1 or key in always]
        return shown, controls.fold(self, "all", f"Show all {len(keys)}")

    def campaigns_at_other_paths(self) -> list[tuple[str, list[str]]]:
        """Return each other path on this origin, and the names of campaigns that only it has."""
        index, found = self.context.index.storage.index, []
        for other in self.context.event.get("other_paths", []):
            names = [
                name for key, name in other["campaigns"].items() if not index.get("about/" + key)
            ]
            if names:
                found.append((other["path"], sorted(names)))
        return found

    def import_offer(self) -> Html | None:
        if self.campaign["characters"] or self.campaign["crew"]:
            return None
        offer = controls.link(self, "play/backup/", "Import a backup")
        if self.campaigns_at_other_paths():
            bring = controls.link(self, "play/backup/", "Bring them across")
            return controls.hint(
                "This browser has campaigns from another address of this site. ", bring, "."
            )
        if self.context.event.get("safari") == "installed":
            return controls.hint("This app has its own storage, apart from Safari’s. ", offer, ".")
        return controls.hint("Played before, here or on another device? ", offer, ".")

    def tabs(self) -> object:
        context, used = self.context, play_screens.used_by(self.campaign) or _GAME_TABS
        games = tuple([tab for tab in _GAME_TABS if tab in used or tab == self.name])
        current = "campaigns" if self.name in play_screens.CAMPAIGNS_SCREENS else self.name
        return _tabs(context.root, current, games, context.index.title(context.open_campaign))

    def view(self) -> Html:
        page = self.name in _GAME_TABS and f"play/{play_screens.GAMES[self.name]}-house/"
        ours = page and html(
            '<p class="onward">{}</p>', controls.link(self, page, "Our house rules")
        )
        panels = html('<div class="panels">{}</div>', self.panels())
        foot = [ours, self._printing(), self._refusal(panels)]
        return html("{}{}{}", self.tabs(), panels, foot)


@cached
def _tabs(root: str, screen: str, games: tuple[str, ...], campaign: str) -> Html:
    labels: list[tuple[str, object]] = [(t, words.capital(t)) for t in games + ("log",)]
    labels.append(("campaigns", html("Campaigns <small><bdi>{}</bdi></small>", campaign)))
    markup = '<a class="to-{1}" href="{0}play/{1}/"{2}>{3}</a>'
    tabs = [html(markup, root, tab, tab == screen and _CURRENT, label) for tab, label in labels]
    return html('<nav class="tabs" aria-label="Play screens">{}</nav>', tabs)
