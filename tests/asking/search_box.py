"""A stand-in for the search box, which sends queries to the answer cards and reads them."""

from urllib.parse import urlsplit

from site_plugins import load_games
from site_plugins.bundle import search_question_index
from tests.tab import Tab, View

# These tests need no built site, so each calculator is given a page that is named after it.
DIRECTORY = search_question_index.directory({}, load_games.site())
for _name, _entry in DIRECTORY["calculators"].items():
    _entry.update(page=_name + "/", section="section")


class Card:
    """One card: its `calculator`, `results`, `text`, what it was `asked`, and its links."""

    def __init__(self, markup):
        view = View(markup)
        self.calculator = view.having("data-answer")[0]["data-answer"]
        self.results = view.results
        self.text = view.text
        self.asked = next(e["text"] for e in view.elements if e.get("class") == "asked")
        self.error = "".join(element["text"] for element in view.having("data-error"))
        self.opens = view.having("data-open")[0]["href"]
        self.rule = "".join(element["href"] for element in view.having("data-opens-overlay"))

    def opened(self, storage=None):
        """Return the results of the calculator that the card's link opens."""
        tab = Tab(self.calculator, query=urlsplit(self.opens).query, storage=storage)
        return tab.view().results


class SearchBox:
    """The search box of one tab. With no `tab`, it is on a page that has only the book."""

    def __init__(self, game="janus", tab=None, **browser):
        self.tab = tab or Tab(play=False, **browser)
        self.tab.states["ask"] = {"game": game}
        self.reply = {}

    def send(self, action, *arguments):
        event = {"widget": "ask", "action": action, "arguments": list(arguments)}
        self.reply = self.tab.exchange(event | {"directory": DIRECTORY})
        return self.cards()

    def ask(self, query):
        """Return a query's cards, once any slow answer is finished."""
        cards = self.send("type", "query", query)
        while query.strip() and "percent_done" in self.reply:
            cards = self.send("work")
        return cards

    def cards(self):
        start = '<div class="answer-card"'
        return [Card(start + each) for each in self.tab.markup["ask"].split(start)[1:]]

    def only_card(self, query):
        (card,) = self.ask(query)
        return card
