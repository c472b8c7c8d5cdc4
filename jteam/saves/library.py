"""The campaigns on this device, and the one that this tab has open.

A tab that has played, or shown a play screen, is pinned to its campaign. Any other opens the
device's current one with each page.
"""

from jteam import limits
from jteam.play import names
from jteam.saves import summary
from jteam.saves.moment import Moment
from jteam.saves.shelf import under
from jteam.saves.store import Store
from jteam.saves.summary import About


class Library:
    def __init__(self, store: Store) -> None:
        self.shelf, self.store = store.shelf, store

    def has(self, key: object) -> bool:
        """Whether this campaign is stored, and not deleted."""
        index = self.shelf.index
        return bool(index.get(f"about/{key}")) and not index.get(f"bin/{key}")

    def keys(self) -> list[str]:
        return [key for key in under("about/", self.shelf.index) if self.has(key)]

    def stored(self) -> list[tuple[str, About]]:
        """Every campaign, the deleted too: last played first, and namesakes numbered."""
        keys = [key for key, about in under("about/", self.shelf.index).items() if about]
        found = {key: summary.about(self.shelf, key) for key in keys}
        by_age = sorted([(about["born"], key) for key, about in found.items()])
        titles = names.told_apart([(key, found[key]["name"]) for _, key in by_age])
        by_play = sorted([(about["played"], key) for key, about in found.items()], reverse=True)
        return [(key, found[key] | {"name": titles[key]}) for _, key in by_play]

    def listed(self) -> list[tuple[str, About]]:
        return [(key, about) for key, about in self.stored() if self.has(key)]

    def check_room(self) -> None:
        if len(self.listed()) >= limits.CAMPAIGNS:
            raise ValueError(f"There is room for {limits.CAMPAIGNS} campaigns. Delete one first.")

    def title(self, store: Store) -> str:
        """A campaign's name, numbered if an older one has the same."""
        name, index = store.campaign["name"], self.shelf.index
        same = [
            k for k, about in index.items() if type(about) is dict and about.get("name") == name
        ]
        if len(same) < 2:
            return name
        return {key: about["name"] for key, about in self.stored()}.get(store.id, name)

    def current(self) -> str:
        """The campaign that a new tab opens, or "" if there is none."""
        if not self.shelf.index:
            return ""
        named = self.shelf.index.get("current")
        return str(named) if self.has(named) else "".join([key for key, _ in self.listed()[:1]])

    def opened(self, key: str, moment: Moment) -> Store:
        if key == self.store.id and not self.store.stale:
            return self.store
        if not self.shelf.index.get("about/" + key):
            raise ValueError("That campaign is no longer here.")
        store = self.store if key == self.store.id else Store(self.shelf, key)
        store.catch_up(moment)
        return store

    def blank(self, moment: Moment) -> Store:
        return Store(self.shelf, moment.new_id("campaign"))

    def for_tab(self, pinned: str, opening: bool, moment: Moment) -> Store:
        """The campaign that a tab is to show, up to date. It changes only as a page opens."""
        store, key = self.store, self.store.id
        if opening or not store.born:
            stays = self.has(pinned) or (pinned == key and store.born)
            key = pinned if stays else self.current()
        if key:
            return self.opened(key, moment)
        store.stale = False
        return self.blank(moment) if store.born or not store.id else store
