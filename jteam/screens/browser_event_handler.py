"""Handles the browser's events once a campaign is open: reads storage, runs actions, redraws."""

from jteam.book import calculator_links
from jteam.book.widget import Widget
from jteam.book.widget_catalogue import Catalogue
from jteam.json_text import pieces
from jteam.play import campaign_diffs
from jteam.play.undo_history import BeforeAction
from jteam.screens import form_drafts, slow_background_calculations, widget_registry
from jteam.screens.bottom_bar import link_rulings
from jteam.screens.browser_message_types import PlayEvent, PlayReply
from jteam.screens.campaign_access_for_widgets import PlayContext, action_context_of
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.key_value_store import UnreadError
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

_TABS_CLASHED = (
    "Two tabs played at once. The later change stands, and a restore point has the other."
)


def _opens_a_page(event: PlayEvent) -> bool:
    return "link" in event  # Only a page's first event has a link, even an empty one.


class PlayEventHandler:
    """Handles one browser tab's events, keeping its campaign in memory between them.

    The page's JavaScript then needs to send stored data only when that data has changed.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self.open_campaign = OpenCampaign()
        self._catalogue = catalogue
        self._chosen = ""
        """The id of the campaign to open with the next page. The shell chooses it."""
        self._pinned = ""
        """The id of the campaign that this tab has played in, and so stays with."""
        self._memory: dict[str, object] = {}
        self._slow_parts: dict[str, list[slow_background_calculations.SlowPart]] = {}
        """The unfinished parts of each widget, as it was last drawn."""
        self._typing: tuple[list[str], BeforeAction] | None = None
        """The field that the reader is typing in, and how things stood when they began."""

    def reply_in_pieces(self, event: PlayEvent) -> list[str]:
        """Handle a browser event, and return a list of strings that join to make the JSON reply."""
        storage = self.open_campaign.storage
        self.open_campaign.stale |= storage.receive(event.pop("read", {}))
        try:
            reply = self._respond(event)
        except UnreadError as unread:
            reply = {"unread": list(unread.args), "resend_event": True}
        # The writes are JSON already, so they are spliced in before the reply's closing brace.
        writes = storage.take_writes(event_is_over="unread" not in reply)
        return pieces(reply, depth=2)[:-1] + writes + ["}"]

    def _respond(self, event: PlayEvent) -> PlayReply:
        if event.get("action") == "work" and event["widget"] in widget_registry.SCREENS:
            return slow_background_calculations.advance(
                event["widget"], self._slow_parts.get(event["widget"], [])
            )
        shown_before = self.open_campaign.campaign
        self._read_storage(event)
        # Some actions can be undone only on the page where they were made.
        self.open_campaign.undo_steps.set_page(
            event.get("page", ""), event.get("tab", ""), bool(event.get("screen"))
        )
        form_drafts.restore(event, self.open_campaign)
        context = self._context_for(event)
        if _opens_a_page(event):
            self._report_deleted_campaign(context)
        opened_before, rulings_before = self.open_campaign, context.rulings
        views = self._run_action(context)
        page_has_changed = (
            self.open_campaign is not opened_before
            or self.open_campaign.campaign is not shown_before
            or context.rulings != rulings_before
        )
        views |= self._draw_other_widgets(context, page_has_changed)
        if form_drafts.keep(event, self.open_campaign):
            self._pin_open_campaign()
        return self._reply(context, views)

    def _pin_open_campaign(self) -> None:
        """Keep this tab in its campaign from now on, even if another tab switches to another."""
        self._pinned = self.open_campaign.id
        self._chosen = ""  # The shell made its choice before this, so it is out of date.

    def _report_deleted_campaign(self, context: PlayContext) -> None:
        """Tell the reader if this tab has left its campaign because that was deleted."""
        pinned_id = context.event.get("pinned")
        if not pinned_id or pinned_id == self.open_campaign.id or context.index.has(pinned_id):
            return
        deleted = dict(context.index.including_deleted()).get(pinned_id)
        if deleted:
            open_title = context.index.title(self.open_campaign)
            context.show_and_say(
                f"{deleted['name']} was deleted in another tab, so this tab is now in {open_title}."
            )
            self._pin_open_campaign()  # so that the next page does not say it again

    def _read_storage(self, event: PlayEvent) -> None:
        """Refresh the open campaign from storage. On page load, this may open another campaign."""
        before = self.open_campaign
        is_opening = _opens_a_page(event)
        action = action_context_of(event)
        index = CampaignIndex(before)
        self._chosen = event.get("chosen", self._chosen)
        if "format_1_save" in event:
            from jteam.storage import local_storage_import  # rarely needed, and slow to import

            local_storage_import.import_if_new(index, event["format_1_save"], action)
        if before.id and not (is_opening or before.stale):
            return
        campaign = before.campaign
        history = before.undo_steps.history
        may_switch = is_opening and before.id != self._pinned
        wanted = self._chosen if may_switch or not before.is_stored else before.id
        opened = index.open_or_default(wanted, action)
        self.open_campaign = opened
        if is_opening:
            opened.storage.clear_cache()
            self._memory.clear()
        if event.get("may_be_only_tab"):
            opened.undo_steps.order_by_time()
        if (
            is_opening
            or opened.campaign is not campaign
            or opened.undo_steps.history is not history
        ):
            self._typing = None

    def _context_for(self, event: PlayEvent) -> PlayContext:
        linked = link_rulings(event["states"].setdefault("bar", {}))
        context = PlayContext(event, self.open_campaign, linked)
        context.memory = self._memory
        return context

    def _widget(self, name: str, context: PlayContext) -> Widget:
        return widget_registry.create(name, context.event["states"][name], context, self._catalogue)

    def _run_action(self, context: PlayContext) -> dict[str, str | None]:
        """Carry out the reader's tap or keystroke, and redraw the widget that received it.

        Return {widget's name: its HTML}, or {} if no widget received the event. If the action
        raises `ValueError`, the widget shows the error and the campaign is unchanged.
        """
        if not context.event.get("widget"):
            return {}
        widget = self._widget(context.event["widget"], context)
        start = self._snapshot_for_undo(widget, context.event)
        context.restart(Transaction(self.open_campaign, start))
        self._act_or_refuse(widget, context)
        transaction = context.transaction
        if transaction.start is not start:
            self._typing = None
        has_switched = transaction.open_campaign is not self.open_campaign
        chose_to_stay = "declined_campaign" in context.reply
        if has_switched or chose_to_stay or transaction.has_log_or_undo():
            self.open_campaign = transaction.open_campaign
            self._pin_open_campaign()
        view = self._markup(widget, context)
        if transaction.step:
            # This must follow the drawing, which drops any inputs that have outlived their roll.
            transaction.step["inputs"] = campaign_diffs.between(
                transaction.start.inputs, widget.state
            )
        transaction.save_undo_history()
        return {widget.name: view}

    def _snapshot_for_undo(self, widget: Widget, event: PlayEvent) -> BeforeAction:
        """Return a snapshot of the campaign and the widget's inputs, for Undo to go back to.

        While the reader types in one field, every keystroke gets the snapshot from before the
        typing began. One Undo then takes back all of the typing.
        """
        typing = self._typing
        self._typing = None
        start = BeforeAction(
            self.open_campaign.campaign, self.open_campaign.undo_steps.history, widget.state
        )
        if not event["action"].endswith("/type"):
            return start
        field = [widget.name, event["action"], event["arguments"][0]]
        self._typing = typing if typing and typing[0] == field else (field, start)
        return self._typing[1]

    def _act_or_refuse(self, widget: Widget, context: PlayContext) -> None:
        storage = self.open_campaign.storage
        checkpoint = storage.checkpoint()
        inputs = dict(widget.state)
        try:
            widget.act(context.event["action"], context.event.get("arguments", []))
            context.commit(widget.name)
        except UnreadError:
            storage.roll_back(checkpoint)
            raise
        except ValueError as error:
            storage.roll_back(checkpoint)
            context.reply = {}
            context.restart(Transaction(self.open_campaign))
            widget.restore(inputs)
            widget.refuse(error)

    def _draw_other_widgets(self, context: PlayContext, has_changed: bool) -> dict[str, str | None]:
        """Redraw any other widgets that the reader's action may affect, and return {name: HTML}.

        `has_changed` says whether the action changed the campaign or its rulings.
        """
        event = context.event
        acting = event.get("widget")
        # Most taps can affect no other widget but the bottom bar.
        names = sorted(event["states"]) if has_changed or acting in (None, "bar") else ["bar"]
        widgets = [self._widget(name, context) for name in names if name != acting]
        if _opens_a_page(event):
            for widget in widgets:
                if not (event.get("attaching") and self._catalogue.has(widget.name)):
                    widget.follow_link(calculator_links.tidied(event["link"]))
        return {widget.name: self._markup(widget, context) for widget in widgets}

    def _reply(self, context: PlayContext, views: dict[str, str | None]) -> PlayReply:
        if self.open_campaign.tabs_clashed:
            self.open_campaign.tabs_clashed = False
            context.show_and_say(_TABS_CLASHED)
        reply = context.reply
        reply["views"] = views
        reply["states"] = {name: context.event["states"][name] for name in views}
        reply["campaign"] = self.open_campaign.id
        reply["pinned"] = self._pinned
        reply["has_house_rules"] = bool(context.campaign["house"])
        reply["switches"] = context.rulings.settings
        return reply

    def _markup(self, widget: Widget, context: PlayContext) -> str | None:
        """Return a widget's HTML, or None if it needs stored data that has not been read yet."""
        try:
            return widget.markup()
        except UnreadError as unread:
            # Ask the browser for the data. The page stays as it is, and the widget is drawn later.
            context.reply["unread"] = list(unread.args)
            return None
        finally:
            self._slow_parts[widget.name] = slow_background_calculations.take_just_drawn()
            if self._slow_parts[widget.name]:
                # Ask for `work` events, each of which does a little more of the calculation.
                context.reply.setdefault("percent_done", {})[widget.name] = 0
