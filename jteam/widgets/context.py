"""What widgets may know of the page and the campaign, and what an action asks to have done."""

from jteam import dice
from jteam.play import switches
from jteam.play.facts import Fact, Played
from jteam.play.history import History, LogChange, Way, restore_inputs
from jteam.play.records import Campaign, id_from
from jteam.saves import document
from jteam.saves.store import Store
from jteam.widgets.messages import Event, Reply

BUILD_ROOT = "jteam-root:"
"""Starts a link in a page that is being built, until the bundler knows the way to the root."""


class Context:
    """`own` is the reader's campaign, and `campaign` is that under any switches of a link's."""

    def __init__(
        self, event: Event, store: Store, linked: dict[str, str], history: History | None = None
    ) -> None:
        self.event, self.store, self.link_rulings = event, store, linked
        self.root, self.page = event.get("root", BUILD_ROOT), event.get("page", "")
        self.seed, self.when = event.get("seed", ""), event.get("when", "")
        self.die = dice.seeded(self.seed)
        self.reply: Reply = {}
        self.restart(store.campaign, history or History({}))

    def restart(self, campaign: Campaign, history: History) -> None:
        self.history = history
        self.played = Played(campaign)
        self.log_change: LogChange | None = None
        self.input_step = ""
        """What Undo calls this action, if it is a step although no sheet has changed."""
        self._see(campaign)

    def _see(self, own: Campaign) -> None:
        self.own, linked = own, self.link_rulings
        self.campaign = own | {"rulings": own["rulings"] | linked} if linked else own
        self.rulings = switches.of(self.campaign)

    def use_link_rulings(self, settings: dict[str, str]) -> None:
        self.link_rulings = settings
        state = self.event["states"]["bar"]
        for name in [name for name in state if name.startswith("ruling.")]:
            del state[name]
        state.update({"ruling." + name: setting for name, setting in settings.items()})
        self._see(self.own)

    def do(self, played: Played, log_change: LogChange | None = None) -> Played:
        """Take in a command's result. This is the only way that a widget changes a campaign."""
        after = played.campaign
        if after["rulings"] is self.campaign["rulings"]:
            after = after | {"rulings": self.own["rulings"]}
        self.played, self.log_change = self.played.then(played), log_change
        self._see(after)
        return played

    def log(self, fact: Fact) -> None:
        """Log something that changes no sheet."""
        self.played = self.played.then(Played(self.own, fact))

    def travel(self, way: Way) -> None:
        """Undo or redo the next step, or drop it if it no longer fits."""
        step = self.history.next(way)
        if not step:
            self.tell(f"Nothing to {way}.")
            return
        try:
            history, campaign, applied = self.history.travel(way, self.own)
            document.check(campaign, self.own)
        except ValueError:
            self.history = self.history.without_next(way)
            self.tell(f"Cannot {way} “{step['label']}”: another tab has changed it since.")
            return
        self.history, self.log_change = history, applied["log"]
        self._see(campaign)
        page, widget = step.get("place", ["", ""])
        if page == self.page:
            restore_inputs(self.event["states"].get(widget, {}), applied)
        done = f"{'Undid' if way == 'undo' else 'Redid'}: {step['label']}"
        self.tell(done)
        if step["changes"] or step["log"]:
            self.log(Fact(done))

    def offers_undo(self) -> bool:
        return self.event.get("playing", False) or self.history.is_near(self.page)

    def count_change(self) -> None:
        """Have the browser count a change since the last backup, and show that count already."""
        self.reply["counted"] = True
        backup = self.event.setdefault("backup", {})
        backup["changes"] = backup.get("changes", 0) + 1

    def new_id(self) -> str:
        return id_from("id " + self.seed)

    def say(self, text: str) -> None:
        """Have a screen reader announce this, once."""
        self.reply["say"] = text

    def tell(self, text: str) -> None:
        """Announce this, and show it at the top of the window."""
        self.reply["say"] = self.reply["tell"] = text
