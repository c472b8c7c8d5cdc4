"""A stand-in for the browser's shell, which drives `jteam.app` by the labels that a reader sees."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import parse_qsl

from jteam.app import App

VOID = ("input", "br", "path", "rect", "line", "polyline")


class View(HTMLParser):
    """Each element is a dict of its attributes, its `tag`, its `text` and its `parent`."""

    def __init__(self, markup):
        super().__init__()
        self.elements, self.text, self._open = [], "", []
        self.feed(markup or "")

    def handle_starttag(self, tag, attrs):
        parent = self._open[-1] if self._open else None
        self.elements.append({"tag": tag, "text": "", "parent": parent, **dict(attrs)})
        if tag not in VOID:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        if tag not in VOID and self._open:
            self._open.pop()

    def handle_data(self, data):
        self.text += data
        for element in self._open:
            element["text"] += data

    def having(self, attribute):
        return [element for element in self.elements if attribute in element]

    @property
    def results(self):
        return {e["data-result"]: e["data-value"] for e in self.having("data-result")}

    @property
    def errors(self):
        return [element["data-error"] for element in self.having("data-error")]

    def buttons(self, label):
        """Those with this label. An ellipsis in it stands for anything."""
        pattern = ".*".join(map(re.escape, str(label).split("…")))
        return [
            button
            for button in self.having("data-do")
            if re.fullmatch(pattern, button.get("aria-label", button["text"]))
            or (button["text"] == "" and button["data-do"].endswith(f"extra|{label}"))
        ]

    def field(self, label):
        ids = [e["for"] for e in self.having("for") if e["text"] == label]
        inside = [e for e in self.having("data-field") if e["parent"]["text"] == label]
        return next(iter([e for e in self.having("id") if e["id"] in ids] + inside))

    def options(self, label):
        select = self.field(label)
        return {e["text"]: e for e in self.elements if e["parent"] is select}

    def value(self, label):
        field = self.field(label)
        if field["tag"] == "select":
            options = self.options(label)
            return next(
                (text for text in options if "selected" in options[text]), next(iter(options))
            )
        return field["text"][1:] if field["tag"] == "textarea" else field["value"]


class Tab:
    """Tabs that share a `storage` dict behave as tabs of one browser do.

    What is tapped, typed and chosen is in the page's first widget, or the one last given to `at`.
    """

    def __init__(self, *widgets, query="", storage=None):
        self.app = App()
        self.storage = {} if storage is None else storage
        self.full = self.unsaved = False
        self.seen = None
        self.when = "2027-01-15 08:00"
        self.events, self.replies, self.markup = [], [], {}
        self.open(*widgets, query=query)

    def open(self, *widgets, query="", states=None, **more):
        self.states = states or {name: {} for name in widgets}
        self.page, self.current = "+".join(widgets), widgets[0] if widgets else None
        return self.send(link=parse_qsl(query, keep_blank_values=True), **more)

    def reload(self):
        history = json.loads(self.app.handle('{"leaving": true}'))
        self.app, self.seen, current = App(), None, self.current
        self.open(*self.page.split("+"), states=self.states, history=history)
        return self.at(current)

    def at(self, widget):
        self.current = widget
        return self

    def act(self, widget, action, *arguments, **more):
        return self.send(
            widget=widget, action=action, arguments=[str(a) for a in arguments], **more
        )

    def fill(self, widget, **texts):
        for field, text in texts.items():
            self.act(widget, "set", field, text)

    def tap(self, *labels):
        for label in labels:
            buttons = self.view().buttons(label)
            assert buttons, f"no button {label!r} in {self.view().text}"
            reply = self.act(self.current, *buttons[0]["data-do"].split("|"))
        return reply

    def _tell(self, field, verb, text):
        return self.act(self.current, field["data-to"] + verb, field["data-field"], text)

    def type(self, label, *texts, leave=True):
        """Each text is what the field holds after one more keystroke."""
        field = self.view().field(label)
        for text in texts:
            reply = self._tell(field, "type", text)
        if leave:
            self._tell(field, "commit", texts[-1])
        return reply

    def choose(self, label, option=None):
        """Pick an option of a select, or tap a radio button or a checkbox."""
        field = self.view().field(label)
        if field.get("type") == "checkbox":
            return self._tell(field, "set", "no" if "checked" in field else "yes")
        chosen = field if option is None else self.view().options(label)[option]
        return self._tell(field, "set", chosen["value"])

    def undo(self):
        return self.act("bar", "undo")

    def redo(self):
        return self.act("bar", "redo")

    def view(self, name=None):
        return View(self.markup.get(name or self.current))

    @property
    def save(self):
        return json.loads(self.storage["save"])

    @property
    def log(self):
        return self.storage.setdefault("log", [])

    def key(self, collection, name):
        return next(k for k, record in self.save[collection].items() if record.get("name") == name)

    def sheet(self, name, collection="characters"):
        return self.save[collection][self.key(collection, name)]

    def send(self, **event):
        event.update(
            states=self.states,
            root="https://example.org/jteam/",
            page=f"https://example.org/jteam/{self.page}/",
            seed=f"{len(self.log)} {len(self.events)} {self.storage.get('seed', '')}",
            now=1_800_000_000_000 + len(self.log),
            when=self.when,
            playing=True,
            unsaved=self.unsaved,
        )
        if self.storage.get("save") != self.seen:
            self.seen = self.storage["save"]
            event["stored"] = {"value": json.loads(self.seen)}
        self.events.append(json.dumps(event, ensure_ascii=False))
        self.replies.append(self.app.handle(self.events[-1]))
        reply = json.loads(self.replies[-1])
        self._record(reply)
        for widget in reply.get("working", {}) if event.get("action") != "sweep/work" else ():
            while widget in self.act(widget, "sweep/work").get("working", {}):
                pass
        return reply

    def _record(self, reply):
        self.states.update(reply["states"])
        self.markup.update(
            {name: view for name, view in reply["views"].items() if view is not None}
        )
        if "save" in reply:
            self.unsaved = self.full or not reply["writable"]
            if not self.unsaved:
                self.seen = self.storage["save"] = json.dumps(reply["save"])
        if "log" in reply:
            change = reply["log"]["change"] or {"add": [], "remove": []}
            kept = [entry for entry in self.log if entry not in change["remove"]]
            self.log[:] = kept + change["add"] + reply["log"]["entries"]
