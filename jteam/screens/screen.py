"""What the play screens share: tabs, panels, long lists and imports."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import FieldError
from jteam.caching import cached
from jteam.hints import Sequence
from jteam.screens.context import IMPORT
from jteam.screens.widget import PlayWidget
from jteam.storage import play_screens

_GAME_TABS = ("party", "fight", "crew")
_CURRENT = html(' aria-current="page"')
FIRST_ROWS = 10


class Screen(PlayWidget):
    print_buttons: Sequence[tuple[str, str]] = ()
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

    def print_view(self, which: str) -> object:
        """The browser's own Print command asks for "as_is"."""
        raise NotImplementedError

    def do_print(self, which: str) -> None:
        self._paper = self.print_view(which)
        self.context.reply["print"] = which != "as_is"

    def _printing(self) -> object:
        """What goes on paper is drawn only by a print action, as it would slow every tap."""
        buttons = [
            controls.button(label, "print|" + which, "quiet") for which, label in self.print_buttons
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
