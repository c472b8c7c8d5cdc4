"""What any game's sheets can do: be copied, deleted, shared, and sent to a campaign."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.hints import Callable, Mapping, TypeAlias
from jteam.play import campaign_commands
from jteam.play.common_records import ID, Named
from jteam.play.facts import Played
from jteam.play.records import Campaign, require
from jteam.screens import share_panel as share
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.storage import play_screens, share_links

Duplicates: TypeAlias = "Callable[[Campaign, str, str], Played]"  # from an id, with a seed


class SheetActions(PlayComponent):
    fields = {"elsewhere": ID, "with_notes": share.WITH_NOTES}

    def __init__(
        self,
        owner: PlayWidget,
        collection: str,
        sheets: Mapping[str, Named],
        duplicate: Duplicates,
        delete: Callable[[Campaign, str], Played],
    ) -> None:
        super().__init__(owner, "sheet_actions")
        self._collection, self._sheets = collection, sheets
        self._duplicate, self._delete = duplicate, delete

    def do_duplicate(self, key: str) -> None:
        self.context.tell(f"{self.do(self._duplicate, key, self.context.seed).label}: done.")

    def do_delete(self, key: str) -> None:
        self.context.tell(f"{self.do(self._delete, key).label}: done. Undo brings the sheet back.")

    def _other_campaigns(self) -> list[tuple[str, str]]:
        listed = self.context.index.listed()
        return [
            (key, summary["name"])
            for key, summary in listed
            if key != self.context.open_campaign.id
        ]

    def do_send(self, key: str, how: str) -> None:
        from jteam.storage import campaigns  # loaded on demand

        context, others, moves = self.context, self._other_campaigns(), how == "move"
        name, titles = require(self._sheets, key)["name"], dict(others)
        chosen = [other for other, _ in others if other == self.text("elsewhere")]
        where = (chosen + [other for other, _ in others] + [""])[0]
        target, subject = context.index.open(where, context.action), f"{self._collection}/{key}"
        campaigns.send_sheet(context.open_campaign, subject, target, context.action, moves)
        if moves:
            title = f"Move {name} to {titles[where]}"
            context.do(
                campaign_commands.replace_with(self._delete(self.campaign, key).campaign, title, [])
            )
        context.tell(f"{name} is {'now' if moves else 'also'} in {titles[where]}.")
        self.forget("sending")

    def _sending(self, key: str) -> Html:
        where = controls.select(self, "elsewhere", self._other_campaigns(), "To the campaign")
        move = controls.button("Move there", f"{self.route}send|{key}|move")
        copy = controls.button("Copy there", f"{self.route}send|{key}|copy")
        hint = controls.hint(
            "If you undo a move, the sheet comes back here and also stays in the other campaign."
        )
        return controls.unfolded(self, "sending", where, controls.row(move, copy), hint)

    def _sharing(self, key: str) -> Html:
        screen = play_screens.PLAYER_SCREENS[self._collection]
        return share.of_sheet(self, f"{self._collection}/{key}", screen, share_links.for_player)

    def sheet_footer(self, key: str, editor: RecordEditor, editing: object) -> object:
        """The notes and the buttons, then whichever of those is open."""
        elsewhere = len(self.context.index.ids()) > 1
        names = [("edit", "Edit"), ("sharing", "Share")] + [("sending", "Move")] * elsewhere
        folds = [controls.fold(self, name, label, key, "btn") for name, label in names]
        duplicate = controls.button("Duplicate", f"{self.route}duplicate|{key}")
        delete = controls.button("Delete", f"{self.route}delete|{key}", "danger")
        page = f"{self.context.root}play/{play_screens.PLAYER_SCREENS[self._collection]}/?who={key}"
        own = html('<a class="btn" href="{}">Player’s page</a>', page)
        if self.state.get("sharing") != key:
            self.forget("with_notes")
        return [
            controls.text_area(editor, "notes", 3),
            controls.row(folds, own, duplicate, delete),
            self.state.get("sharing") == key and self._sharing(key),
            elsewhere and self.state.get("sending") == key and self._sending(key),
            editing and controls.unfolded(self, "edit", editing),
        ]
