"""The Campaigns screen, which opens, creates, copies, deletes and restores campaigns."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html, join
from jteam.fields import Text
from jteam.merge import mergeable_parts, shared_link_contents
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import campaign_commands
from jteam.play.facts import Played
from jteam.play.records import CAMPAIGN_NAME, EMPTY, Campaign
from jteam.screens import share_panel
from jteam.screens.backup_export import BackupExport
from jteam.screens.campaign.backup_panels import BackupPanels
from jteam.screens.layout import panel, row_list
from jteam.screens.record_editor import RecordEditor
from jteam.screens.screen import Screen
from jteam.storage import (
    apply_restore_point,
    campaigns,
    describe_campaign,
    play_screen_names,
    share_links,
)
from jteam.storage.campaign_summaries import Summary
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.typing_compat import Sequence

_NEW_NAME = Text("Name of a new campaign", limits.NAME, required=True)
_GAME_SCREENS = (("party", "The J Team"), ("crew", "Space Crew"))
_ABOUT_RESTORE_POINTS = (
    "A restore point is saved before each import, update or restore, and as each day’s play starts."
    f" The last {limits.RESTORE_POINTS} stay."
)


def _row(title: str, detail: str, button_label: str, action: str, spoken: str = "") -> Html:
    """Draw a campaign or a restore point in a list, with its one button."""
    button = controls.button(button_label, action, spoken=spoken or title)
    markup = '<li><div class="person listed">'
    markup += "<p><b><bdi>{}</bdi></b> <small>{}</small></p>{}</div></li>"
    return html(markup, title, detail, button)


def _rename(campaign: Campaign, _key: str, name: str) -> Played:
    return campaign_commands.rename(campaign, name)


class CampaignsScreen(Screen):
    """The screen that lists the campaigns on this device, and exports and imports them.

    The same class draws the "backup" screen, which puts the Export and Import panels first.
    """

    title = "Campaigns"
    fields = {"new": _NEW_NAME}

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        campaigns.erase_expired(self.context.index, self.context.action.now)

    def backups(self) -> BackupPanels:
        return BackupPanels(self)

    def export(self) -> BackupExport:
        return BackupExport(self)

    def editor(self) -> RecordEditor:
        """Return the editor for the open campaign's name."""
        editor = RecordEditor(self, "editor", "campaign")
        editor.bind("name", CAMPAIGN_NAME, self.campaign["name"], _rename)
        return editor

    def _switch_to(self, campaign: OpenCampaign) -> None:
        self.context.switch_to(campaign)
        self.state.clear()

    def _open_and_announce(self, campaign: OpenCampaign) -> None:
        self._switch_to(campaign)
        self.context.show_and_say(f"{self.context.index.title(campaign)} is open.")
        self.reveal("open")

    def do_open(self, key: str) -> None:
        """Open a campaign. If it was deleted, this brings it back."""
        index = self.context.index
        if not index.has(key):
            index.check_room()
        self._open_and_announce(index.open(key, self.context.action))

    def do_create(self) -> None:
        blank = CampaignCopy("", EMPTY | {"name": self.required("new", _NEW_NAME)}, {})
        self._open_and_announce(campaigns.create(self.context.index, blank, self.context.action))

    def do_duplicate(self, key: str) -> None:
        context = self.context
        if key == context.open_campaign.id:
            copy = campaigns.duplicate(context.index, context.open_campaign, context.action)
            context.show_and_say(f"The copy is called {copy.campaign['name']}.")

    def do_delete(self, key: str) -> None:
        """Delete the open campaign, and open another. Do nothing unless `key` is the open one's id.

        Checking the id stops a double tap from deleting two campaigns.
        """
        context = self.context
        index = context.index
        if key != context.open_campaign.id:
            return
        title = index.title(context.open_campaign)
        campaigns.delete(index, key, context.action)
        next_id = index.current()
        if next_id:
            self._switch_to(index.open(next_id, context.action))
        else:
            self._switch_to(index.blank(context.action))
        context.show_and_say(f"{title} is deleted.")
        self.reveal("deleted")

    def do_restore(self, key: str) -> None:
        context = self.context
        played = apply_restore_point.restore(context.transaction, key, context.action)
        if played:
            context.do(played)
            context.show_and_say("The campaign is back at that restore point. Undo reverses this.")
        else:
            context.show_and_say("Nothing has changed since that restore point.")

    def _open_campaign_panel(self) -> Html:
        open_campaign = self.context.open_campaign
        used_screens = play_screen_names.used_by(self.campaign)
        if open_campaign.is_editable:
            contents = describe_campaign.contents(self.campaign)
        else:
            contents = [open_campaign.problem]
        parts = [
            controls.text_field(self.editor(), "name"),
            controls.bullets(contents),
            self._game_links(used_screens),
        ]
        if open_campaign.is_stored:
            parts.append(self._campaign_buttons(can_share=bool(used_screens)))
        if used_screens and self.state.get("sharing"):
            parts.append(self._link_for_players())
        if open_campaign.is_stored and self.state.get("deleting"):
            parts.append(self._delete_confirmation())
        return panel(html('<span id="{}">This campaign</span>', self.element_id("open")), parts)

    def _game_links(self, used_screens: list[str]) -> Html:
        links = []
        for screen, game in _GAME_SCREENS:
            verb = "Play" if screen in used_screens else "Start"
            markup = '<a class="btn" href="{}play/{}/">{} {}</a>'
            links.append(html(markup, self.context.root, screen, verb, game))
        return controls.row(links)

    def _campaign_buttons(self, can_share: bool) -> Html:
        open_campaign = self.context.open_campaign
        buttons = []
        if can_share:
            buttons.append(controls.fold(self, "sharing", "Share", style="btn"))
        if open_campaign.is_editable:
            buttons.append(controls.button("Make a copy", "duplicate|" + open_campaign.id))
        buttons.append(controls.fold(self, "deleting", "Delete", style="btn danger"))
        return controls.row(buttons)

    def _delete_confirmation(self) -> Html:
        open_campaign = self.context.open_campaign
        label = html("Delete <bdi>{}</bdi>", self.context.index.title(open_campaign))
        button = controls.button(label, "delete|" + open_campaign.id, "danger")
        hint = controls.hint(f"You can bring it back for {limits.DAYS_DELETED} days.")
        return controls.unfolded(self, "deleting", button, hint)

    def _link_for_players(self) -> Html:
        """Draw a link and QR code that share all the players' sheets and the house rules."""
        sheet_paths = shared_link_contents.players_sheets(self.campaign)
        names = [
            mergeable_parts.values_of(self.campaign, sheet_path)["name"]
            for sheet_path in sheet_paths
        ]
        listed = describe_campaign.list_names(names) or "none"
        hint = controls.hint(
            f"It holds the switches, the house rules and these sheets, without notes: {listed}."
            " The SG’s sheets and NPCs stay here."
        )
        document = share_links.for_all_players(self.context.open_campaign.copy)
        return share_panel.for_document(self, self.campaign["name"], "backup", document, hint)

    def _other_campaigns_panel(self, stored: list[tuple[str, Summary]]) -> Html:
        rows = []
        for key, summary in stored:
            if self.context.index.has(key) and key != self.context.open_campaign.id:
                detail = summary["standing"]
                if summary["when"]:
                    detail = words.sentences([detail, f"Last played {summary['when'][:10]}"])
                rows.append(_row(summary["name"], detail, "Open", "open|" + key))
        new_name = controls.text_field(self, "new", enter="create")
        create = controls.row(new_name, controls.button("Create", "create"))
        return panel("Other campaigns", row_list(rows) if rows else NOTHING, create)

    def _deleted_campaigns_panel(self, stored: list[tuple[str, Summary]]) -> Html:
        days_left = campaigns.days_left(self.context.index, self.context.action.now)
        rows = []
        for key, summary in stored:
            if days_left.get(key, 0) > 0:
                detail = f"{summary['standing']} {words.count(days_left[key], 'day')} left."
                rows.append(_row(summary["name"], detail, "Bring back", "open|" + key))
        if not rows:
            return NOTHING
        title = html('<span id="{}">Deleted</span>', self.element_id("deleted"))
        return panel(title, row_list(rows))

    def _restore_points_panel(self) -> Html:
        rows = []
        for key, point in self.context.open_campaign.restore_points.listed():
            detail = words.sentences([point["when"]] + point["holds"])
            rows.append(
                _row(point["why"], detail, "Restore", "restore|" + key, spoken=point["when"])
            )
        listed = row_list(rows) if rows else NOTHING
        return panel("Restore points", listed, controls.hint(_ABOUT_RESTORE_POINTS))

    def body(self) -> Html:
        stored = self.context.index.including_deleted()
        return join(
            self._open_campaign_panel(),
            self._other_campaigns_panel(stored),
            self._deleted_campaigns_panel(stored),
            self._restore_points_panel(),
        )

    def panels(self) -> Html:
        backups = self.backups()
        warnings = [backups.storage_problem(), backups.campaigns_at_other_paths()]
        if self.name == "backup" or self.is_importing():
            return join(warnings, backups.view(), self.body())
        return join(warnings, self.body(), backups.view())
