"""All that one action does to a campaign, gathered and then stored as one."""

from jteam.hints import Sequence
from jteam.merge.campaign_copy import Versions
from jteam.play import changes
from jteam.play.facts import Played
from jteam.play.history import History, LogChange, Start, Step
from jteam.storage.action_context import ActionContext
from jteam.storage.log import entries as log
from jteam.storage.open_campaign import OpenCampaign


class Transaction:
    def __init__(self, open_campaign: OpenCampaign, start: Start | None = None) -> None:
        self.open_campaign = open_campaign
        self.start = start or Start(open_campaign.campaign, open_campaign.steps.history, {})
        self.played, self.history = Played(self.start.campaign), self.start.history
        self.campaign = self.start.campaign
        self.log_change: LogChange | None = None
        self.input_step = ""
        """What Undo calls this action, if it is a step although no sheet has changed."""
        self.stamps: Versions | None = None
        """The stamps that the campaign comes with, if it is not this device's own change."""
        self.point = ""
        """Why a restore point is to be kept first."""
        self.step: Step | None = None

    def is_play(self) -> bool:
        return bool(self.played.facts or self.log_change or self.input_step)

    def take(self, played: Played) -> Played:
        self.played, self.campaign = self.played.then(played), played.campaign
        return played

    def travel(self, history: History, applied: Step) -> None:
        """Undo or redo. An import that is undone has not been seen, so it can be made again."""
        self.history, self.log_change = history, applied["log"]
        if "stamps" in applied:
            self.stamps = changes.where_they_fit(self.open_campaign.copy.stamps, applied["stamps"])

    def commit(self, action: ActionContext, place: Sequence[str] = ("", ""), tab: str = "") -> None:
        """Store the campaign, log the facts and make the undo step, or refuse and do none."""
        open_campaign, start, stamps_before = (
            self.open_campaign,
            self.start,
            self.open_campaign.copy.stamps,
        )
        untouched = (
            self.campaign is open_campaign.campaign is start.campaign and self.stamps is None
        )
        if untouched and not (self.is_play() or start.logged):
            return  # most taps on a calculator
        changed = (
            self.campaign is not open_campaign.campaign and self.campaign != open_campaign.campaign
        )
        restamped = self.stamps is not None and self.stamps != stamps_before
        kept = (
            open_campaign.born
            and open_campaign.condition != "unreadable"
            and not open_campaign.deleted
        )
        unstored = self.is_play() and not kept
        if changed or restamped or unstored:
            open_campaign.save(self.campaign, action, self.stamps, self.point * changed)
        made = changes.between(start.campaign, self.campaign)
        if self.history is start.history and (made or self.log_change or self.input_step):
            self.step = {
                "id": action.seed,
                "at": open_campaign.tick(action),
                "label": self.played.label or self.input_step,
                "place": list(place),
                "tab": tab,
                "changes": made,
                "log": self.log_change,
            }
            if action.screen and action.screen == place[1]:
                self.step["on_screen"] = True
            if self.stamps is not None:
                self.step["stamps"] = changes.between(stamps_before, self.stamps)
            self.history = self.history.after(self.step)
        if open_campaign.condition == "sound":
            if (changed or self.log_change) and not start.logged:
                _count_change(open_campaign, action)
            self._log(made, action)

    def _log(self, made: "list[changes.Change]", action: ActionContext) -> None:
        """Log the facts, in place of any that earlier keystrokes logged."""
        open_campaign, start = self.open_campaign, self.start
        entries = log.entries_for(self.played.facts, made, self.campaign, open_campaign, action)
        if log.said(entries) != log.said(start.logged):
            log.write(open_campaign, entries, start.logged)
            start.logged = entries
        if self.log_change:
            log.write(open_campaign, self.log_change["add"], self.log_change["remove"])

    def finish(self) -> None:
        """Store the undo history. It comes last, as a step's inputs are known once drawn."""
        if self.open_campaign.condition == "sound":
            self.open_campaign.steps.keep(self.history)


def _count_change(open_campaign: OpenCampaign, action: ActionContext) -> None:
    about = open_campaign.about
    about |= {"changes": about["changes"] + 1, "since": about["since"] or action.now}
    open_campaign.describe(about)
