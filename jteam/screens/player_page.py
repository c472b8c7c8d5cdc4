"""A player's own page: one sheet, and nothing of the referee's."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.hints import Sequence
from jteam.merge import link_contents, merge_units
from jteam.play.common_records import ID
from jteam.screens import share_panel as share
from jteam.screens.layout import panel
from jteam.screens.screen import Screen
from jteam.storage import share_links


class PlayerPage(Screen):
    """`open` is whose page it is. `referee_screen` is the referee's screen for its `collection`."""

    collection: merge_units.Collection = "characters"
    referee_screen, referee = "", ""
    what_is_sent = "The link carries your sheet and your rolls."
    fields = {"open": ID, "with_notes": share.WITH_NOTES}
    print_buttons = (("filled", "Print the sheet"),)

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        for name, key in query:
            if name == "who":
                self.state["open"] = key

    def _players(self) -> list[str]:
        named = [subject.partition("/") for subject in link_contents.players_sheets(self.campaign)]
        return [key for kind, _, key in named if kind == self.collection]

    @property
    def key(self) -> str:
        """The id of its sheet, or "" until that is known. A lone player need not be asked."""
        chosen = self.state.get("open", "")
        if chosen in self.campaign[self.collection]:
            return chosen
        players = self._players()
        return players[0] if len(players) == 1 else ""

    def _others(self) -> list[str]:
        own = self.key
        return [key for key in self._players() if key != own]

    def last_roll_phrases(self) -> list[str]:
        """The last roll, as phrases."""
        raise NotImplementedError

    def sheet_panels(self) -> object:
        raise NotImplementedError

    def do_copy(self) -> None:
        self.context.reply["copy"] = words.sentences(self.last_roll_phrases()).replace("\n", " ")
        self.context.tell("Copied, as one line for chat.")

    def do_be(self, key: str) -> None:
        self.state.clear()
        self.state["open"] = key

    def tabs(self) -> object:
        return None

    def heading(self, name: str, state: object) -> Html:
        send = controls.fold(self, "sharing", "Send to the referee", style="btn apply")
        subject = f"{self.collection}/{self.key}"
        if not self.state.get("sharing"):
            self.forget("with_notes")
        offer = bool(self.state.get("sharing")) and [
            controls.hint(self.what_is_sent),
            share.of_sheet(self, subject, self.referee_screen, share_links.for_referee),
        ]
        markup = '<div class="panel own"><div class="person"><h2><bdi>{}</bdi></h2>{}</div>{}</div>'
        return html(markup, name, send, [state, offer])

    def _choosing(self, title: str) -> Html:
        sheets = self.campaign[self.collection]
        buttons = [controls.button(sheets[key]["name"], "be|" + key) for key in self._others()]
        return panel(title, controls.row(buttons))

    def _nobody(self) -> Html:
        paste = controls.link(self, "play/backup/", "paste it into Import")
        make = controls.link(self, f"play/{self.referee_screen}/", "make a character")
        advice = controls.hint(f"Open the link that your {self.referee} shared, or ", paste, ".")
        return panel("No character here yet", advice, controls.hint("Or ", make, " yourself."))

    def body(self) -> object:
        others = self._others()
        if self.is_importing():
            return None
        if not self.key:
            return self._choosing("Who are you playing?") if others else self._nobody()
        return [self.sheet_panels(), others and self._choosing("Play someone else")]
