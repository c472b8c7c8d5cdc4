"""The base class of the screen on a player's phone, which shows only that player's sheet."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.merge import mergeable_parts, shared_link_contents
from jteam.play.data_types_for_both_games import ID
from jteam.screens import share_panel
from jteam.screens.layout import panel
from jteam.screens.screen import Screen
from jteam.storage import share_links
from jteam.typing_compat import Sequence


class PlayerPage(Screen):
    """The base class of a screen that asks a player who they are, then shows their sheet.

    The id of the sheet that the player chose is kept in `self.state["open"]`.
    """

    collection: mergeable_parts.Collection = "characters"
    """The part of the campaign that holds this game's sheets."""

    referee = ""
    """What this game calls its referee, such as "SG"."""

    referee_screen = ""
    """The screen that the referee opens when the player sends them a link."""

    what_is_sent = "The link carries your sheet and your rolls."
    fields = {"open": ID, "with_notes": share_panel.WITH_NOTES}
    print_buttons = (("filled", "Print the sheet"),)

    def sheet_panels(self) -> Html:
        """Draw the player's sheet, and the controls that they roll with."""
        raise NotImplementedError

    def last_roll_phrases(self) -> list[str]:
        """Describe the player's last roll, in phrases that are joined into a line for chat."""
        raise NotImplementedError

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        for name, value in query:
            if name == "who":
                self.state["open"] = value

    def _player_keys(self) -> list[str]:
        """Return the id of each sheet in this game that belongs to a player."""
        keys = []
        for sheet_path in shared_link_contents.players_sheets(self.campaign):
            collection, _, key = sheet_path.partition("/")
            if collection == self.collection:
                keys.append(key)
        return keys

    @property
    def key(self) -> str:
        """The id of the sheet to show, or "" if there are several and none has been chosen."""
        chosen = self.state.get("open", "")
        if chosen in self.campaign[self.collection]:
            return chosen
        players = self._player_keys()
        return players[0] if len(players) == 1 else ""

    def do_copy(self) -> None:
        self.context.reply["copy"] = words.sentences(self.last_roll_phrases()).replace("\n", " ")
        self.context.show_and_say("Copied, as one line for chat.")

    def do_be(self, key: str) -> None:
        """Switch to the character with the id `key`, and clear all the inputs on the screen."""
        self.state.clear()
        self.state["open"] = key

    def tabs(self) -> Html:
        """Draw no tabs, because they lead to the referee's screens, which a player does not use."""
        return NOTHING

    def heading(self, name: str, status: Content) -> Html:
        """Draw the character's name and status, and a button to send the sheet to the referee."""
        send = controls.fold(self, "sharing", "Send to the referee", style="btn apply")
        markup = '<div class="panel own"><div class="person"><h2><bdi>{}</bdi></h2>{}</div>{}</div>'
        return html(markup, name, send, [status, self._link_for_referee()])

    def _link_for_referee(self) -> Html:
        if not self.state.get("sharing"):
            self.forget("with_notes")
            return NOTHING
        sheet_path = f"{self.collection}/{self.key}"
        link = share_panel.for_sheet(self, sheet_path, self.referee_screen, share_links.for_referee)
        return join(controls.hint(self.what_is_sent), link)

    def _sheet_picker(self, title: str, keys: list[str]) -> Html:
        sheets = self.campaign[self.collection]
        buttons = [controls.button(sheets[key]["name"], "be|" + key) for key in keys]
        return panel(title, controls.row(buttons))

    def _no_sheet_yet(self) -> Html:
        paste = controls.link(self, "play/backup/", "paste it into Import")
        make = controls.link(self, f"play/{self.referee_screen}/", "make a character")
        return panel(
            "No character here yet",
            controls.hint(f"Open the link that your {self.referee} shared, or ", paste, "."),
            controls.hint("Or ", make, " yourself."),
        )

    def body(self) -> Html:
        if self.is_importing():
            return NOTHING
        shown = self.key
        others = [key for key in self._player_keys() if key != shown]
        if not others:
            return self.sheet_panels() if shown else self._no_sheet_yet()
        if not shown:
            return self._sheet_picker("Who are you playing?", others)
        return join(self.sheet_panels(), self._sheet_picker("Play someone else", others))
