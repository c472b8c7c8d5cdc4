"""Collecting everything that one action does to a campaign, and storing all of it or none."""

from jteam.merge import change_tracking
from jteam.merge.versioned_campaign import EditHistories
from jteam.play import campaign_diffs
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.play.undo_history import BeforeAction, History, LogChange, Step
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries, wound_and_xp_tallies
from jteam.typing_compat import Sequence


class Transaction:
    """The changes that one action makes to a campaign, its log and its undo history.

    `start` is the state that Undo goes back to. To make a run of keystrokes undo as one step, give
    all their transactions the same `start`.
    """

    def __init__(self, open_campaign: OpenCampaign, start: BeforeAction | None = None) -> None:
        self.open_campaign = open_campaign
        self.start = start or BeforeAction(
            open_campaign.campaign, open_campaign.undo_steps.history, {}
        )
        self.played = Played(self.start.campaign)
        self.history = self.start.history
        self.campaign = self.start.campaign
        self.log_change: LogChange | None = None
        """Entries to add to the log or remove from it, apart from those that commands produce."""
        self.undo_label = ""
        """A label for this action's undo step, which makes a step even if no sheet changes."""
        self.versions: EditHistories | None = None
        """The campaign's new edit histories, if the change is not simply this device's own play."""
        self.restore_reason = ""
        """The label of a restore point to keep before the change, or "" to keep none."""
        self.is_import = False
        self.step: Step | None = None

    def has_log_or_undo(self) -> bool:
        """Return whether the action has produced anything to log or to undo."""
        return bool(self.played.facts or self.log_change or self.undo_label)

    def add(self, played: Played) -> Played:
        """Add a command's result, `played`, to the transaction, and return that result."""
        self.played = self.played.then(played)
        self.campaign = played.campaign
        return played

    def undo_or_redo(
        self, history: History, step: Step, campaign: Campaign, action: ActionContext
    ) -> None:
        """Prepare the transaction to save an Undo or a Redo.

        `step` is the action that was undone or redone. `history` and `campaign` are the undo
        history and the campaign as they stand afterwards.
        """
        self.history = history
        # For an Undo, the step's changes have already been reversed.
        self.log_change = step["log"]
        # Undoing an import also rolls back the edit histories, so that the same backup or link
        # can be imported again.
        if "versions" in step:
            opened = self.open_campaign
            author = opened.author(action)
            present = opened.copy.versions
            self.versions = change_tracking.after_going_back(
                present, step["versions"], campaign, author
            )

    def commit(self, action: ActionContext, place: Sequence[str] = ("", ""), tab: str = "") -> None:
        """Save the campaign, log the action and add it to the undo history.

        `place` is the (page, widget) where the reader acted, and `tab` is the browser tab's id.
        Raise `ValueError` if the changed campaign is invalid, too large or read-only.
        """
        opened = self.open_campaign
        start = self.start
        untouched = self.campaign is opened.campaign is start.campaign and self.versions is None
        if untouched and not (self.has_log_or_undo() or start.logged):
            return  # most taps on a calculator end here
        histories_before = opened.copy.versions
        campaign_changed = self.campaign is not opened.campaign and self.campaign != opened.campaign
        self._save_if_needed(campaign_changed, action)
        campaign_changes = campaign_diffs.between(start.campaign, self.campaign)
        if self.history is start.history and (
            campaign_changes or self.log_change or self.undo_label
        ):
            self.step = self._new_step(campaign_changes, action, place, tab)
            if self.versions is not None:
                self.step["versions"] = change_tracking.changes_between(
                    histories_before, self.versions
                )
            self.history = self.history.after(self.step)
        if opened.is_editable:
            if (campaign_changed or self.log_change) and not start.logged:
                self._count_change_to_back_up(action)
            self._log(campaign_changes, action)

    def _save_if_needed(self, campaign_changed: bool, action: ActionContext) -> None:
        """Save the campaign if it has changed, or if the action otherwise needs a save.

        For example, a new campaign must be saved before its first log entry can be written.
        """
        opened = self.open_campaign
        histories_changed = self.versions is not None and self.versions != opened.copy.versions
        restore_reason = self.restore_reason if campaign_changed or self.log_change else ""
        can_log_without_saving = (
            opened.is_stored and opened.condition != "unreadable" and not opened.is_deleted
        )
        must_save_to_log = self.has_log_or_undo() and not can_log_without_saving
        if campaign_changed or histories_changed or restore_reason or must_save_to_log:
            opened.save(self.campaign, action, self.versions, restore_reason)

    def _new_step(
        self,
        campaign_changes: "list[campaign_diffs.Change]",
        action: ActionContext,
        place: Sequence[str],
        tab: str,
    ) -> Step:
        step: Step = {
            "id": action.seed,
            "at": self.open_campaign.next_time(action),
            "label": self.played.label or self.undo_label,
            "place": list(place),
            "tab": tab,
            "changes": campaign_changes,
            "log": self.log_change,
        }
        if action.screen and action.screen == place[1]:
            step["on_screen"] = True
        return step

    def _count_change_to_back_up(self, action: ActionContext) -> None:
        summary = self.open_campaign.summary
        summary |= {"changes": summary["changes"] + 1, "since": summary["since"] or action.now}
        self.open_campaign.save_summary(summary)

    def _log(self, campaign_changes: "list[campaign_diffs.Change]", action: ActionContext) -> None:
        """Write the action's entries to the campaign's log.

        While the reader types in a field, each keystroke's entries replace the previous
        keystroke's. So typing "12" logs 12, and leaves no entry for 1.
        """
        opened = self.open_campaign
        start = self.start
        log_change = self.log_change
        new = entries.for_facts(self.played.facts, campaign_changes, opened, action)
        if new:
            changed_counts = wound_and_xp_tallies.unexplained(
                campaign_changes, start.campaign, self.campaign, log_change
            )
            if changed_counts:
                new[-1]["tally"] = changed_counts
        if entries.wording(new) != entries.wording(start.logged):
            entries.write(opened, new, start.logged)
            start.logged = new
        if log_change:
            entries.write(opened, log_change["add"], log_change["remove"])
        if log_change and self.is_import:
            keys = [entries.key_of(entry) for entry in log_change["add"]]
            opened.restore_points.note_import({"added_keys": keys, "removed": log_change["remove"]})

    def save_undo_history(self) -> None:
        """Store the undo history.

        Call this after the widgets are redrawn. Undo also restores form inputs, and what an action
        did to those inputs is not known until then.
        """
        if self.open_campaign.is_editable:
            self.open_campaign.undo_steps.save(self.history)
