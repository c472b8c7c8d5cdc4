"""The browser's one entry point: an `Event` as JSON in, and a `Reply` as JSON out.

Only text crosses, because a JavaScript exception thrown beneath MicroPython corrupts it.
"""

import json

from jteam import limits
from jteam.json_text import dump
from jteam.play import changes
from jteam.play.history import History, Start, Step
from jteam.play.records import Entry
from jteam.saves.store import Store
from jteam.widgets import registry
from jteam.widgets.campaign.bar import link_rulings
from jteam.widgets.context import Context
from jteam.widgets.messages import Event
from jteam.widgets.widget import Widget


class App:
    """One tab. It remembers the save, so that storage is sent only when another tab changed it."""

    def __init__(self) -> None:
        self.store = Store()
        self.history = History({})
        self._typing: tuple[list[str], Start] | None = None

    def handle(self, *event_json: str) -> str:
        """The event may come in pieces."""
        event: Event = json.loads("".join(event_json))
        if "leaving" in event:
            return dump(self.history.steps, depth=8)
        self._catch_up(event)
        states, acting = event["states"], event.get("widget")
        linked = link_rulings(states.setdefault("bar", {}))
        context = Context(event, self.store, linked, self.history)
        before, rulings, save = self.store.campaign, context.rulings, ""
        shown = {n: registry.create(n, states[n], context) for n in ("bar", acting) if n}
        views: dict[str, str | None] = {}
        if acting:
            save, views[acting] = self._act(shown[acting], context)
        changed = self.store.campaign is not before or context.rulings != rulings
        if changed or acting in (None, "bar") or "stored" in event:
            shown = {n: shown.get(n) or registry.create(n, states[n], context) for n in states}
        if "link" in event:
            for widget in shown.values():
                widget.follow_link(event["link"])
        for name in sorted(shown):
            if name != acting:
                views[name] = shown[name].drawn()
        reply = context.reply
        reply["views"], reply["writable"] = views, self.store.condition == "sound"
        reply["states"] = {name: widget.state for name, widget in shown.items()}
        text = dump(reply, depth=5 if "log" in event or acting == "bar" else 2)
        return text[:-1] + ',"save":' + save + "}" if save else text

    def _catch_up(self, event: Event) -> None:
        self.store.refresh(event.get("unsaved", False), event.get("stored"))
        if "history" in event:
            self.history = History(event["history"])
        if "link" in event:
            self.history = self.history.on_page(event.get("page", ""))
        if "stored" in event or "link" in event:
            self._typing = None

    def _start(self, widget: Widget, action: str, arguments: list[str]) -> Start:
        """Where this step starts: here, or where the typing that it continues began."""
        typing, self._typing = self._typing, None
        start = Start(self.store.campaign, self.history, widget.state)
        # Text too long for any field must not cost the words that were typed before it.
        if action.endswith("/type") and len(arguments[1]) <= limits.NOTES:
            where = [widget.name, action, arguments[0]]
            self._typing = typing if typing and typing[0] == where else (where, start)
            return self._typing[1]
        return start

    def _act(self, widget: Widget, context: Context) -> tuple[str, str | None]:
        """Run the event's action, whole or not at all. Returns any new save, and the view."""
        event, inputs, save, step = context.event, dict(widget.state), "", None
        action, arguments = event["action"], event.get("arguments", [])
        start = self._start(widget, action, arguments)
        context.restart(start.campaign, start.history)
        try:
            widget.act(action, arguments)
            if context.own != self.store.campaign or context.log_change:
                save = self.store.accept(context.own)
        except ValueError as error:
            widget.state.clear()
            widget.state.update(inputs)
            context.reply = {}
            context.restart(self.store.campaign, self.history)
            widget.refuse(error)
        else:
            step = _record(context, start, widget.name)
            if save and not start.logged:
                context.count_change()
            _log(context, start)
            self.history = context.history
        view = widget.drawn()
        if step:
            # Only now, as drawing is when inputs that have outlived their roll are dropped.
            step["inputs"] = changes.between(start.inputs, widget.state)
        return save, view


def _record(context: Context, start: Start, widget: str) -> Step | None:
    if context.history is not start.history:
        return None  # this was an undo or a redo
    made = changes.between(start.campaign, context.own)
    if not (made or context.log_change or context.input_step):
        return None
    label = context.played.label or context.input_step
    step: Step = {"label": label, "changes": made, "log": context.log_change, "id": context.seed}
    step["place"] = [context.page, widget]
    context.history = context.history.after(step)
    return step


def _log(context: Context, start: Start) -> None:
    """Log the action's facts, in place of any that earlier keystrokes logged."""
    facts, change = context.played.facts, context.log_change
    if facts and "say" not in context.reply:
        context.say(context.played.spoken())
    written = [(fact.title, fact.written()) for fact in facts]
    logged = [(entry["title"], entry["lines"]) for entry in start.logged]
    if context.store.condition == "newer" or written == logged:
        return
    at, stem = context.event.get("now", 0), context.new_id()
    entries: list[Entry] = [
        {"id": f"{stem}{number}", "at": at, "when": context.when, "title": title, "lines": lines}
        for number, (title, lines) in enumerate(written)
    ]
    change = {"add": [], "remove": start.logged} if start.logged else change
    context.reply["log"] = {"entries": entries, "change": change, "keep": limits.LOG_ENTRIES}
    start.logged = entries


handle = App().handle
