"""The base class of the play screens, such as Party, Fight and Log."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join, wrap
from jteam.book.widget import field_of
from jteam.screens import screen_tabs
from jteam.screens.campaign_access_for_widgets import PENDING_IMPORT
from jteam.screens.widget_base_classes import PlayWidget
from jteam.storage import play_screen_names
from jteam.typing_compat import Sequence

_ROWS_BEFORE_FOLDING = 10


class Screen(PlayWidget):
    """The base class of a full-page play screen, such as Party, with tabs above its `body`.

    It also handles printing, and importing a shared link.
    """

    print_buttons: Sequence[tuple[str, str]] = ()
    """For each print button, the value that it passes to `print_view`, and its label."""

    _to_print = NOTHING
    _refused_field = ""

    def body(self) -> Html:
        """Draw the screen's main content, which goes beneath the tabs."""
        raise NotImplementedError

    def print_view(self, which: str) -> Html:
        """Draw the printable version of this screen.

        `which` is the value of the print button that was tapped, or "as_is" for the browser's own
        Print command.
        """
        raise NotImplementedError

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        self.forget("packed")  # the shell no longer holds a backup that an earlier page made
        if not self.state.get("name"):
            self.forget("adding")  # the form for a new sheet stays open only if it has been begun

    def refuse(self, error: ValueError) -> None:
        super().refuse(error)
        self._refused_field = field_of(error)

    def do_print(self, which: str) -> None:
        """Draw the printable version of this screen, and ask the browser to print it.

        `which` says what to print, and is passed to `print_view`.
        """
        self._to_print = self.print_view(which)  # too slow to draw before it is wanted
        # "as_is" comes from the browser's own Print command, so the browser is already printing.
        self.context.reply["print"] = which != "as_is"

    def incoming(self) -> PlayWidget:
        """Return the component that previews and imports a backup or a shared link."""
        # It is in another bundle, which the shell loads before it sends an `incoming/` action.
        from jteam.screens.importing.import_panel import ImportPanel

        return ImportPanel(self)

    def is_importing(self) -> bool:
        return PENDING_IMPORT in self.context.memory

    def import_preview(self) -> Html:
        return self.incoming().view() if self.is_importing() else NOTHING

    def campaigns_at_other_paths(self) -> list[tuple[str, list[str]]]:
        """Find campaigns that this browser saved for the same site at a different URL path.

        Return a list of (path, campaign names). Campaigns that are also saved at the present path
        are left out.
        """
        index = self.context.index.storage.index
        found = []
        for other in self.context.event.get("other_paths", []):
            campaigns = other["campaigns"].items()
            names = [name for key, name in campaigns if not index.get("about/" + key)]
            if names:
                found.append((other["path"], sorted(names)))
        return found

    def import_offer(self) -> Html:
        """Draw a link that suggests importing a backup, if the campaign has no characters yet."""
        if self.campaign["characters"] or self.campaign["crew"]:
            return NOTHING
        label = "Import a backup"
        if self.campaigns_at_other_paths():
            reason = "This browser has campaigns from another address of this site. "
            label = "Bring them across"
        elif self.context.event.get("safari") == "installed":
            reason = "This app has its own storage, apart from Safari’s. "
        else:
            reason = "Played before, here or on another device? "
        return controls.hint(reason, controls.link(self, "play/backup/", label), ".")

    def first_rows(self, keys: list[str], selected: str = "") -> tuple[list[str], Html]:
        """Shorten a long list of rows, and return (ids of the rows to draw, button).

        The button is "Show all" or "Show fewer", and is empty HTML if the list is short anyway. A
        shortened list always includes the row that is open, the `selected` row and the newest row.
        """
        if len(keys) <= _ROWS_BEFORE_FOLDING:
            return keys, NOTHING
        if self.state.get("all"):
            return keys, controls.fold(self, "all", "Show fewer")
        wanted = keys[: _ROWS_BEFORE_FOLDING - 1] + [self.state.get("open", ""), selected, keys[-1]]
        shown = [key for key in keys if key in wanted]
        return shown, controls.fold(self, "all", f"Show all {len(keys)}")

    def tabs(self) -> Html:
        return screen_tabs.tabs(self.context, self.name)

    def panels(self) -> Html:
        """Draw everything between the tabs and the links at the bottom of the screen."""
        return wrap("{}{}", self.import_preview(), self.body())

    def _house_rules_link(self) -> Html:
        if self.name not in screen_tabs.GAME_SCREENS:
            return NOTHING
        page = f"play/{play_screen_names.GAMES[self.name]}-house/"
        return html('<p class="further-links">{}</p>', controls.link(self, page, "Our house rules"))

    def _print_section(self) -> Html:
        if not self.print_buttons:
            return NOTHING
        buttons = [
            controls.button(label, "print|" + which, "quiet") for which, label in self.print_buttons
        ]
        printed = html(
            '<div class="print-only" data-print-action="print|as_is">{}</div>', self._to_print
        )
        return join(controls.row(buttons), printed)

    def _unplaced_error(self, panels: Html) -> Html:
        """Draw any error message that would otherwise go unseen.

        An error about the whole screen is always drawn here. An error about one field is drawn here
        only if `panels` does not already show it.
        """
        field = self._refused_field
        if field and controls.error_mark(field) not in panels.text:
            self.errors[""] = self.errors[field]
        return controls.error(self)

    def view(self) -> Html:
        panels = self.panels()
        footer = [self._house_rules_link(), self._print_section(), self._unplaced_error(panels)]
        return wrap('{}<div class="panels">{}</div>{}', self.tabs(), panels, footer)
