"""One action's changes to the save, and what it writes in the log."""

import binascii
import hashlib

from jteam.saves import changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from jteam.saves.shapes import Record


def id_from(text: str) -> str:
    return binascii.hexlify(hashlib.sha256(text.encode()).digest()[:6]).decode()


class Draft:
    """Nothing here is stored unless the whole action succeeds."""

    def __init__(self, save: "Record", seed: str = "") -> None:
        self.save = save
        self.entries: list[tuple[str, list[str]]] = []
        self.label = ""
        """What Undo calls this action: the first thing logged, unless it is set."""
        self.burst = ""
        """Actions in a row with the same burst, such as keystrokes in one note, undo as one."""
        self.log_change: Record | None = None
        """Entries that an import adds to the log and removes from it."""
        self._seed = seed
        self._stem = ""
        self._ids = 0

    def new_id(self) -> str:
        self._ids += 1
        self._stem = self._stem or id_from("id " + self._seed)
        return self._stem + str(self._ids)

    def get(self, *path: str) -> "Any":
        value = changes.get(self.save, path)
        if value is None:
            raise ValueError("That has been deleted, perhaps in another tab.")
        return value

    def put(self, path: "Sequence[str]", value: "Any") -> None:
        self.save = changes.put(self.save, path, value)

    def add(self, path: "tuple[str, ...]", record: "Record", key: str = "") -> str:
        """Put a record last in its collection, and return its id."""
        key = key or self.new_id()
        record = dict(record)
        record["order"] = max([0] + [other["order"] for other in self.get(*path).values()]) + 1
        self.put(path + (key,), record)
        return key

    def remove_where(self, collection: str, parts: "Sequence[str]", value: str) -> None:
        for key, record in self.save[collection].items():
            if value in [record[part] for part in parts]:
                self.put((collection, key), None)

    def log(self, title: str, lines: "Sequence[str]" = ()) -> None:
        self.entries.append((title, list(lines)))
        self.label = self.label or title
