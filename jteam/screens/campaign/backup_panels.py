"""The Campaigns screen's export and import, and what to do if a campaign cannot be read."""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.screens.backup_export import Export
from jteam.screens.layout import panel
from jteam.screens.screen import Screen
from jteam.screens.widget import PlayComponent
from jteam.storage import descriptions
from jteam.storage.action_context import DAY

_INPUTS = html(
    '<div class="field wide"><label for="backup--file">Backup file</label>'
    '<input type="file" id="backup--file" data-import></div>'
    '<div class="field wide"><label for="backup--paste">Or paste a link, or a backup’s text</label>'
    '<textarea id="backup--paste" rows="3" spellcheck="false" data-import></textarea></div>'
    '<p class="hint">You see how it differs from what is here before anything changes.</p>'
)
_MOVED = (
    "This browser keeps campaigns by the site’s address, so they stay behind if the site moves."
    " You see what would come across first, and the originals stay where they are."
)
_SAFARI = (
    "Safari erases a site’s storage after a week without a visit, unless the site is on the home"
    " screen. The app there starts empty, so carry your play across."
)


class Backups(PlayComponent):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, "backups")
        self._screen = screen

    def do_download_stored(self, which: str) -> None:
        """The shell hands over the stored text itself, so that nothing alters it on the way."""
        self.context.reply["download_stored"] = which
        self.context.tell("The browser was asked to download it, exactly as it is stored.")

    def trouble(self) -> Html | None:
        open_campaign = self.context.open_campaign
        action = f"{self.route}download_stored|{open_campaign.prefix}save/"
        download = controls.button("Download the stored save", action, "primary")
        if open_campaign.condition == "newer":
            advice = (
                open_campaign.problem + " Take the site’s update, or reload, to change it again."
            )
            return panel("This campaign is read-only", html("<p>{}</p>", advice), download)
        if open_campaign.condition == "unreadable":
            advice = (
                f"{open_campaign.problem} It is left exactly as it is, and any play goes into a new"
                " campaign. One of the restore points on this page may bring it back."
            )
            return panel("This campaign cannot be read", html("<p>{}</p>", advice), download)
        if self.context.event.get("has_aside"):
            aside = controls.button("Download it", self.route + "download_stored|aside")
            return panel("An unreadable save was set aside", aside)
        return None

    def from_other_paths(self) -> Html | None:
        rows = []
        for path, names in self._screen.campaigns_at_other_paths():
            markup = '<p>At <code>{0}</code>: <bdi>{1}</bdi></p><button type="button" class="btn"'
            markup += ' data-import-from="{0}">Bring them across'
            markup += '<span class="unseen"> from {0}</span></button>'
            rows.append(html(markup, path, descriptions.list_names(names)))
        return panel("Campaigns at another address", controls.hint(_MOVED), rows) if rows else None

    def _home_screen(self) -> Html:
        first: object = controls.button("Pack my campaigns", "export/pack|all|hold", "primary")
        if self.state.get("packed.outcome") == "made":
            first = controls.share_button("Copy them", "backup", "copy", "primary")
        steps = [
            ["Put everything on the clipboard. ", first],
            "In Safari’s Share menu, choose Add to Home Screen (on a Mac, Add to Dock).",
            "Open jteam from there, go to Campaigns, and paste into Import.",
        ]
        listed = html('<ol class="steps">{}</ol>', [html("<li>{}</li>", step) for step in steps])
        return panel("Keep it on the home screen", html("<p>{}</p>", _SAFARI), listed)

    def _status(self) -> str:
        summary, last = self.context.open_campaign.summary, "No backup yet"
        if summary["backed_up"]:
            days = max(0, self.context.action.now - summary["backed_up"]) // DAY
            ago = f" ({words.count(days, 'day')} ago)" if days else ""
            last = f"Last backup: {summary['backed_up_when']}{ago}"
        unsaved = summary["changes"]
        return f"{last}. {words.count(unsaved, 'change')} could be lost." if unsaved else last + "."

    def _keep_a_copy(self) -> Html:
        context, export = self.context, Export(self._screen)
        safety = "A browser may erase a site’s storage; Safari does after a week without a visit."
        if context.event.get("persistent"):
            safety = "This browser has agreed to keep the site’s storage."
        one = context.open_campaign.is_stored and export.button("This campaign only", "one")
        return panel(
            "Back up your play",
            controls.row(export.button("Export", "all", "primary"), one),
            bool(self.state.get("packed")) and controls.unfolded(self, "packed", export.view()),
            controls.hint("Export gives one file with every campaign, its log, and your scripts."),
            controls.hint(self._status(), " ", safety),
        )

    def view(self) -> Html:
        safari, is_stored = self.context.event.get("safari"), self.context.open_campaign.is_stored
        importing = [panel("Import", _INPUTS), self._screen.import_preview()]
        # With nothing here to keep, the reader has come to import.
        panels = [self._keep_a_copy(), importing] if is_stored else [importing, self._keep_a_copy()]
        return html("{}{}", safari == "tab" and self._home_screen(), panels)
