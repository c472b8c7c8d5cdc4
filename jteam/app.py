"""The browser's one entry point: an event as JSON in; HTML, a save and effects as JSON out.

Only text crosses, because a JavaScript exception thrown beneath MicroPython corrupts it.
The manual's architecture page lists the parts of an event and of a reply.
"""

import json

from jteam import limits
from jteam.json_text import dump
from jteam.saves import changes
from jteam.saves.store import Store
from jteam.widgets import bar, registry
from jteam.widgets.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.widgets.widget import Widget

_BULKY = ("log", "import", "undo_step", "redo_step")


class App:
    """One tab. It remembers the save, so that storage is sent only when another tab changed it."""

    def __init__(self) -> None:
        self.store = Store()

    def handle(self, *event_json: str) -> str:
        """The event may come in pieces."""
        event = json.loads("".join(event_json))
        self.store.refresh(event.get("unsaved", False), event.get("stored"))
        states = event["states"]
        bar_state = states.setdefault("bar", {})
        context = Context(event, self.store, bar.link_rulings(bar_state))
        rulings, save, save_json = context.rulings, self.store.save, ""

        acting = event.get("widget")
        shown = {
            name: registry.create(name, states[name], context) for name in ("bar", acting) if name
        }
        if acting:
            save_json = self._act(shown[acting], context)
        if (
            not acting
            or "stored" in event
            or self.store.save is not save
            or context.rulings != rulings
        ):
            for name in states:
                shown[name] = shown.get(name) or registry.create(name, states[name], context)
        if "link" in event:
            for widget in shown.values():
                widget.follow_link(event["link"])
            context.restart()

        shown["bar"].forget("ruling")
        bar_state.update({"ruling." + name: value for name, value in context.link_rulings.items()})
        reply = context.effects
        reply["writable"] = self.store.condition == "sound"
        reply["views"] = {
            name: None if w.unchanged() else w.view().text for name, w in shown.items()
        }
        reply["states"] = {name: widget.state for name, widget in shown.items()}
        bulky = "set_aside" in reply or any(part in event for part in _BULKY)
        text = dump(reply, depth=4 if bulky else 0)
        return text[:-1] + ',"save":' + save_json + "}" if save_json else text

    def _act(self, widget: "Widget", context: Context) -> str:
        """Run the event's action, whole or not at all. Returns the save's JSON if it changed."""
        event, draft, before = context.event, context.draft, self.store.save
        state = dict(widget.state)
        save_json = ""
        try:
            widget.act(event["action"], event.get("arguments", ()))
            made = changes.between(before, draft.save)
            if made or draft.log_change:
                save_json = self.store.accept(draft.save)
        except ValueError as error:
            widget.state.clear()
            widget.state.update(state)
            context.effects.clear()
            widget.refuse(error)
        else:
            if save_json and "history" not in context.effects:
                context.effects["step"] = {
                    "label": draft.label,
                    "burst": draft.burst,
                    "changes": made,
                    "log": draft.log_change,
                }
            _log(context)
        context.restart()
        _foresee(event, context.effects)
        return save_json


def _log(context: Context) -> None:
    draft, event = context.draft, context.event
    if context.store.condition == "newer" or not (draft.entries or draft.log_change):
        return
    stamp = {"at": event.get("now", 0), "when": event.get("when", "")}
    context.effects["log"] = {
        "entries": [
            dict(stamp, id=draft.new_id(), title=title, lines=lines)
            for title, lines in draft.entries
        ],
        "change": draft.log_change,
        "keep": limits.LOG_ENTRIES,
    }


def _foresee(event: "Record", effects: "Record") -> None:
    """Let this reply's views show the history as it will be once the browser has recorded it."""
    history = event.setdefault("history", {})
    undo, redo = history.get("undo", []), history.get("redo", [])
    way = effects.get("history", "")
    if "step" in effects:
        undo, redo, history["here"] = [effects["step"]["label"]], [], True
    elif way.endswith("undo"):
        undo, redo = undo[:-1], redo + (undo[-1:] if way == "undo" else [])
    elif way.endswith("redo"):
        undo, redo = undo + (redo[-1:] if way == "redo" else []), redo[:-1]
    history.update({"undo": undo, "redo": redo})
    if "step" in effects or way in ("undo", "redo"):
        backup = event.setdefault("backup", {})
        backup["changes"] = backup.get("changes", 0) + 1


handle = App().handle
