"""The `Context` through which a widget reads the current browser event and adds to the reply."""

from jteam import dice
from jteam.book.browser_events_and_replies import Event, Reply
from jteam.rulings import DEFAULTS, Rulings
from jteam.typing_compat import Mapping, Sequence

SITE_ROOT = "jteam-root:"
"""Stands for the site's address in a link, until the bundler or the widget fills that in."""


class Context:
    """The browser event that is being handled, and the reply that Python is building for it.

    It also holds the reader's rule settings, `rulings`, and a `die` seeded for this event.
    """

    def __init__(self, event: Event, rulings: Rulings = DEFAULTS) -> None:
        self.event = event
        self.rulings = rulings
        self.reply: Reply = {}
        self.root = event.get("root", SITE_ROOT)
        self.page = event.get("page", "")
        self.seed = event.get("seed", "")
        self.when = event.get("when", "")
        self.die = dice.seeded(self.seed)

    def is_building(self) -> bool:
        """Whether this is running as the site is built, and not in a reader's browser."""
        return self.root == SITE_ROOT

    def with_root(self, text: str) -> str:
        """Return HTML with the site's address filled into its links and pictures."""
        for attribute in ('href="', 'src="'):
            text = text.replace(attribute + SITE_ROOT, attribute + self.root)
        return text

    def say(self, text: str) -> None:
        """Have a screen reader announce this, once."""
        self.reply["say"] = text

    def show_and_say(self, text: str) -> None:
        """Show a message at the top of the window, and have a screen reader announce it."""
        self.reply["say"] = self.reply["toast"] = text

    def use_rulings(self, rulings: Rulings) -> None:
        """Use these rule settings for the rest of the current event, without saving them."""
        self.rulings = rulings

    def house_rules(self, kind: str) -> Sequence[Mapping[str, object]]:
        """Return the players' house rules of one kind, such as "modifier".

        This base class has no saved campaign, so it returns none.
        """
        return ()

    def make_undoable(self, label: str) -> None:
        """Let the reader undo what the current action does to the form's fields.

        `label` names the action for the Undo button. On a page with no Undo button, this does
        nothing.
        """
