"""All that one action does to a campaign, gathered and then stored as one."""

from jteam.hints import Sequence
from jteam.play import changes
from jteam.play.facts import Played
from jteam.play.history import History, LogChange, Start, Step
from jteam.saves import log
from jteam.saves.copy import Stamps
from jteam.saves.moment import Moment
from jteam.saves.store import Store


class Turn:
    def __init__(self, store: Store, start: Start | None = None) -> None:
        self.store = store
        self.start = start or Start(store.campaign, store.steps.history, {})
        self.played, self.history = Played(self.start.campaign), self.start.history
        self.campaign = self.start.campaign
        self.log_change: LogChange | None = None
        self.input_step = ""
        """What Undo calls this action, if it is a step although no sheet has changed."""
        self.stamps: Stamps | None = None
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
            self.stamps = changes.where_they_fit(self.store.copy.stamps, applied["stamps"])

    def commit(self, moment: Moment, place: Sequence[str] = ("", ""), tab: str = "") -> None:
        """Store the campaign, log the facts and make the undo step, or refuse and do none."""
        store, start, stamps_before = self.store, self.start, self.store.copy.stamps
        untouched = self.campaign is store.campaign is start.campaign and self.stamps is None
        if untouched and not (self.is_play() or start.logged):
            return  # most taps on a calculator
        changed = self.campaign is not store.campaign and self.campaign != store.campaign
        restamped = self.stamps is not None and self.stamps != stamps_before
        kept = store.born and store.condition != "unreadable" and not store.deleted
        unstored = self.is_play() and not kept
        if changed or restamped or unstored:
            store.save(self.campaign, moment, self.stamps, self.point * changed)
        made = changes.between(start.campaign, self.campaign)
        if self.history is start.history and (made or self.log_change or self.input_step):
            self.step = {
                "id": moment.seed,
                "at": store.tick(moment),
                "label": self.played.label or self.input_step,
                "place": list(place),
                "tab": tab,
                "changes": made,
                "log": self.log_change,
            }
            if moment.screen and moment.screen == place[1]:
                self.step["on_screen"] = True
            if self.stamps is not None:
                self.step["stamps"] = changes.between(stamps_before, self.stamps)
            self.history = self.history.after(self.step)
        if store.condition == "sound":
            if (changed or self.log_change) and not start.logged:
                _count_change(store, moment)
            self._log(made, moment)

    def _log(self, made: "list[changes.Change]", moment: Moment) -> None:
        """Log the facts, in place of any that earlier keystrokes logged."""
        store, start = self.store, self.start
        entries = log.entries_for(self.played.facts, made, self.campaign, store, moment)
        if log.said(entries) != log.said(start.logged):
            log.write(store, entries, start.logged)
            start.logged = entries
        if self.log_change:
            log.write(store, self.log_change["add"], self.log_change["remove"])

    def finish(self) -> None:
        """Store the undo history. It comes last, as a step's inputs are known once drawn."""
        if self.store.condition == "sound":
            self.store.steps.keep(self.history)


def _count_change(store: Store, moment: Moment) -> None:
    about = store.about
    about |= {"changes": about["changes"] + 1, "since": about["since"] or moment.now}
    store.describe(about)
