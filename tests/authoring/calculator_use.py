"""Uses one of a site's calculators as a reader's page would, with only the book's code."""

from urllib.parse import parse_qsl

from jteam.book import event_handler
from site_plugins.bundle import search_question_index
from tests.tab import View


class Use:
    def __init__(self, site, name, query="", switches=()):
        self._site = site
        self._name = name
        self._switches = list(switches)
        self._state = {}
        self._send({"link": [list(pair) for pair in parse_qsl(query)]})

    def _send(self, event):
        event |= {"states": {self._name: self._state}, "switches": self._switches}
        event |= {"root": "/", "page": "/", "seed": repr(self._state)}
        self.reply = event_handler.respond(event, self._site.catalogue)
        self._state = self.reply["states"][self._name]
        self.view = View(self.reply["views"][self._name])
        self.results = self.view.results
        return self

    def do(self, action, **more):
        verb, *arguments = action.split("|")
        return self._send({"widget": self._name, "action": verb, "arguments": arguments, **more})

    @property
    def errors(self):
        return [each["text"] for each in self.view.having("data-error")]

    def chances(self):
        return [float(value) for name, value in self.results.items() if name.startswith("chance_")]


def ask(site, query):
    directory = search_question_index.directory({}, site)
    return Use(site, "ask").do(f"type|query|{query}", directory=directory)
