"""The entry point through which a page's JavaScript calls Python.

JavaScript sends an `Event`, such as a tap on a button, as JSON. It gets a `Reply` back as JSON.
Only text is passed, because a JavaScript exception during a call from MicroPython corrupts the
interpreter.
"""

import json

from jteam import rulings
from jteam.book import event_handler
from jteam.book.widget_catalogue import Catalogue
from jteam.json_text import pieces
from jteam.typing_compat import TYPE_CHECKING

if TYPE_CHECKING:
    from jteam.screens.browser_event_handler import PlayEventHandler

PLAY_MODULE = "jteam.screens.browser_event_handler"
"""The shell loads this module's bundles before it sends an event with `play` set."""

ACTION_MODULES = {"incoming/": "jteam.screens.importing.import_panel"}
"""The shell loads each module's bundles before it sends an action whose route starts so."""

# A reply is sent in parts, as one string holding a large campaign would double MicroPython's heap.
_LETTERS_IN_A_PART = 300_000


class App:
    """The Python side of one browser tab, which answers the events that the page sends.

    At first `jteam.book`, which has only the calculators, answers every event. Once the page's
    JavaScript has loaded the code for saved campaigns, `jteam.screens` answers instead.

    Args:
        calculators_json: A JSON object that maps each calculator's ID to the name of its module.
        rulings_json: A JSON list of the `Ruling`s that are declared in Markdown, not in Python.
    """

    def __init__(self, calculators_json: str, rulings_json: str = "[]") -> None:
        for each in json.loads(rulings_json):
            settings = [(value, wording) for value, wording in each["settings"]]
            ruling = rulings.Ruling(
                each["game"], each["name"], each["title"], each["question"], *settings
            )
            ruling.address = each["address"]
            ruling.register()
        self._catalogue = Catalogue(json.loads(calculators_json))
        self._play: PlayEventHandler | None = None
        self._unsent: list[str] = []

    def play(self) -> "PlayEventHandler":
        """Return the object that answers events about saved campaigns, creating it on first use."""
        if self._play is None:
            from jteam.screens import browser_event_handler  # in a bundle that loads later

            self._play = browser_event_handler.PlayEventHandler(self._catalogue)
        return self._play

    def reply_in_pieces(self, event_json: str) -> list[str]:
        """Handle an event from the page, such as a tap, and return the JSON reply in pieces.

        Join the pieces to get the whole reply.
        """
        event = json.loads(event_json)
        if event.get("play"):
            return self.play().reply_in_pieces(event)
        return pieces(event_handler.respond(event, self._catalogue), depth=2)

    def handle(self, *event_json: str) -> str:
        """Handle an event from the page, such as a tap, and return the first part of a JSON reply.

        The event is JSON text, which may be split across several arguments. If the result ends in a
        line break, call `more` for the next part.
        """
        self._unsent = self.reply_in_pieces("".join(event_json))
        return self.more()

    def more(self) -> str:
        """Return the next part of the JSON reply that `handle` began.

        A part ends in a line break if there is more to come.
        """
        count = size = 0
        while count < len(self._unsent) and size < _LETTERS_IN_A_PART:
            size += len(self._unsent[count])
            count += 1
        part = self._unsent[:count]
        self._unsent = self._unsent[count:]
        if self._unsent:
            part.append("\n")
        return "".join(part)
