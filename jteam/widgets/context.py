"""What widgets may know of the page and the save, and what an action asks the browser to do."""

from jteam import dice
from jteam.rulings import Rulings
from jteam.saves.draft import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.saves.store import Store

BUILD_ROOT = "jteam-root:"
"""Starts a link in a page that is being built, until the bundler knows the way to the root."""


class Context:
    def __init__(self, event: "Record", store: "Store", link_rulings: dict[str, str]) -> None:
        self.event = event
        self.store = store
        self.root: str = event.get("root", BUILD_ROOT)
        self.link_rulings = link_rulings
        self.die = dice.seeded(event.get("seed", ""))
        self.effects: Record = {}
        self.restart()

    def restart(self) -> None:
        """Start a draft of the current save, dropping any other."""
        self.draft = Draft(self.store.save, self.event.get("seed", ""))
        settings = dict(self.store.save["rulings"])
        self.own_rulings = Rulings(**settings)
        settings.update(self.link_rulings)
        self.rulings = Rulings(**settings) if self.link_rulings else self.own_rulings

    def say(self, text: str) -> None:
        """Have a screen reader announce this, once."""
        self.effects["say"] = text

    def tell(self, text: str) -> None:
        """Announce this, and show it in the bar."""
        self.effects["say"] = self.effects["tell"] = text

    def focus(self, element_id: str) -> None:
        self.effects["focus"] = element_id
