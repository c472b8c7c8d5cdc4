"""The buttons under a sheet in either game, which share, move, duplicate and delete it."""

from jteam.book import controls
from jteam.book.html import Content, Html, html, join
from jteam.play import campaign_commands
from jteam.play.data_types_for_both_games import ID, Named
from jteam.play.facts import Played
from jteam.play.records import Campaign, require
from jteam.screens import destination_campaign_dropdown, share_panel
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.storage import play_screen_names, share_links
from jteam.typing_compat import Callable, Mapping

_UNDOING_A_MOVE = (
    "If you undo a move, the sheet comes back here and also stays in the other campaign."
)


class SheetActions(PlayComponent):
    """The buttons that share, move, duplicate and delete any of one game's character sheets.

    Args:
        collection: The campaign's key for these sheets, such as "crew".
        sheets: The sheets, by id.
        duplicate: Copies a sheet, as `duplicate(campaign, sheet_id, seed_for_new_id)`.
        delete: Deletes a sheet, as `delete(campaign, sheet_id)`.
    """

    fields = {destination_campaign_dropdown.FIELD: ID, "with_notes": share_panel.WITH_NOTES}

    def __init__(
        self,
        owner: PlayWidget,
        collection: str,
        sheets: Mapping[str, Named],
        duplicate: Callable[[Campaign, str, str], Played],
        delete: Callable[[Campaign, str], Played],
    ) -> None:
        super().__init__(owner, "sheet_actions")
        self._collection = collection
        self._player_screen = play_screen_names.PLAYER_SCREENS[collection]
        self._sheets = sheets
        self._duplicate = duplicate
        self._delete = delete

    def do_duplicate(self, key: str) -> None:
        played = self.do(self._duplicate, key, self.context.seed)
        self.context.show_and_say(f"{played.label}: done.")

    def do_delete(self, key: str) -> None:
        played = self.do(self._delete, key)
        self.context.show_and_say(f"{played.label}: done. Undo brings the sheet back.")

    def do_send(self, key: str, how: str) -> None:
        """Move or copy the character sheet `key` to the campaign chosen in the drop-down list.

        `how` is "move" or "copy".
        """
        # This brings in all the code for merging, which would slow the start of every screen.
        from jteam.storage import campaigns

        context = self.context
        name = require(self._sheets, key)["name"]
        target = destination_campaign_dropdown.picked(self)
        target_name = context.index.title(target)
        sheet_path = f"{self._collection}/{key}"
        is_move = how == "move"
        campaigns.send_sheet(context.open_campaign, sheet_path, target, context.action, is_move)
        if is_move:
            without_sheet = self._delete(self.campaign, key).campaign
            title = f"Move {name} to {target_name}"
            context.do(campaign_commands.replace_with(without_sheet, title, []))
            context.show_and_say(f"{name} is now in {target_name}.")
        else:
            context.show_and_say(f"{name} is also in {target_name}.")
        self.forget("sending")

    def _send_form(self, key: str) -> Html:
        buttons = controls.row(
            controls.button("Move there", f"{self.route}send|{key}|move"),
            controls.button("Copy there", f"{self.route}send|{key}|copy"),
        )
        hint = controls.hint(_UNDOING_A_MOVE)
        return controls.unfolded(
            self, "sending", destination_campaign_dropdown.select(self), buttons, hint
        )

    def _link_for_player(self, key: str) -> Html:
        sheet_path = f"{self._collection}/{key}"
        return share_panel.for_sheet(self, sheet_path, self._player_screen, share_links.for_player)

    def _buttons(self, key: str, can_send: bool) -> Html:
        folds = [("edit", "Edit"), ("sharing", "Share")]
        if can_send:
            folds.append(("sending", "Move"))
        player_page = f"{self.context.root}play/{self._player_screen}/?who={key}"
        return controls.row(
            [controls.fold(self, name, label, key, "btn") for name, label in folds],
            html('<a class="btn" href="{}">Player’s page</a>', player_page),
            controls.button("Duplicate", f"{self.route}duplicate|{key}"),
            controls.button("Delete", f"{self.route}delete|{key}", "danger"),
        )

    def sheet_footer(self, key: str, editor: RecordEditor, edit_form: Content) -> Html:
        """Draw a sheet's notes and buttons, and then any form that a button has opened.

        Pass an empty `edit_form` unless the reader has opened Edit.
        """
        can_send = len(self.context.index.ids()) > 1
        parts = [controls.text_area(editor, "notes", 3), self._buttons(key, can_send)]
        if self.state.get("sharing") == key:
            parts.append(self._link_for_player(key))
        else:
            self.forget("with_notes")
        if can_send and self.state.get("sending") == key:
            parts.append(self._send_form(key))
        if edit_form:
            parts.append(controls.unfolded(self, "edit", edit_form))
        return join(parts)
