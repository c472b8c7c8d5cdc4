"""A browser tab without a browser, which drives `jteam.app` by the labels that a reader sees.

Events and storage go through the shell's own JavaScript, which `tests/shell/` runs under Node.
"""

import base64
import json
import re
from html.parser import HTMLParser
from urllib.parse import parse_qsl

from jteam.app import App
from jteam.play.records import EMPTY
from jteam.screens.widget_registry import SCREENS
from site_plugins import load_games
from tests.fake_storage import Storage, TabStorage
from tests.shell import node_process

CALCULATORS = json.dumps(load_games.catalogue().modules)
VOID = ("input", "br", "wbr", "path", "rect", "line", "polyline")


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
        """Return the buttons with this label, in which an ellipsis stands for anything.

        The buttons for an extra die show only a picture, so they are found by the die's number.
        """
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
        fields = [e for e in self.having("id") if e["id"] in ids] + inside
        assert fields, f"no field {label!r} in {self.text}"
        return fields[0]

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
        return field["text"].removeprefix("\n") if field["tag"] == "textarea" else field["value"]


class Tab(TabStorage):
    """Tabs that share a `storage` behave as tabs of one browser do.

    `tap`, `type` and `choose` act on the page's first widget, or on the one last given to `at`.
    A tab that is `asleep` does not hear what the others write. With an `interpreter`, the package
    runs there and not in this process.
    """

    def __init__(self, *widgets, query="", storage=None, interpreter=None, **browser):
        super().__init__(storage or Storage())
        self.browser, self.interpreter, self.asleep = browser, interpreter, False
        self._load()
        self.name = f"{self.storage.seed} {self.storage.commits}"
        self.campaign = ""
        self.when, self.days = "2027-01-15 08:00", 0
        self.events, self.replies, self.markup = [], [], {}
        self.open(*widgets, query=query)

    def _load(self):
        self._shell("load")
        self.app = None if self.interpreter else App(CALCULATORS)
        self._ask = self.interpreter.new_app() if self.interpreter else self._ask_here

    def open(self, *widgets, query="", states=None, **more):
        self.states = states or {name: {} for name in widgets}
        if not states:
            more["remembered"] = dict(self.storage.remembered)
        self.page, self.current = "+".join(widgets), widgets[0] if widgets else None
        return self.send(link=parse_qsl(query, keep_blank_values=True), **more)

    def reload(self):
        """Start Python and the shell afresh, as after a crash. Any unstored writes are lost."""
        self._load()
        current = self.current
        self.open(*self.page.split("+"), states=self.states)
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
        return self.act(self.current, field["data-route"] + verb, field["data-field"], text)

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
    def document(self):
        (document,) = self.storage.under(f"live/{self.campaign}/save/").values()
        return document

    @property
    def save(self):
        """The campaign as it is stored."""
        return {name: self.document[name] for name in EMPTY}

    @property
    def log(self):
        return list(self.storage.under(f"log/{self.campaign}/").values())

    @property
    def history(self):
        return self.app.play().open_campaign.undo_steps.history

    def receive(self, backup, is_link=False):
        """Pick a backup file, or follow a shared link."""
        text = json.dumps(backup)
        if is_link:
            text = "#share=" + base64.urlsafe_b64encode(text.encode()).decode()
        self._catch_up()
        return self._reply_to("openImport", self.current, text)

    def export(self, label="Export"):
        self.open("backup")
        self.tap(label)
        return self._backup

    def copy_backup(self):
        """Tap the button that copies a backup which has been packed, and return the backup."""
        self._shell("copyBackup")
        return self._backup

    def key(self, collection, name):
        return next(k for k, record in self.save[collection].items() if record.get("name") == name)

    def sheet(self, name, collection="characters"):
        return self.save[collection][self.key(collection, name)]

    def send(self, **event):
        """Send an event as a page would, after any news of storage. Then finish any chart."""
        is_opening = "link" in event
        if is_opening and self.browser.get("play", True):
            self._hear_other_tabs()
            reply = self._reply_to("open", event)
        else:
            self._catch_up()
            reply = self.exchange(event)
        if event.get("action") != "work":
            for widget in reply.get("percent_done", {}):
                if widget not in SCREENS:
                    self.finish_work(widget)
        return reply

    def finish_work(self, widget):
        """Send slices of work until there is none left, and return the parts that they filled in.

        A screen's odds are left unfinished until a test calls this, as most tests never read them.
        """
        parts = {}
        while True:
            reply = self.act(widget, "work")
            parts |= reply.get("parts", {})
            if widget not in reply.get("percent_done", {}):
                return parts

    def _ask_here(self, event):
        return "".join(self.app.reply_in_pieces(event))

    # What this tab asks of the shell

    def _shell(self, command, *arguments):
        node_process.shared().run(self, command, *arguments)

    def _reply_to(self, command, *arguments):
        self._last_reply = None
        self._shell(command, *arguments)
        return self._last_reply

    def exchange(self, event):
        """Send one event, wait for its follow-ups and writes, and return the action's reply."""
        return self._reply_to("send", event)

    def _hear_other_tabs(self):
        has_news = not self.asleep and self.others_have_written()
        if has_news:
            self._shell("noteStorageChange")
        return has_news

    def _catch_up(self):
        if self._hear_other_tabs() and self.browser.get("play", True):
            self._shell("catchUp")

    def free_storage(self):
        """Make room in a storage that was `full`, and wait for the shell to try again."""
        self.full = False
        self._shell("runTimers")

    def hear_that_other_tabs_closed(self):
        self._shell("noteStorageChange", {"mayBeOnlyTab": True})
        self._shell("catchUp")

    # What the shell asks of this tab

    def ask_python(self, event):
        """Describe the page to Python, with a clock and dice that are the same on every run."""
        screens = [name for name in (event.get("widget"), *self.states) if name in SCREENS]
        facts = {
            "states": self.states,
            "root": "https://example.org/jteam/",
            "page": f"https://example.org/jteam/{self.page}/",
            "screen": screens[0] if screens else "none",
            "seed": f"{self.name} {self.storage.commits} {len(self.events)}",
            "now": 1_800_000_000_000 + int(self.days * 86_400_000) + self.storage.commits * 1000,
            "when": self.when,
            "tab": self.name,
            "play": True,
        }
        self._is_action = "action" in event
        self.events.append(json.dumps(event | facts | self.browser, ensure_ascii=False))
        self.replies.append(self._ask(self.events[-1]))
        return self.replies[-1]

    def show_reply(self):
        reply = json.loads(self.replies[-1])
        if self._is_action or self._last_reply is None:
            self._last_reply = reply
        self.states.update(reply["states"])
        self.storage.remembered |= reply.get("remember", {})
        for state in self.states.values():
            # Unescape any nested JSON, because MicroPython cannot read escaped surrogate pairs.
            inner = {field: json.loads(text) for field, text in state.items() if text[:2] == '{"'}
            state.update({field: json.dumps(inner[field], ensure_ascii=False) for field in inner})
        self.campaign = reply.get("campaign", self.campaign)
        self.markup |= {name: view for name, view in reply["views"].items() if view is not None}

    def take_backup(self, text):
        self._backup = json.loads(text)
