"""Export and import, the way onto Safari's home screen, and a campaign that cannot be read."""

from jteam import words
from jteam.storage import summaries as summary
from jteam.widgets import controls
from jteam.widgets.campaign.export import Export
from jteam.widgets.html import Html, html
from jteam.widgets.screens.screen import Screen, panel

_INPUTS = html(
    '<div class="field wide"><label for="backup--file">Backup file</label>'
    '<input type="file" id="backup--file" data-import></div>'
    '<div class="field wide"><label for="backup--paste">Or paste a link, or a backup’s text</label>'
    '<textarea id="backup--paste" rows="3" spellcheck="false" data-import></textarea></div>'
    '<p class="hint">You see how it differs from what is here before anything changes.</p>'
)
_SAFARI = (
    "Safari erases a site’s storage after a week without a visit, unless the site is on the home"
    " screen. The app there starts empty, so carry your play across."
)


class Backup(Screen):
    title = "Backup"

    def export(self) -> Export:
        return Export(self)

    def do_download_stored(self, which: str) -> None:
        """The shell hands over the stored text itself, so that nothing alters it on the way."""
        self.context.reply["download_stored"] = which
        self.context.tell("The browser was asked to download it, exactly as it is stored.")

    def _trouble(self) -> object:
        open_campaign = self.context.open_campaign
        action = f"download_stored|{open_campaign.live}save/"
        download = controls.button("Download the stored save", action, "primary")
        if open_campaign.condition == "newer":
            advice = open_campaign.cause + " Take the site’s update, or reload, to change it again."
            return panel("This campaign is read-only", html("<p>{}</p>", advice), download)
        if open_campaign.condition == "unreadable":
            points = controls.link(self, "play/campaigns/", "Look for a restore point")
            markup = "<p>{} It is left exactly as it is, and any play goes into a new one. {}.</p>"
            cause = html(markup, open_campaign.cause, points)
            return panel("This campaign cannot be read", cause, download)
        if open_campaign.storage.index.get("old_waits"):
            text = "It has changed or deleted something that you have here. Nothing is overwritten."
            compare = controls.button("Compare", "incoming/open_old", "primary")
            return panel("A tab of the earlier version", html("<p>{}</p>", text), compare)
        aside = controls.button("Download it", "download_stored|aside")
        has_aside = self.context.event.get("has_aside")
        return has_aside and panel("An unreadable save was set aside", aside)

    def _home_screen(self) -> Html:
        first: object = controls.button("Pack my campaigns", "export/pack|all|hold", "primary")
        if self.state.get("packed.outcome") == "made":
            first = controls.handing_over("Copy them", "backup", "copy", "primary")
        steps = [
            ["Put everything on the clipboard. ", first],
            "In Safari’s Share menu, choose Add to Home Screen (on a Mac, Add to Dock).",
            "Open jteam from there, go to Backup, and paste into Import.",
        ]
        listed = html('<ol class="steps">{}</ol>', [html("<li>{}</li>", step) for step in steps])
        return panel("Keep it on the home screen", html("<p>{}</p>", _SAFARI), listed)

    def _keep_a_copy(self) -> Html:
        context, export, count = self.context, self.export(), len(self.context.index.keys())
        safety = "A browser may erase a site’s storage; Safari does after a week without a visit."
        if context.event.get("persistent"):
            safety = "This browser has agreed to keep the site’s storage."
        one = context.open_campaign.born and export.button("This campaign only", "one")
        others = [words.count(count - 1, "other campaign")] * (count > 1)
        return panel(
            "Keep a copy",
            controls.bullets(summary.holds(context.own) + others),
            controls.row(export.button("Export", "all", "primary"), one),
            bool(self.state.get("packed")) and controls.unfolded(self, "packed", export.view()),
            controls.hint("Export gives one file with every campaign, its log, and your scripts."),
            controls.hint(self.backup_status(), " ", safety),
        )

    def panels(self) -> object:
        safari = self.context.event.get("safari")
        panels = [self._keep_a_copy(), [panel("Import", _INPUTS), self.arrivals()]]
        # The home-screen app is opened to be pasted into.
        panels = (
            panels[::-1]
            if safari == "installed" and not self.context.open_campaign.born
            else panels
        )
        return [self._trouble(), safari == "tab" and self._home_screen(), panels]
