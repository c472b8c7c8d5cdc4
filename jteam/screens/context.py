"""What widgets may know of the page and the campaign, and what an action asks to have done."""

from jteam.book.context import Context
from jteam.hints import Callable, Mapping, Sequence
from jteam.play import house_lookup, switches
from jteam.play.facts import Fact, Played
from jteam.play.history import History, LogChange, Way, restore_inputs
from jteam.play.records import Campaign
from jteam.rulings import Rulings
from jteam.screens.messages import PlayEvent, PlayReply
from jteam.storage import document
from jteam.storage.action_context import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

IMPORT = "import"
"""The key in `PlayContext.memory` of the import that the reader is looking at."""

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""


def action_context_of(event: PlayEvent) -> ActionContext:
    seed, screen = event.get("seed", ""), event.get("screen", "")
    unsaved = event.get("unsaved", False)
    return ActionContext(event.get("now", 0), event.get("when", ""), seed, screen, unsaved)


class PlayContext(Context):
    """An event and its reply, with the open campaign.

    `stored_campaign` is the campaign as it is stored. `campaign` is the same campaign with any
    switches that the page's link has set, and is the one that widgets show.
    """

    event: PlayEvent
    reply: PlayReply

    def __init__(
        self, event: PlayEvent, open_campaign: OpenCampaign, linked: dict[str, str]
    ) -> None:
        super().__init__(event)
        self.index = CampaignIndex(open_campaign)
        self.link_rulings = linked
        self.action = action_context_of(event)
        self.memory: dict[str, object] = {}
        """What is too large for a widget's fields. It lasts until the tab opens another page."""
        self.after_commit: list[Callable[[], None]] = []
        """What is to be done only if the action's changes are stored."""
        self.restart(Transaction(open_campaign))

    @property
    def history(self) -> History:
        return self.transaction.history

    def restart(self, transaction: Transaction) -> None:
        self.transaction, self.open_campaign = transaction, transaction.open_campaign
        self._see(transaction.campaign)

    def keep_typed(self) -> None:
        """End the typing with its last keystroke, so that this one cannot take those back."""
        self.restart(Transaction(self.open_campaign))

    def switch_to(self, open_campaign: OpenCampaign) -> None:
        """Make another campaign this tab's, and the one that new tabs open."""
        self.index.storage.put("index/current", open_campaign.id)
        open_campaign.undelete()
        open_campaign.undo_steps.set_page(
            self.page, self.event.get("tab", ""), bool(self.action.screen)
        )
        self.restart(Transaction(open_campaign))

    def _see(self, own: Campaign) -> None:
        self.stored_campaign = self.transaction.campaign = own
        linked = self.link_rulings
        self.campaign = own | {"rulings": own["rulings"] | linked} if linked else own
        self.rulings = switches.of(self.campaign)

    def use_link_rulings(self, settings: dict[str, str]) -> None:
        self.link_rulings = settings
        state = self.event["states"]["bar"]
        for name in [name for name in state if name.startswith("ruling.")]:
            del state[name]
        state.update({"ruling." + name: setting for name, setting in settings.items()})
        self._see(self.stored_campaign)

    def do(self, played: Played) -> Played:
        """Take in a command's result. This is the only way that a widget changes a campaign."""
        after = played.campaign
        if after["rulings"] is self.campaign["rulings"]:
            after = after | {"rulings": self.stored_campaign["rulings"]}
        self.transaction.add(played)
        self._see(after)
        return played

    def log(self, fact: Fact) -> None:
        """Log something that changes no sheet."""
        self.transaction.add(Played(self.stored_campaign, fact))

    def change_log(self, label: str, change: LogChange) -> None:
        """Add entries or take them out, as a step that can be undone."""
        self.transaction.log_change, self.transaction.undo_label = change, label

    def commit(self, widget: str) -> None:
        transaction, was = self.transaction, self.open_campaign.condition
        if was == "newer" and transaction.log_change:
            raise ValueError(document.READ_ONLY)
        transaction.commit(self.action, [self.page, widget], self.event.get("tab", ""))
        if was != self.open_campaign.condition:
            self.tell("Play goes on in a new campaign. The unreadable one is kept as it was.")
        elif transaction.played.facts and "say" not in self.reply:
            self.say(transaction.played.spoken())
        for follow_up in self.after_commit:
            follow_up()

    def travel(self, way: Way) -> None:
        """Undo or redo the next step, or drop it if it no longer fits."""
        transaction, step = self.transaction, self.history.next(way)
        if not step:
            self.tell(f"Nothing to {way}.")
            return
        try:
            self.open_campaign.undo_steps.read_details(step)
            history, campaign, applied = self.history.travel(way, self.stored_campaign)
            document.check(campaign, self.stored_campaign)
        except ValueError:
            transaction.history = self.history.without_next(way)
            self.tell(f"Cannot {way} “{step['label']}”: another tab has changed it since.")
            return
        transaction.undo_or_redo(history, applied, campaign, self.action)
        self._see(campaign)
        page, widget = step["place"]
        done, where = f"{'Undid' if way == 'undo' else 'Redid'}: {step['label']}", ""
        if page == self.page:
            restore_inputs(self.event["states"].get(widget, {}), applied)
        elif step.get("on_screen") and applied.get("inputs"):
            draft = self.open_campaign.draft(widget)
            restore_inputs(draft, applied)
            self.open_campaign.save_draft(widget, draft | {DRAFT_REVISION: self.seed})
            if not step["changes"]:
                where = f", on the {widget} screen"
        self.tell(done + where)
        if [path for path, _, _ in step["changes"] if path[0] != "deleted_notes"]:
            self.log(Fact(done))

    def offers_undo(self) -> bool:
        return bool(self.action.screen) or self.history.is_near(
            self.page, self.event.get("tab", "")
        )

    def make_undoable(self, label: str) -> None:
        if self.offers_undo():
            self.transaction.undo_label = label

    def use_rulings(self, rulings: Rulings) -> None:
        self.campaign = self.campaign | {"rulings": rulings.settings}
        self.rulings = rulings

    def house_rules(self, kind: str) -> Sequence[Mapping[str, object]]:
        return [rule for _, rule in house_lookup.in_play(self.campaign) if rule["kind"] == kind]
