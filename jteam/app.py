"""The browser's one entry point: an `Event` as JSON in, and a `Reply` as JSON out.

Only text crosses, because a JavaScript exception thrown beneath MicroPython corrupts it.
"""

import json

from jteam.book.links import tidied
from jteam.book.messages import Event, Reply
from jteam.book.widget import Widget
from jteam.json_text import pieces
from jteam.play import changes
from jteam.play.history import Start
from jteam.screens import registry
from jteam.screens.bar import link_rulings
from jteam.screens.context import DRAFT_REVISION, Context, action_context_of
from jteam.storage.action_context import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.key_value_store import UnreadError
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.transaction import Transaction

_PART = 300_000
_CLASH = "Two tabs played at once. The later change stands, and a restore point has the other."
_OF = "campaign"  # in a screen's state: whose half-entered things these are


class App:
    """One tab. It remembers its campaign, so storage is sent only when it may have changed."""

    def __init__(self) -> None:
        self.open_campaign, self._pinned = OpenCampaign(), ""
        self._unsent: list[str] = []
        self._memory: dict[str, object] = {}
        self._typing: tuple[list[str], Start] | None = None

    def handle(self, *event_json: str) -> str:
        """Answer an event, which may come in pieces, with the first part of the reply."""
        event: Event = json.loads("".join(event_json))
        storage = self.open_campaign.storage
        self.open_campaign.stale |= storage.receive(event.pop("read", {}))
        try:
            reply = self._respond(event)
        except UnreadError as unread:
            reply = {"unread": list(unread.args), "again": True}
        except ImportError as missing:  # some modules are not loaded until they are needed
            reply = {"unread": [], "again": True, "more_code": str(missing)}
        self._unsent = (
            pieces(reply, depth=2)[:-1] + storage.take_writes("unread" not in reply) + ["}"]
        )
        return self.more()

    def more(self) -> str:
        """The next part of a reply. One text as long as a large campaign would double the heap.

        A part that has more to come ends in a line break, which is no part of the reply.
        """
        count = size = 0
        while count < len(self._unsent) and size < _PART:
            count, size = count + 1, size + len(self._unsent[count])
        part, self._unsent = self._unsent[:count], self._unsent[count:]
        if self._unsent:
            part.append("\n")
        return "".join(part)

    def _respond(self, event: Event) -> Reply:
        states, acting, was = event["states"], event.get("widget"), self.open_campaign.campaign
        self._catch_up(event, action_context_of(event))
        self._fit_screen(event)
        for name in states:
            registry.kind(name)  # any code that is missing is asked for before the action is run
        context = Context(event, self.open_campaign, link_rulings(states.setdefault("bar", {})))
        context.memory = self._memory
        open_campaign, rulings = self.open_campaign, context.rulings
        shown = {n: registry.create(n, states[n], context) for n in ("bar", acting) if n}
        views: dict[str, str | None] = {}
        if acting:
            views[acting] = self._act(shown[acting], context)
        changed = self.open_campaign is not open_campaign or open_campaign.campaign is not was
        if changed or context.rulings != rulings or acting in (None, "bar"):
            shown = {n: shown.get(n) or registry.create(n, states[n], context) for n in states}
        if "link" in event:
            for widget in shown.values():
                widget.follow_link(tidied(event["link"]))
        for name in sorted(shown):
            if name != acting:
                views[name] = _drawn(shown[name])
        if self.open_campaign.tabs_clashed:
            self.open_campaign.tabs_clashed = False
            context.tell(_CLASH)
        self._note_screen(event)
        reply = context.reply
        reply["views"], reply["states"] = views, {name: w.state for name, w in shown.items()}
        reply["campaign"], reply["pinned"] = self.open_campaign.id, self._pinned
        reply["has_house_rules"] = bool(context.campaign["house"])
        reply["switches"] = context.rulings.settings
        return reply

    def _catch_up(self, event: Event, action: ActionContext) -> None:
        was, opening = self.open_campaign, "link" in event
        index = CampaignIndex(was)
        if "old" in event:
            from jteam.storage import first_release  # loaded on demand

            first_release.bring_in(index, event["old"], action)
        if was.id and not (opening or was.stale):
            return
        campaign, history = was.campaign, was.undo_steps.history
        self._pinned = self._pinned or event.get("pinned", "")
        open_campaign = self.open_campaign = index.for_tab(self._pinned, opening, action)
        if opening:
            open_campaign.storage.clear_cache()
            self._memory.clear()
        if event.get("alone"):
            open_campaign.undo_steps.order_by_time()
        if (
            opening
            or open_campaign.campaign is not campaign
            or open_campaign.undo_steps.history is not history
        ):
            self._typing = None

    def _fit_screen(self, event: Event) -> None:
        """A screen shows what was half entered in this campaign, and never another's."""
        open_campaign, screen = self.open_campaign, event.get("screen", "")
        open_campaign.undo_steps.go_to(event.get("page", ""), event.get("tab", ""), bool(screen))
        state = event["states"].get(screen)
        if state is None:
            return
        draft = open_campaign.draft(screen)
        revised = DRAFT_REVISION in draft and draft[DRAFT_REVISION] != state.get(DRAFT_REVISION)
        if not state or state.get(_OF, open_campaign.id) != open_campaign.id or revised:
            state.clear()
            state.update(draft)

    def _note_screen(self, event: Event) -> None:
        open_campaign, screen = self.open_campaign, event.get("screen", "")
        if screen in event["states"] and open_campaign.is_stored:
            self._pinned = event["states"][screen][_OF] = open_campaign.id
            if event.get("widget"):
                open_campaign.save_draft(screen, event["states"][screen])

    def _start(self, widget: Widget, action: str, arguments: list[str]) -> Start:
        """Where this step starts: here, or where the typing that it continues began."""
        typing, self._typing, open_campaign = self._typing, None, self.open_campaign
        start = Start(open_campaign.campaign, open_campaign.undo_steps.history, widget.state)
        if action.endswith("/type"):
            where = [widget.name, action, arguments[0]]
            self._typing = typing if typing and typing[0] == where else (where, start)
            return self._typing[1]
        return start

    def _act(self, widget: Widget, context: Context) -> str | None:
        """Run the event's action, whole or not at all, and return the widget's view."""
        event, inputs = context.event, dict(widget.state)
        action, arguments = event["action"], event.get("arguments", [])
        checkpoint = self.open_campaign.storage.checkpoint()
        start = self._start(widget, action, arguments)
        context.restart(Transaction(self.open_campaign, start))
        try:
            widget.act(action, arguments)
            context.commit(widget.name)
        except (UnreadError, ImportError):
            self.open_campaign.storage.roll_back(checkpoint)
            raise
        except ValueError as error:
            self.open_campaign.storage.roll_back(checkpoint)
            widget.state.clear()
            widget.state.update(inputs)
            context.reply = {}
            context.restart(Transaction(self.open_campaign))
            widget.refuse(error)
        transaction = context.transaction
        if transaction.start is not start:
            self._typing = None
        if transaction.open_campaign is not self.open_campaign or transaction.is_play():
            self.open_campaign, self._pinned = (
                transaction.open_campaign,
                transaction.open_campaign.id,
            )
        view = _drawn(widget)
        if transaction.step:
            # Only now, as drawing is when inputs that have outlived their roll are dropped.
            transaction.step["inputs"] = changes.between(transaction.start.inputs, widget.state)
        transaction.finish()
        return view


def _drawn(widget: Widget) -> str | None:
    """A widget's view. One that waits on storage or on code stays as it is, and is drawn again."""
    try:
        return widget.drawn()
    except UnreadError as unread:
        widget.context.reply["unread"] = list(unread.args)
    except ImportError as missing:
        widget.context.reply.setdefault("unread", [])
        widget.context.reply["more_code"] = str(missing)
    return None


tab = App()
handle, more = tab.handle, tab.more
