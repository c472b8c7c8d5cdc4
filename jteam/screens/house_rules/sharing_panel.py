"""Passing one game's house rules on: by link, by file, to another campaign, or to a fork."""

from jteam.book import controls
from jteam.book.html import Html
from jteam.play import house_rules
from jteam.play.common_records import ID, Game
from jteam.play.house_records import GAME
from jteam.screens import share_panel as share
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.storage import house_rule_files
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.share_links import LinkDocument


class Passing(PlayComponent):
    fields = {"elsewhere": ID}

    def __init__(self, owner: PlayWidget, game: Game) -> None:
        super().__init__(owner, "passing")
        self._game, listed = game, self.context.index.listed()
        self._others = [
            (key, summary["name"])
            for key, summary in listed
            if key != self.context.open_campaign.id
        ]

    def _json(self) -> str:
        return house_rule_files.as_json(self.context.stored_campaign, self._game)

    def do_download(self) -> None:
        name = f"jteam-{self._game}-house-rules.json"
        self.context.reply["download"] = {
            "name": name,
            "type": "application/json",
            "text": self._json(),
        }
        self.context.tell(f"The browser was asked to download {name}. Import it on Campaigns.")

    def do_markdown(self) -> None:
        text = house_rule_files.as_markdown(self.context.stored_campaign, self._game)
        if not text:
            raise ValueError("There is nothing to copy yet.")
        self.context.reply["copy"] = text
        self.context.tell("Copied as Markdown. Paste each block beside its rule in your fork.")

    def _target(self) -> OpenCampaign:
        keys, chosen = [key for key, _ in self._others], self.text("elsewhere")
        if chosen not in keys:
            chosen = keys[0] if keys else ""
        return self.context.index.open(chosen, self.context.action)

    def do_send(self) -> None:
        from jteam.storage import campaigns  # loaded on demand

        context, target = self.context, self._target()
        changed = campaigns.send_rules(context.open_campaign, self._game, target, context.action)
        told = "has them now, and its Undo takes them back" if changed else "has them all"
        context.tell(f"{context.index.title(target)} {told}.")
        self.forget("sending")

    def _changes(self) -> list[str]:
        try:
            taken = house_rules.take(
                self._target().campaign, self.context.stored_campaign, self._game
            )
        except ValueError as error:
            return [error.args[0]]
        return taken.facts[0].lines or ["That campaign already has all these house rules."]

    def _sending(self) -> Html:
        where = controls.select(self, "elsewhere", self._others, "To the campaign")
        send = controls.button("Copy them there", self.route + "send", "primary")
        return controls.unfolded(self, "sending", where, controls.bullets(self._changes()), send)

    def form(self) -> object:
        buttons = [
            controls.fold(self, "sharing", "Share", style="btn"),
            controls.button("Save as a file", self.route + "download"),
            self._others
            and controls.fold(self, "sending", "Copy to another campaign", style="btn"),
            controls.button("Copy as Markdown for a fork", self.route + "markdown"),
        ]
        title, text = (
            f"House rules for {GAME.title(self._game)}",
            self.state.get("sharing") and self._json(),
        )
        file = controls.link(self, "play/backup/", "Import a file")
        return [
            controls.row(buttons),
            text and share.offer(self, title, self.name, LinkDocument(text)),
            bool(self._others and self.state.get("sending")) and self._sending(),
            controls.hint("Gear stays with its sheet. ", file, " on Campaigns."),
        ]
