"""The browser's storage as Python sees it: JSON by key. The manual lists the keys.

Python cannot wait. So to read is to raise `UnreadError`, and be sent the same event again with
what was asked for. All that one event writes is stored in one transaction.
"""

import json

from jteam.hints import Mapping, T, TypeAlias
from jteam.json_text import dump
from jteam.storage.document import Parsed

Found: TypeAlias = "dict[str, Parsed]"  # by the rest of each key
Mark: TypeAlias = "tuple[dict[str, list[str]], list[list[str]], dict[str, object]]"

INDEX = "index/"


class UnreadError(Exception):
    """Its arguments are queries: "PREFIX", "PREFIX|keys", or "PREFIX|COUNT|BEFORE" for the last."""


def under(prefix: str, found: Mapping[str, T]) -> dict[str, T]:
    return {key[len(prefix) :]: part for key, part in found.items() if key.startswith(prefix)}


def timed(at: int, name: str) -> str:
    """The end of a key that sorts by time."""
    return f"{at:014}.{name}"


class KeyValueStore:
    def __init__(self) -> None:
        self.index: dict[str, object] = {}
        """The little that is always at hand: what each campaign is, and which is current."""
        self._found: dict[str, Found] = {}
        self._kept: set[str] = set()
        self._writes: dict[str, list[str]] = {}
        self._sweeps: list[list[str]] = []

    def receive(self, found: "dict[str, Found]") -> bool:
        """Take in what the browser has read. The index comes whenever anything may have changed."""
        fresh = INDEX in found
        if fresh:
            self.index = {key: part.get("value") for key, part in found[INDEX].items()}
            self._found, self._kept = {}, set()
        self._found.update(found)
        return fresh

    def read(self, *queries: str, keep: bool = False) -> Found:
        """The answer to the first query, once all have one. `keep` holds it for later events."""
        missing = [query for query in queries if query not in self._found]
        if missing:
            raise UnreadError(*missing)
        if keep:
            self._kept.add(queries[0])
        return self._found[queries[0]]

    def release(self) -> None:
        self._kept = set()

    def put(self, key: str, value: object, depth: int = 0) -> None:
        """Store a value, or with None delete it. One that may be large is written to a `depth`."""
        self.put_json(key, [dump(value, depth)])
        if key.startswith(INDEX):
            self.index = self.index | {key[len(INDEX) :]: value}

    def put_json(self, key: str, pieces: list[str]) -> None:
        self._writes[key] = pieces
        if self._found:
            self._outdate(key)

    def copy(self, source: str, target: str) -> None:
        """Copy all that is under one prefix to another, without Python reading it."""
        self._sweeps.append([source, target])
        self._outdate(target)

    def erase(self, prefix: str) -> None:
        self._sweeps.append([prefix])

    def _outdate(self, key: str) -> None:
        for query in [query for query in self._found if key.startswith(query.partition("|")[0])]:
            del self._found[query]

    def mark(self) -> Mark:
        return dict(self._writes), list(self._sweeps), self.index

    def back_to(self, mark: Mark) -> None:
        self._writes, self._sweeps, self.index = mark

    def outgoing(self, finished: bool) -> list[str]:
        """Pieces of JSON that add this event's writes to its reply."""
        if finished:
            self._found = {
                query: part for query, part in self._found.items() if query in self._kept
            }
        pieces = [',"sweeps":', dump(self._sweeps)] if self._sweeps else []
        opening = ',"writes":{'
        for key, text in self._writes.items():
            pieces.append(opening + json.dumps(key) + ":")
            pieces += text
            opening = ","
        pieces += ["}"] * bool(self._writes)
        self._writes, self._sweeps = {}, []
        return pieces
