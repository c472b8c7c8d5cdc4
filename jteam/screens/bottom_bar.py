"""The bar at the bottom of the window, with Undo, Redo and notices about saving.

It also tells the reader when the link that opened the page has changed a switch.
"""

import json

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, aria, html, join
from jteam.play import switches
from jteam.play.facts import Fact
from jteam.play.undo_history import Way
from jteam.rulings import DEFAULTS
from jteam.screens import log_corrections, storage_notices, undo
from jteam.screens.backup_export import BackupExport
from jteam.screens.campaign_access_for_widgets import LINK_RULING_PREFIX
from jteam.screens.widget_base_classes import PlayWidget
from jteam.storage import play_screen_names
from jteam.typing_compat import Sequence

_REFERENCE_ANCHORS = {
    "party": "#targets",
    "character": "#targets",
    "fight": "#damage",
    "crew": "#moves",
    "crewmate": "#moves",
}
"""The heading at which the quick reference opens from each screen. Others open it at the top."""


def link_rulings(fields: dict[str, str]) -> dict[str, str]:
    """Return the rulings that a link sets, given its query parameters as `fields`.

    For example, `{"ruling.rounding": "floor", "dice": "7"}` gives `{"rounding": "floor"}`.
    """
    return {
        field[len(LINK_RULING_PREFIX) :]: setting
        for field, setting in fields.items()
        if field.startswith(LINK_RULING_PREFIX)
    }


class Bar(PlayWidget):
    """The bar at the bottom of the window, with Undo, Redo and notices about saving.

    If the reader follows a link with its own rulings, the bar holds those rulings and asks whether
    to save them.
    """

    def export(self) -> BackupExport:
        return BackupExport(self)

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        self.forget("packed")
        requested = link_rulings({pair[0]: pair[1] for pair in query})
        for switch, setting in sorted(requested.items()):
            try:
                checked = DEFAULTS.switched(switch, setting)[switch]
                self.context.use_link_rulings(self.context.link_rulings | {switch: checked})
            except ValueError as error:
                self.state["refused"] = f"Part of this link was not applied. {error}"

    def _differing_link_rulings(self) -> list[tuple[str, str]]:
        """Return the switches that the page's URL sets differently from the campaign.

        Each item is (switch name, setting in the URL), such as ("rounding", "floor").
        """
        stored = self.context.stored_campaign["rulings"]
        return [
            (switch, setting)
            for switch, setting in sorted(self.context.link_rulings.items())
            if stored.get(switch, DEFAULTS[switch]) != setting
        ]

    def do_save_link_rulings(self) -> None:
        differing = self._differing_link_rulings()
        self.context.use_link_rulings({})
        for switch, setting in differing:
            self.context.do(switches.set_switch(self.context.stored_campaign, switch, setting))
        self.context.show_and_say("The link’s rulings are now yours.")

    def do_drop_link_rulings(self) -> None:
        self.context.use_link_rulings({})
        self.context.show_and_say("Back to your own rulings.")

    def do_dismiss(self) -> None:
        self.forget("refused")

    def do_snooze_backup(self) -> None:
        """Hide the reminder to back up until the group has played for about another evening.

        `campaign_summaries.is_backup_reminder_due` decides when the reminder returns.
        """
        summary = self.context.open_campaign.summary
        snoozed = summary | {"snoozed": summary["changes"], "since": self.context.action.now}
        self.context.open_campaign.save_summary(snoozed)

    def do_snooze_install(self) -> None:
        """Snooze the reminder that asks Safari users to add the site to their home screen.

        The reminder comes back after a few days.
        """
        self.context.index.storage.put("index/install_later", self.context.action.now)

    def do_open_current_campaign(self) -> None:
        """Open the campaign that another tab has switched to."""
        index = self.context.index
        self.context.switch_to(index.open(index.current(), self.context.action))

    def do_stay_in_campaign(self) -> None:
        """Keep this tab in its campaign, and stop offering the one that another tab has opened."""
        # `PlayEventHandler` also pins the tab to its campaign when a reply has this field.
        self.context.reply["declined_campaign"] = self.context.index.current()

    def do_log_roll(self, entry_json: str) -> None:
        """Log a roll that was made while the page was still loading.

        `entry_json` is a JSON object with the log entry's "title", "lines" and optional "rule".
        """
        entry = json.loads(entry_json)
        fact = Fact(entry["title"], entry["lines"], rule=entry.get("rule", ""))
        # JavaScript sends the roll's original time and seed with this action. The seed finds the
        # roll if another tab has already logged it, so that it is not logged twice.
        logged = log_corrections.find_by_seed(self.context, self.context.seed)
        if not logged or logged["title"] != fact.title:
            log_corrections.correct(self.context, logged, fact, fact.title)
        self.context.say("")

    def do_undo(self) -> None:
        undo.undo_or_redo(self.context, "undo")

    def do_redo(self) -> None:
        undo.undo_or_redo(self.context, "redo")

    def _link_rulings_prompt(self) -> Html:
        differing = self._differing_link_rulings()
        if not differing:
            return NOTHING
        listed = ". ".join([switches.described(switch, setting) for switch, setting in differing])
        buttons = [
            controls.button("Save these rulings", "save_link_rulings"),
            controls.button("Use my rulings", "drop_link_rulings"),
        ]
        text = f"This link has its own rulings. {listed}."
        return html('<div><p class="long">{}</p>{}</div>', text, buttons)

    def _prompts(self) -> Html:
        """Draw the bottom bar's errors and questions, such as whether a backup was saved."""
        prompts = [controls.error(self)]
        if "packed" in self.state:
            prompts.append(html('<div class="packed">{}</div>', self.export().view()))
        if "refused" in self.state:
            dismiss = controls.button("OK", "dismiss")
            prompts.append(
                html("<div><p data-error>{}</p>{}</div>", self.state["refused"], dismiss)
            )
        return join(prompts, self._link_rulings_prompt())

    def _history_button(self, way: Way) -> Html:
        """Draw the Undo or the Redo button, with the name of the change that it would affect."""
        step = self.context.history.next(way)
        markup = '<button type="button" class="btn {0}" data-do="{0}" aria-disabled="{1}">'
        markup += "<b>{2}</b> <span>{3}</span></button>"
        return html(markup, way, aria(not step), words.capital(way), step["label"] if step else "")

    def _reference_link(self) -> Html:
        """Link from a play screen to its game's quick reference."""
        screen = self.context.action.screen
        game = play_screen_names.game_of(screen, self.campaign) if screen else ""
        if not game:
            return NOTHING
        markup = '<a class="btn" data-opens-overlay href="{}{}/reference/{}">Rules</a>'
        return html(markup, self.context.root, game, _REFERENCE_ANCHORS.get(screen, ""))

    def _buttons(self) -> Html:
        if not self.context.shows_undo():
            return NOTHING
        buttons = [self._history_button("undo"), self._history_button("redo")]
        return html('<div class="history">{}{}</div>', buttons, self._reference_link())

    def view(self) -> Html:
        style = "in-play" if self.context.action.screen else ""
        notices = [self._prompts(), storage_notices.most_urgent(self)]
        return html('<div class="notices {}">{}</div>{}', style, notices, self._buttons())
