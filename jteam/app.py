"""The browser's one entry point: an `Event` as JSON in, and a `Reply` as JSON out.

Only text crosses, because a JavaScript exception thrown beneath MicroPython corrupts it.
"""

import json

from jteam.json_text import pieces
from jteam.play import changes
from jteam.play.history import Start
from jteam.saves.library import Library
from jteam.saves.moment import Moment
from jteam.saves.shelf import UnreadError
from jteam.saves.store import Store
from jteam.saves.turn import Turn
from jteam.widgets import registry
from jteam.widgets.campaign.bar import link_rulings
from jteam.widgets.context import DRAFT_REVISION, Context, moment_of
from jteam.widgets.link import tidied
from jteam.widgets.messages import Event, Reply
from jteam.widgets.widget import Widget

_PART = 300_000
_CLASH = "Two tabs played at once. The later change stands, and a restore point has the other."
_OF = "campaign"  # in a screen's state: whose half-entered things these are


class App:
    """One tab. It remembers its campaign, so storage is sent only when it may have changed."""

    def __init__(self) -> None:
        self.store, self._pinned = Store(), ""
        self._unsent: list[str] = []
        self._typing: tuple[list[str], Start] | None = None

    def handle(self, *event_json: str) -> str:
        """Answer an event, which may come in pieces, with the first part of the reply."""
        event: Event = json.loads("".join(event_json))
        shelf = self.store.shelf
        self.store.stale |= shelf.receive(event.pop("read", {}))
        try:
            reply = self._respond(event)
        except UnreadError as unread:
            reply = {"unread": list(unread.args), "again": True}
        except ImportError as missing:  # some modules are not loaded until they are needed
            reply = {"unread": [], "again": True, "more_code": str(missing)}
        self._unsent = pieces(reply, depth=2)[:-1] + shelf.outgoing("unread" not in reply) + ["}"]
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
        states, acting, was = event["states"], event.get("widget"), self.store.campaign
        self._catch_up(event, moment_of(event))
        self._fit_screen(event)
        for name in states:
            registry.kind(name)  # any code that is missing is asked for before the action is run
        context = Context(event, self.store, link_rulings(states.setdefault("bar", {})))
        store, rulings = self.store, context.rulings
        shown = {n: registry.create(n, states[n], context) for n in ("bar", acting) if n}
        views: dict[str, str | None] = {}
        if acting:
            views[acting] = self._act(shown[acting], context)
        changed = self.store is not store or store.campaign is not was
        if changed or context.rulings != rulings or acting in (None, "bar"):
            shown = {n: shown.get(n) or registry.create(n, states[n], context) for n in states}
        if "link" in event:
            for widget in shown.values():
                widget.follow_link(tidied(event["link"]))
        for name in sorted(shown):
            if name != acting:
                views[name] = _drawn(shown[name])
        if self.store.clashed:
            self.store.clashed = False
            context.tell(_CLASH)
        self._note_screen(event)
        reply = context.reply
        reply["views"], reply["states"] = views, {name: w.state for name, w in shown.items()}
        reply["campaign"], reply["pinned"] = self.store.id, self._pinned
        reply["has_house_rules"] = bool(context.campaign["house"])
        reply["switches"] = context.rulings.settings
        return reply

    def _catch_up(self, event: Event, moment: Moment) -> None:
        was, library, opening = self.store, Library(self.store), "link" in event
        if "old" in event and was.shelf.index.get("old") != event["old"]["mark"]:
            from jteam.saves import old_release  # loaded on demand

            old_release.bring_in(library, event["old"], moment)
        if was.id and not (opening or was.stale):
            return
        campaign, history = was.campaign, was.steps.history
        self._pinned = self._pinned or event.get("pinned", "")
        store = self.store = library.for_tab(self._pinned, opening, moment)
        if opening:
            store.shelf.release()
        if event.get("alone"):
            store.steps.adopt_all()
        if opening or store.campaign is not campaign or store.steps.history is not history:
            self._typing = None

    def _fit_screen(self, event: Event) -> None:
        """A screen shows what was half entered in this campaign, and never another's."""
        store, screen = self.store, event.get("screen", "")
        store.steps.go_to(event.get("page", ""), event.get("tab", ""), bool(screen))
        state = event["states"].get(screen)
        if state is None:
            return
        draft = store.draft(screen)
        revised = DRAFT_REVISION in draft and draft[DRAFT_REVISION] != state.get(DRAFT_REVISION)
        if not state or state.get(_OF, store.id) != store.id or revised:
            state.clear()
            state.update(draft)

    def _note_screen(self, event: Event) -> None:
        store, screen = self.store, event.get("screen", "")
        if screen in event["states"] and store.born:
            self._pinned = event["states"][screen][_OF] = store.id
            if event.get("widget"):
                store.keep_draft(screen, event["states"][screen])

    def _start(self, widget: Widget, action: str, arguments: list[str]) -> Start:
        """Where this step starts: here, or where the typing that it continues began."""
        typing, self._typing, store = self._typing, None, self.store
        start = Start(store.campaign, store.steps.history, widget.state)
        if action.endswith("/type"):
            where = [widget.name, action, arguments[0]]
            self._typing = typing if typing and typing[0] == where else (where, start)
            return self._typing[1]
        return start

    def _act(self, widget: Widget, context: Context) -> str | None:
        """Run the event's action, whole or not at all, and return the widget's view."""
        event, inputs = context.event, dict(widget.state)
        action, arguments = event["action"], event.get("arguments", [])
        mark = self.store.shelf.mark()
        start = self._start(widget, action, arguments)
        context.restart(Turn(self.store, start))
        try:
            widget.act(action, arguments)
            context.commit(widget.name)
        except (UnreadError, ImportError):
            self.store.shelf.back_to(mark)
            raise
        except ValueError as error:
            self.store.shelf.back_to(mark)
            widget.state.clear()
            widget.state.update(inputs)
            context.reply = {}
            context.restart(Turn(self.store))
            widget.refuse(error)
        turn = context.turn
        if turn.start is not start:
            self._typing = None
        if turn.store is not self.store or turn.is_play():
            self.store, self._pinned = turn.store, turn.store.id
        view = _drawn(widget)
        if turn.step:
            # Only now, as drawing is when inputs that have outlived their roll are dropped.
            turn.step["inputs"] = changes.between(turn.start.inputs, widget.state)
        turn.finish()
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
