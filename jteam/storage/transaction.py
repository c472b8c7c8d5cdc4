"""All that one action does to a campaign, gathered up and then stored whole or not at all."""

from jteam.hints import Sequence
from jteam.merge import versions
from jteam.merge.campaign_copy import Versions
from jteam.play import changes
from jteam.play.facts import Played
from jteam.play.history import History, LogChange, Start, Step
from jteam.play.records import Campaign
from jteam.storage.action_context import ActionContext
from jteam.storage.log import entries, tallies
from jteam.storage.open_campaign import OpenCampaign


class Transaction:
    def __init__(self, open_campaign: OpenCampaign, start: Start | None = None) -> None:
        self.open_campaign = open_campaign
        self.start = start or Start(open_campaign.campaign, open_campaign.undo_steps.history, {})
        self.played, self.history = Played(self.start.campaign), self.start.history
        self.campaign = self.start.campaign
        self.log_change: LogChange | None = None
        """Entries to add to the log or take out of it, beside those for the facts."""
        self.undo_label = ""
        """What Undo calls this action, if it is a step although no sheet has changed."""
        self.versions: Versions | None = None
        """The campaign's new versions, if the change is not simply this device's own play."""
        self.restore_reason = ""
        """Why a restore point is to be kept first."""
        self.is_import = False
        self.step: Step | None = None

    def is_play(self) -> bool:
        return bool(self.played.facts or self.log_change or self.undo_label)

    def add(self, played: Played) -> Played:
        self.played, self.campaign = self.played.then(played), played.campaign
        return played

    def undo_or_redo(
        self, history: History, step: Step, campaign: Campaign, action: ActionContext
    ) -> None:
        """Undo or redo a step. An import that is undone counts as unseen, and can be made again."""
        self.history, self.log_change = history, step["log"]
        if "versions" in step:
            opened = self.open_campaign
            author, present = opened.author(action), opened.copy.versions
            self.versions = versions.after_going_back(present, step["versions"], campaign, author)

    def commit(self, action: ActionContext, place: Sequence[str] = ("", ""), tab: str = "") -> None:
        """Store the campaign, log the facts and make the undo step, or refuse and do none of them.

        `place` is the page and the widget where the action was made.
        """
        opened, start = self.open_campaign, self.start
        untouched = self.campaign is opened.campaign is start.campaign and self.versions is None
        if untouched and not (self.is_play() or start.logged):
            return  # as it is for most taps on a calculator
        versions_before = opened.copy.versions
        changed = self.campaign is not opened.campaign and self.campaign != opened.campaign
        changes_stored_data = changed or bool(self.log_change)
        versions_changed = self.versions is not None and self.versions != versions_before
        can_log_without_saving = (
            opened.is_stored and opened.condition != "unreadable" and not opened.is_deleted
        )
        restore_reason = self.restore_reason if changes_stored_data else ""
        must_save_to_log = self.is_play() and not can_log_without_saving
        if changed or versions_changed or restore_reason or must_save_to_log:
            opened.save(self.campaign, action, self.versions, restore_reason)
        made = changes.between(start.campaign, self.campaign)
        if self.history is start.history and (made or self.log_change or self.undo_label):
            self.step = self._new_step(made, action, place, tab)
            if self.versions is not None:
                self.step["versions"] = versions.changes_between(versions_before, self.versions)
            self.history = self.history.after(self.step)
        if opened.is_editable:
            if changes_stored_data and not start.logged:
                self._count_change_to_back_up(action)
            self._log(made, action)

    def _new_step(
        self, made: "list[changes.Change]", action: ActionContext, place: Sequence[str], tab: str
    ) -> Step:
        step: Step = {
            "id": action.seed,
            "at": self.open_campaign.next_time(action),
            "label": self.played.label or self.undo_label,
            "place": list(place),
            "tab": tab,
            "changes": made,
            "log": self.log_change,
        }
        if action.screen and action.screen == place[1]:
            step["on_screen"] = True
        return step

    def _count_change_to_back_up(self, action: ActionContext) -> None:
        summary = self.open_campaign.summary
        summary |= {"changes": summary["changes"] + 1, "since": summary["since"] or action.now}
        self.open_campaign.save_summary(summary)

    def _log(self, made: "list[changes.Change]", action: ActionContext) -> None:
        """Log the facts, in place of any entries that earlier keystrokes made."""
        opened, start, log_change = self.open_campaign, self.start, self.log_change
        new = entries.for_facts(self.played.facts, made, opened, action)
        moved = new and tallies.unexplained(made, start.campaign, self.campaign, log_change)
        if moved:
            new[-1]["tally"] = moved
        if entries.wording(new) != entries.wording(start.logged):
            entries.write(opened, new, start.logged)
            start.logged = new
        if log_change:
            entries.write(opened, log_change["add"], log_change["remove"])
        if log_change and self.is_import:
            keys = [entries.key_of(entry) for entry in log_change["add"]]
            opened.restore_points.note_import({"added_keys": keys, "removed": log_change["remove"]})

    def save_undo_history(self) -> None:
        """Store the undo history. This comes last, as a step's inputs are known only once drawn."""
        if self.open_campaign.is_editable:
            self.open_campaign.undo_steps.save(self.history)
