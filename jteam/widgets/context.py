"""What widgets may know of the page and the campaign, and what an action asks to have done."""

from jteam import dice
from jteam.play import switches
from jteam.play.facts import Fact, Played
from jteam.play.history import History, LogChange, Way, restore_inputs
from jteam.play.records import Campaign
from jteam.saves import document
from jteam.saves.library import Library
from jteam.saves.moment import Moment
from jteam.saves.store import Store
from jteam.saves.turn import Turn
from jteam.widgets.messages import Event, Reply

BUILD_ROOT = "jteam-root:"
"""Starts a link in a page that is being built, until the bundler knows the way to the root."""

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""


def moment_of(event: Event) -> Moment:
    seed, screen = event.get("seed", ""), event.get("screen", "")
    unsaved = event.get("unsaved", False)
    return Moment(event.get("now", 0), event.get("when", ""), seed, screen, unsaved)


class Context:
    """`own` is the reader's campaign, and `campaign` is that under any switches of a link's."""

    def __init__(self, event: Event, store: Store, linked: dict[str, str]) -> None:
        self.event, self.library, self.link_rulings = event, Library(store), linked
        self.root, self.page = event.get("root", BUILD_ROOT), event.get("page", "")
        self.moment = moment_of(event)
        self.seed, self.when = self.moment.seed, self.moment.when
        self.die = dice.seeded(self.seed)
        self.reply: Reply = {}
        self.restart(Turn(store))

    @property
    def history(self) -> History:
        return self.turn.history

    def restart(self, turn: Turn) -> None:
        self.turn, self.store = turn, turn.store
        self._see(turn.campaign)

    def keep_typed(self) -> None:
        """End the typing with its last keystroke, so that this one cannot take those back."""
        self.restart(Turn(self.store))

    def switch_to(self, store: Store) -> None:
        """Make another campaign this tab's, and the one that new tabs open."""
        self.library.shelf.put("index/current", store.id)
        store.bring_back()
        store.steps.go_to(self.page, self.event.get("tab", ""), bool(self.moment.screen))
        self.restart(Turn(store))

    def _see(self, own: Campaign) -> None:
        self.own = self.turn.campaign = own
        linked = self.link_rulings
        self.campaign = own | {"rulings": own["rulings"] | linked} if linked else own
        self.rulings = switches.of(self.campaign)

    def use_link_rulings(self, settings: dict[str, str]) -> None:
        self.link_rulings = settings
        state = self.event["states"]["bar"]
        for name in [name for name in state if name.startswith("ruling.")]:
            del state[name]
        state.update({"ruling." + name: setting for name, setting in settings.items()})
        self._see(self.own)

    def do(self, played: Played) -> Played:
        """Take in a command's result. This is the only way that a widget changes a campaign."""
        after = played.campaign
        if after["rulings"] is self.campaign["rulings"]:
            after = after | {"rulings": self.own["rulings"]}
        self.turn.take(played)
        self._see(after)
        return played

    def log(self, fact: Fact) -> None:
        """Log something that changes no sheet."""
        self.turn.take(Played(self.own, fact))

    def change_log(self, label: str, change: LogChange) -> None:
        """Add entries or take them out, as a step that can be undone."""
        self.turn.log_change, self.turn.input_step = change, label

    def commit(self, widget: str) -> None:
        turn, was = self.turn, self.store.condition
        if was == "newer" and turn.log_change:
            raise ValueError(document.READ_ONLY)
        turn.commit(self.moment, [self.page, widget], self.event.get("tab", ""))
        if was != self.store.condition:
            self.tell("Play goes on in a new campaign. The unreadable one is kept as it was.")
        elif turn.played.facts and "say" not in self.reply:
            self.say(turn.played.spoken())

    def travel(self, way: Way) -> None:
        """Undo or redo the next step, or drop it if it no longer fits."""
        turn, step = self.turn, self.history.next(way)
        if not step:
            self.tell(f"Nothing to {way}.")
            return
        try:
            self.store.steps.complete(step)
            history, campaign, applied = self.history.travel(way, self.own)
            document.check(campaign, self.own)
        except ValueError:
            turn.history = self.history.without_next(way)
            self.tell(f"Cannot {way} “{step['label']}”: another tab has changed it since.")
            return
        turn.travel(history, applied)
        self._see(campaign)
        page, widget = step["place"]
        done, where = f"{'Undid' if way == 'undo' else 'Redid'}: {step['label']}", ""
        if page == self.page:
            restore_inputs(self.event["states"].get(widget, {}), applied)
        elif step.get("on_screen") and applied.get("inputs"):
            draft = self.store.draft(widget)
            restore_inputs(draft, applied)
            self.store.keep_draft(widget, draft | {DRAFT_REVISION: self.seed})
            if not step["changes"]:
                where = f", on the {widget} screen"
        self.tell(done + where)
        if step["changes"]:
            self.log(Fact(done))

    def offers_undo(self) -> bool:
        return bool(self.moment.screen) or self.history.is_near(
            self.page, self.event.get("tab", "")
        )

    def say(self, text: str) -> None:
        """Have a screen reader announce this, once."""
        self.reply["say"] = text

    def tell(self, text: str) -> None:
        """Announce this, and show it at the top of the window."""
        self.reply["say"] = self.reply["tell"] = text
