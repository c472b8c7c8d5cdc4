"""Sharing one game's house rules: by link, by file, with another campaign, or as Markdown."""

from jteam.book import controls
from jteam.book.html import Html, join
from jteam.play import house_rules
from jteam.play.data_types_for_both_games import ID, Game
from jteam.play.house_rule_data_types import GAME
from jteam.screens import destination_campaign_dropdown, share_panel
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.storage import house_rule_export
from jteam.storage.share_links import LinkDocument


class SharingPanel(PlayComponent):
    """The buttons under "Share these house rules", and the forms that they open."""

    fields = {destination_campaign_dropdown.FIELD: ID}

    def __init__(self, owner: PlayWidget, game: Game) -> None:
        super().__init__(owner, "sharing_panel")
        self._game = game

    def _as_json(self) -> str:
        return house_rule_export.as_json(self.context.stored_campaign, self._game)

    def do_download(self) -> None:
        name = f"jteam-{self._game}-house-rules.json"
        self.context.reply["download"] = {
            "name": name,
            "type": "application/json",
            "text": self._as_json(),
        }
        self.context.show_and_say(
            f"The browser was asked to download {name}. Import it on Campaigns."
        )

    def do_markdown(self) -> None:
        """Copy this game's house rules to the clipboard, as Markdown for a fork of this site."""
        text = house_rule_export.as_markdown(self.context.stored_campaign, self._game)
        if not text:
            raise ValueError("There is nothing to copy yet.")
        self.context.reply["copy"] = text
        self.context.show_and_say(
            "Copied as Markdown. Paste each block beside its rule in your fork."
        )

    def do_send(self) -> None:
        """Copy this game's house rules to the campaign chosen in the drop-down list."""
        # This brings in all the code for merging, which would slow the start of the screen.
        from jteam.storage import campaigns

        context = self.context
        target = destination_campaign_dropdown.picked(self)
        changed = campaigns.send_rules(context.open_campaign, self._game, target, context.action)
        title = context.index.title(target)
        if changed:
            context.show_and_say(f"{title} has them now, and its Undo takes them back.")
        else:
            context.show_and_say(f"{title} has them all.")
        self.forget("sending")

    def _changes_in_target(self) -> list[str]:
        """Return lines that say what copying the house rules to another campaign would change.

        That campaign is the one chosen in the drop-down list. If the rules cannot be copied there,
        the only line is the error message.
        """
        try:
            target = destination_campaign_dropdown.picked(self).campaign
            played = house_rules.take(target, self.context.stored_campaign, self._game)
        except ValueError as error:
            return [error.args[0]]
        return played.facts[0].lines or ["That campaign already has all these house rules."]

    def _send_form(self) -> Html:
        return controls.unfolded(
            self,
            "sending",
            destination_campaign_dropdown.select(self),
            controls.bullets(self._changes_in_target()),
            controls.button("Copy them there", self.route + "send", "primary"),
        )

    def _link(self) -> Html:
        title = f"House rules for {GAME.title(self._game)}"
        return share_panel.for_document(self, title, self.name, LinkDocument(self._as_json()))

    def view(self) -> Html:
        can_send = bool(destination_campaign_dropdown.other_campaigns(self))
        buttons = [
            controls.fold(self, "sharing", "Share", style="btn"),
            controls.button("Save as a file", self.route + "download"),
        ]
        if can_send:
            buttons.append(controls.fold(self, "sending", "Copy to another campaign", style="btn"))
        buttons.append(controls.button("Copy as Markdown for a fork", self.route + "markdown"))
        parts = [controls.row(buttons)]
        if self.state.get("sharing"):
            parts.append(self._link())
        if can_send and self.state.get("sending"):
            parts.append(self._send_form())
        import_link = controls.link(self, "play/backup/", "Import a file")
        return join(
            parts, controls.hint("Gear stays with its sheet. ", import_link, " on Campaigns.")
        )
