"""The campaigns on this device: this one, the others, the deleted, restore points and backups."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Text
from jteam.hints import Sequence
from jteam.merge import link_contents, merge_units
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play import campaign_commands
from jteam.play.records import CAMPAIGN_NAME, EMPTY
from jteam.screens import share_panel as share
from jteam.screens.backup_export import Export
from jteam.screens.campaign.backup_panels import Backups
from jteam.screens.layout import panel, row_list
from jteam.screens.record_editor import RecordEditor
from jteam.screens.screen import Screen
from jteam.storage import campaigns, descriptions, play_screens, restoring, share_links
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.restore_points import RestorePoint
from jteam.storage.summaries import Summary

_NEW_NAME = Text("Name of a new campaign", limits.NAME, required=True)
_GAMES = (("party", "The J Team"), ("crew", "Space Crew"))
_LINK = (
    "It holds the switches, the house rules and these sheets, without notes: {}."
    " The SG’s sheets and NPCs stay here."
)
_POINTS = (
    "A restore point is saved before each import, update or restore, and as each day’s play starts."
    f" The last {limits.RESTORE_POINTS} stay."
)


def _row(title: str, detail: object, *buttons: object) -> Html:
    markup = (
        '<li><div class="person listed"><p><b><bdi>{}</bdi></b> <small>{}</small></p>{}</div></li>'
    )
    return html(markup, title, detail, buttons)


class CampaignsScreen(Screen):
    title = "Campaigns"
    fields = {"new": _NEW_NAME}

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        super().follow_link(query)
        campaigns.erase_expired(self.context.index, self.context.action.now)

    def backups(self) -> Backups:
        return Backups(self)

    def export(self) -> Export:
        return Export(self)

    def editor(self) -> RecordEditor:
        editor, name = RecordEditor(self, "editor", "campaign"), self.campaign["name"]
        editor.bind(
            "name",
            CAMPAIGN_NAME,
            name,
            lambda campaign, _, new: campaign_commands.rename(campaign, new),
        )
        return editor

    def _enter(self, open_campaign: OpenCampaign, told: str) -> None:
        self.context.switch_to(open_campaign)
        self.state.clear()
        self.context.tell(told.replace("…", self.context.index.title(open_campaign), 1))
        self.reveal("open")

    def do_open(self, key: str) -> None:
        index = self.context.index
        if not index.has(key):
            index.check_room()
        self._enter(index.open(key, self.context.action), "… is open.")

    def do_create(self) -> None:
        copy = CampaignCopy("", EMPTY | {"name": self.required("new", _NEW_NAME)}, {})
        self._enter(campaigns.create(self.context.index, copy, self.context.action), "… is open.")

    def do_duplicate(self, key: str) -> None:
        context = self.context
        if key == context.open_campaign.id:
            copy = campaigns.duplicate(context.index, context.open_campaign, context.action)
            context.tell(f"The copy is called {copy.campaign['name']}.")

    def do_delete(self, key: str) -> None:
        """The button names its campaign, so a second tap cannot delete the next one."""
        context, index = self.context, self.context.index
        if key != context.open_campaign.id:
            return
        title = index.title(context.open_campaign)
        campaigns.delete(index, key, context.action)
        left = index.current()
        self._enter(index.open(left, context.action) if left else index.blank(context.action), "")
        context.tell(f"{title} is deleted.")
        self.reveal("deleted")

    def do_restore(self, key: str) -> None:
        context = self.context
        played = restoring.restore(context.transaction, key, context.action)
        if played:
            context.do(played)
            context.tell("The campaign is back at that restore point. Undo reverses this.")
        else:
            context.tell("Nothing has changed since that restore point.")

    def _this_one(self) -> Html:
        open_campaign, used = self.context.open_campaign, play_screens.used_by(self.campaign)
        markup = '<a class="btn" href="{}play/{}/">{}</a>'
        games = [
            html(
                markup, self.context.root, screen, ("Play " if screen in used else "Start ") + game
            )
            for screen, game in _GAMES
        ]
        sound = open_campaign.is_editable
        buttons = open_campaign.is_stored and [
            bool(used) and controls.fold(self, "sharing", "Share", style="btn"),
            sound and controls.button("Make a copy", "duplicate|" + open_campaign.id),
            controls.fold(self, "deleting", "Delete", style="btn danger"),
        ]
        return panel(
            html('<span id="{}">This campaign</span>', self.element_id("open")),
            controls.text_field(self.editor(), "name"),
            controls.bullets(
                descriptions.contents(self.campaign) if sound else [open_campaign.problem]
            ),
            [controls.row(games), buttons and controls.row(buttons)],
            bool(used and self.state.get("sharing")) and self._sharing(),
            bool(open_campaign.is_stored and self.state.get("deleting")) and self._deleting(),
        )

    def _deleting(self) -> Html:
        open_campaign = self.context.open_campaign
        label = html("Delete <bdi>{}</bdi>", self.context.index.title(open_campaign))
        hint = controls.hint(f"You can bring it back for {limits.DAYS_DELETED} days.")
        return controls.unfolded(
            self, "deleting", controls.button(label, "delete|" + open_campaign.id, "danger"), hint
        )

    def _sharing(self) -> Html:
        shared, campaign = (
            share_links.for_all_players(self.context.open_campaign.copy),
            self.campaign,
        )
        sheets = [
            merge_units.units_of(campaign, each) for each in link_contents.players_sheets(campaign)
        ]
        who = descriptions.list_names([sheet["name"] for sheet in sheets]) or "none"
        return share.offer(
            self, campaign["name"], "backup", shared, controls.hint(_LINK.format(who))
        )

    def _others(self, listed: list[tuple[str, Summary]]) -> Html:
        rows = [
            _row(
                summary["name"],
                words.sentences([summary["standing"], f"Last played {summary['when'][:10]}"])
                if summary["when"]
                else summary["standing"],
                controls.button("Open", "open|" + key, spoken=summary["name"]),
            )
            for key, summary in listed
        ]
        name = controls.text_field(self, "new", enter="create")
        create = controls.row(name, controls.button("Create", "create"))
        return panel("Other campaigns", bool(rows) and row_list(rows), create)

    def _point(self, key: str, point: RestorePoint) -> Html:
        restore = controls.button("Restore", "restore|" + key, spoken=point["when"])
        return _row(point["why"], words.sentences([point["when"]] + point["holds"]), restore)

    def _deleted(self, stored: list[tuple[str, Summary]]) -> object:
        days = campaigns.days_left(self.context.index, self.context.action.now)
        rows = [
            _row(
                summary["name"],
                f"{summary['standing']} {words.count(days[key], 'day')} left.",
                controls.button("Bring back", "open|" + key, spoken=summary["name"]),
            )
            for key, summary in stored
            if days.get(key, 0) > 0
        ]
        title = html('<span id="{}">Deleted</span>', self.element_id("deleted"))
        return bool(rows) and panel(title, row_list(rows))

    def panels(self) -> object:
        backups = self.backups()
        urgent = [backups.trouble(), backups.from_other_paths()]
        if self.name == "backup" or self.is_importing():
            return [urgent, backups.view(), self.body()]
        return [urgent, self.body(), backups.view()]

    def body(self) -> object:
        index, open_campaign = self.context.index, self.context.open_campaign
        stored = index.including_deleted()
        others = [
            (key, summary) for key, summary in stored if index.has(key) and key != open_campaign.id
        ]
        points = [self._point(key, point) for key, point in open_campaign.restore_points.listed()]
        restore = panel("Restore points", bool(points) and row_list(points), controls.hint(_POINTS))
        return [self._this_one(), self._others(others), self._deleted(stored), restore]
