"""A stand-in for the browser's shell, which drives `jteam.app` without a browser."""

import json
from html.parser import HTMLParser
from urllib.parse import parse_qsl

from jteam.app import App


class View(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(markup or "")

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data

    def having(self, attribute):
        return [element for element in self.elements if attribute in element]

    @property
    def results(self):
        return {e["data-result"]: e["data-value"] for e in self.having("data-result")}

    @property
    def errors(self):
        return [element["data-error"] for element in self.having("data-error")]


class Tab:
    """Tabs that share a `storage` dict behave as tabs of one browser do."""

    def __init__(self, *widgets, query="", storage=None):
        self.app = App()
        self.storage = {} if storage is None else storage
        self.full = self.unsaved = False
        self.seen = None
        self.steps = {"undo": [], "redo": []}
        self.events, self.replies, self.markup = [], [], {}
        self.open(*widgets, query=query)

    def open(self, *widgets, query="", **more):
        self.states = {name: {} for name in widgets}
        return self.send(link=parse_qsl(query, keep_blank_values=True), **more)

    def act(self, widget, action, *arguments, **more):
        return self.send(
            widget=widget, action=action, arguments=[str(a) for a in arguments], **more
        )

    def fill(self, widget, **texts):
        for field, text in texts.items():
            self.act(widget, "set", field, text)

    def travel(self, way):
        return self.act("bar", way, **{way + "_step": (self.steps[way] or [None])[-1]})

    def view(self, name):
        return View(self.markup.get(name))

    @property
    def save(self):
        return json.loads(self.storage["save"])

    @property
    def log(self):
        return self.storage.setdefault("log", [])

    def key(self, collection, name):
        return next(
            key for key, record in self.save[collection].items() if record.get("name") == name
        )

    def send(self, **event):
        event.update(
            states=self.states,
            root="https://example.org/jteam/",
            page="https://example.org/jteam/page/",
            seed=f"{len(self.log)} {len(self.events)} {self.storage.get('seed', '')}",
            now=1_800_000_000_000 + len(self.log),
            when="2027-01-15 08:00",
            playing=True,
            unsaved=self.unsaved,
            history={
                way: [step["label"] for step in steps[-2:]] for way, steps in self.steps.items()
            },
        )
        if self.storage.get("save") != self.seen:
            self.seen = self.storage["save"]
            event["stored"] = {"value": json.loads(self.seen)}
        self.events.append(json.dumps(event, ensure_ascii=False))
        self.replies.append(self.app.handle(self.events[-1]))
        reply = json.loads(self.replies[-1])
        self._record(reply)
        for widget in reply.get("working", {}):
            while "work" not in event.values() and widget in self.act(widget, "work").get(
                "working", {}
            ):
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
            self.log.extend(reply["log"]["entries"])
        if "step" in reply:
            self.steps = {"undo": [*self.steps["undo"], reply["step"]], "redo": []}
        if "history" in reply:
            step = self.steps[reply["history"].removeprefix("drop_")].pop()
            if reply["history"] in self.steps:
                self.steps["redo" if reply["history"] == "undo" else "undo"].append(step)
