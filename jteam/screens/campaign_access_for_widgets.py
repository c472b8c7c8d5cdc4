"""The `PlayContext` through which a widget reads and changes the open campaign during an event."""

from jteam.book.widget_context import Context
from jteam.play import house_rule_lookup, switches
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign
from jteam.play.undo_history import History, LogChange
from jteam.rulings import Rulings
from jteam.screens.browser_message_types import PlayEvent, PlayReply
from jteam.storage import campaign_json_reader
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.transaction import Transaction
from jteam.typing_compat import Callable, Mapping, Sequence

PENDING_IMPORT = "import"
"""The key in `PlayContext.memory` of the import that the reader is looking at."""

LINK_RULING_PREFIX = "ruling."
"""A link sets a switch with `ruling.NAME=SETTING`. The bar's state keeps it under the same name."""


def action_context_of(event: PlayEvent) -> ActionContext:
    """Return the event's time, random seed and screen, as an `ActionContext` for storage."""
    return ActionContext(
        now=event.get("now", 0),
        when=event.get("when", ""),
        seed=event.get("seed", ""),
        screen=event.get("screen", ""),
        unsaved=event.get("unsaved", False),
    )


class PlayContext(Context):
    """Gives widgets the current browser event, the reply to it, and the open campaign.

    A link can set rulings that must not be saved, so the campaign is held twice. Widgets show
    `campaign`, which includes the link's rulings. `stored_campaign` leaves them out, and is what
    gets saved.
    """

    event: PlayEvent
    reply: PlayReply

    def __init__(
        self, event: PlayEvent, open_campaign: OpenCampaign, link_rulings: dict[str, str]
    ) -> None:
        super().__init__(event)
        self.index = CampaignIndex(open_campaign)
        self.link_rulings = link_rulings
        self.action = action_context_of(event)
        self.memory: dict[str, object] = {}
        """Data that is too large for a widget's fields. It lasts until another page opens."""
        self.after_commit: list[Callable[[], None]] = []
        """Functions to call once the action's changes are stored, and not if it is refused."""
        self.restart(Transaction(open_campaign))

    @property
    def history(self) -> History:
        return self.transaction.history

    def restart(self, transaction: Transaction) -> None:
        """Drop any unsaved changes to the campaign, and collect later ones in `transaction`."""
        self.transaction = transaction
        self.open_campaign = transaction.open_campaign
        self.set_campaign(transaction.campaign)

    def keep_earlier_keystrokes(self) -> None:
        """Keep what the reader has typed so far, when a keystroke makes the text too long."""
        # Each keystroke normally starts from the campaign as it was before the typing began, so
        # that one Undo takes back all the typing. A keystroke that saved nothing would then lose
        # the earlier ones, so start from the last saved campaign instead.
        self.restart(Transaction(self.open_campaign))

    def switch_to(self, open_campaign: OpenCampaign) -> None:
        """Open another campaign in this tab, and make it the one that new tabs open."""
        self.index.storage.put("index/current", open_campaign.id)
        open_campaign.undelete()
        is_screen = bool(self.action.screen)
        open_campaign.undo_steps.set_page(self.page, self.event.get("tab", ""), is_screen)
        self.restart(Transaction(open_campaign))

    def set_campaign(self, campaign: Campaign) -> None:
        """Replace the campaign that will be shown and saved, without logging a change.

        A widget should call `do` instead.
        """
        self.transaction.campaign = campaign
        self.stored_campaign = campaign
        self.campaign = campaign
        # The link's rulings are shown, but not saved.
        if self.link_rulings:
            self.campaign = campaign | {"rulings": campaign["rulings"] | self.link_rulings}
        self.rulings = switches.of(self.campaign)

    def use_link_rulings(self, settings: dict[str, str]) -> None:
        """Use these rulings from a link, without saving them in the campaign."""
        self.link_rulings = settings
        bar_state = self.event["states"]["bar"]
        for field in list(bar_state):
            if field.startswith(LINK_RULING_PREFIX):
                del bar_state[field]
        for switch, setting in settings.items():
            bar_state[LINK_RULING_PREFIX + switch] = setting
        self.set_campaign(self.stored_campaign)

    def do(self, played: Played) -> Played:
        """Apply `played`, which holds a changed campaign and what to log, and return it.

        This is the only way that a widget changes a campaign. Nothing is saved until `commit`.
        """
        changed = played.campaign
        if changed["rulings"] is self.campaign["rulings"]:
            # The command left the switches alone, so any that the link set must not be saved.
            changed = changed | {"rulings": self.stored_campaign["rulings"]}
        self.transaction.add(played)
        self.set_campaign(changed)
        return played

    def log(self, fact: Fact) -> None:
        """Add a log entry for something that changes no character's sheet, such as a roll."""
        self.transaction.add(Played(self.stored_campaign, fact))

    def change_log(self, undo_label: str, change: LogChange) -> None:
        """Add or remove the log entries that `change` lists, in a way that Undo can take back."""
        self.transaction.log_change = change
        self.transaction.undo_label = undo_label

    def commit(self, widget: str) -> None:
        """Store the changes that this widget's action made, and announce what happened."""
        transaction = self.transaction
        condition_before = self.open_campaign.condition
        if condition_before == "newer" and transaction.log_change:
            raise ValueError(campaign_json_reader.READ_ONLY)
        transaction.commit(self.action, [self.page, widget], self.event.get("tab", ""))
        if self.open_campaign.condition != condition_before:
            self.show_and_say(
                "Play goes on in a new campaign. The unreadable one is kept as it was."
            )
        elif transaction.played.facts and "say" not in self.reply:
            self.say(transaction.played.spoken())
        for follow_up in self.after_commit:
            follow_up()

    def shows_undo(self) -> bool:
        """Whether the bottom bar shows Undo and Redo.

        A play screen always shows them. A rule page shows them only for changes made on that page.
        """
        if self.action.screen:
            return True
        return self.history.is_near(self.page, self.event.get("tab", ""))

    def make_undoable(self, label: str) -> None:
        if self.shows_undo():
            self.transaction.undo_label = label

    def use_rulings(self, rulings: Rulings) -> None:
        self.campaign = self.campaign | {"rulings": rulings.settings}
        self.rulings = rulings

    def house_rules(self, kind: str) -> Sequence[Mapping[str, object]]:
        return [
            rule for _, rule in house_rule_lookup.in_play(self.campaign) if rule["kind"] == kind
        ]
