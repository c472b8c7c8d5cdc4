"""The Campaigns screen's Export and Import panels, and its warning about unreadable saves."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.screens.backup_export import BackupExport
from jteam.screens.layout import panel
from jteam.screens.screen import Screen
from jteam.screens.widget_base_classes import PlayComponent
from jteam.storage import describe_campaign
from jteam.storage.action_time_and_screen import DAY

_IMPORT_FORM = html(
    '<div class="field wide"><label for="backup--file">Backup file</label>'
    '<input type="file" id="backup--file" data-import></div>'
    '<div class="field wide"><label for="backup--paste">Or paste a link, or a backup’s text</label>'
    '<textarea id="backup--paste" rows="3" spellcheck="false" data-import></textarea></div>'
    '<p class="hint">You see how it differs from what is here before anything changes.</p>'
)
_ABOUT_OTHER_ADDRESSES = (
    "This browser keeps campaigns by the site’s address, so they stay behind if the site moves."
    " You see what would come across first, and the originals stay where they are."
)
_ABOUT_SAFARI = (
    "Safari erases a site’s storage after a week without a visit, unless the site is on the home"
    " screen. The app there starts empty, so carry your play across."
)


class BackupPanels(PlayComponent):
    """Draws the Export and Import panels, and the warnings that go above them."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, "backups")
        self._screen = screen

    def do_download_stored(self, prefix: str) -> None:
        """Have the browser download the raw stored data whose keys start with `prefix`.

        The data may be a save that Python cannot read. So the page's JavaScript makes the file,
        exactly as the data is stored.
        """
        self.context.reply["download_stored"] = prefix
        self.context.show_and_say("The browser was asked to download it, exactly as it is stored.")

    def storage_problem(self) -> Html:
        """Draw a warning if a saved campaign is read-only or unreadable.

        The warning has a button to download the save.
        """
        open_campaign = self.context.open_campaign
        if open_campaign.condition == "newer":
            advice = "Take the site’s update, or reload, to change it again."
            return self._problem_panel("This campaign is read-only", advice)
        if open_campaign.condition == "unreadable":
            advice = (
                "It is left exactly as it is, and any play goes into a new campaign."
                " One of the restore points on this page may bring it back."
            )
            return self._problem_panel("This campaign cannot be read", advice)
        if self.context.event.get("has_unreadable_save"):
            download = controls.button("Download it", self.route + "download_stored|aside")
            return panel("An unreadable save was set aside", download)
        return NOTHING

    def _problem_panel(self, title: str, advice: str) -> Html:
        open_campaign = self.context.open_campaign
        action = f"{self.route}download_stored|{open_campaign.prefix}save/"
        download = controls.button("Download the stored save", action, "primary")
        return panel(title, html("<p>{} {}</p>", open_campaign.problem, advice), download)

    def campaigns_at_other_paths(self) -> Html:
        """Draw an offer to import campaigns that were saved by a copy of this site at another URL.

        Draw nothing if this browser holds no such campaigns.
        """
        markup = '<p>At <code>{0}</code>: <bdi>{1}</bdi></p><button type="button" class="btn"'
        markup += ' data-import-from="{0}">Bring them across'
        markup += '<span class="unseen"> from {0}</span></button>'
        offers = [
            html(markup, path, describe_campaign.list_names(names))
            for path, names in self._screen.campaigns_at_other_paths()
        ]
        if not offers:
            return NOTHING
        return panel("Campaigns at another address", controls.hint(_ABOUT_OTHER_ADDRESSES), offers)

    def _home_screen_steps(self) -> Html:
        """Draw the steps for copying campaigns from a Safari tab to the home-screen app.

        Draw nothing unless the site is open in a Safari tab.
        """
        if self.context.event.get("safari") != "tab":
            return NOTHING
        if self.state.get("packed.outcome") == "made":
            button = controls.share_button("Copy them", "backup", "copy", "primary")
        else:
            button = controls.button("Pack my campaigns", "export/pack|all|hold", "primary")
        steps: list[Content] = [
            ["Put everything on the clipboard. ", button],
            "In Safari’s Share menu, choose Add to Home Screen (on a Mac, Add to Dock).",
            "Open jteam from there, go to Campaigns, and paste into Import.",
        ]
        listed = html('<ol class="steps">{}</ol>', [html("<li>{}</li>", step) for step in steps])
        return panel("Keep it on the home screen", html("<p>{}</p>", _ABOUT_SAFARI), listed)

    def _backup_status(self) -> str:
        """Say when the open campaign was last backed up, and how many changes were made since."""
        summary = self.context.open_campaign.summary
        status = "No backup yet"
        if summary["backed_up"]:
            status = f"Last backup: {summary['backed_up_when']}"
            days = (self.context.action.now - summary["backed_up"]) // DAY
            if days > 0:
                status += f" ({words.count(days, 'day')} ago)"
        if summary["changes"]:
            return f"{status}. {words.count(summary['changes'], 'change')} could be lost."
        return status + "."

    def _export_panel(self) -> Html:
        export = BackupExport(self._screen)
        buttons = [export.button("Export", "all", "primary")]
        if self.context.open_campaign.is_stored:
            buttons.append(export.button("This campaign only", "one"))
        question = NOTHING
        if self.state.get("packed"):
            question = controls.unfolded(self, "packed", export.view())
        if self.context.event.get("persistent"):
            risk = "This browser has agreed to keep the site’s storage."
        else:
            risk = "A browser may erase a site’s storage; Safari does after a week without a visit."
        return panel(
            "Back up your play",
            controls.row(buttons),
            question,
            controls.hint("Export gives one file with every campaign, its log, and your scripts."),
            controls.hint(self._backup_status(), " ", risk),
        )

    def view(self) -> Html:
        import_panels = join(panel("Import", _IMPORT_FORM), self._screen.import_preview())
        if self.context.open_campaign.is_stored:
            return join(self._home_screen_steps(), self._export_panel(), import_panels)
        # A reader with nothing here to back up has come to import.
        return join(self._home_screen_steps(), import_panels, self._export_panel())
