"""Python's access to the browser's storage, as JSON values by key. The manual lists the keys.

Python cannot wait for storage. So reading a value that has not been fetched raises `UnreadError`.
The page's JavaScript (the "shell") then fetches the value, and sends the same tap or keystroke to
Python again. Everything that one such event writes is stored in one transaction.
"""

import json

from jteam.json_text import dump
from jteam.storage.campaign_json_reader import Parsed
from jteam.typing_compat import Mapping, Sequence, T, TypeAlias

# The answer to a query. Each value is listed under its key, without the query's prefix.
Found: TypeAlias = "dict[str, Parsed]"
# The pending writes, the pending operations on prefixes, and the index.
Checkpoint: TypeAlias = "tuple[dict[str, list[str]], list[list[str]], dict[str, object]]"

INDEX = "index/"


class UnreadError(Exception):
    """Raised when Python needs stored values that the page's JavaScript has not fetched.

    JavaScript fetches them, and then repeats the tap or keystroke. Each argument says what to
    fetch:

    - "log/" means every key that starts with "log/", with its value.
    - "log/|keys" means those keys without their values.
    - "log/|20|X" means the last 20 of those keys that sort before "log/X", with their values.
    """


def under(prefix: str, found: Mapping[str, T]) -> dict[str, T]:
    """Return the entries whose keys start with `prefix`, with the prefix taken off each key."""
    return {key[len(prefix) :]: part for key, part in found.items() if key.startswith(prefix)}


def log_prefix_of(campaign_id: str) -> str:
    """Return the storage prefix of a campaign's log entries."""
    return f"log/{campaign_id}/"


def time_key(at: int, name: str) -> str:
    """Return the time `at` and `name` as text that sorts by time, for use in a storage key.

    For example, `time_key(1234, "abc")` is "00000000001234.abc".
    """
    return f"{at:014}.{name}"


class KeyValueStore:
    """Python's view of the browser's storage, which JavaScript reads and writes for it.

    It holds the values that JavaScript has fetched, and a queue of writes for JavaScript to make.

    Values whose keys start with "index/" are small, so they are always loaded. They are in the dict
    `index`, with that prefix taken off their keys.
    """

    def __init__(self) -> None:
        self.index: dict[str, object] = {}
        self._answers: dict[str, Found] = {}
        self._cached_queries: set[str] = set()
        self._writes: dict[str, list[str]] = {}
        self._prefix_operations: list[list[str]] = []
        """Two prefixes mean "copy all under the first to the second", and one means "erase all"."""

    def receive(self, answers: "dict[str, Found]") -> bool:
        """Keep the values that JavaScript has fetched, so that `read` can return them.

        Return True if another tab may have changed the storage, which JavaScript signals by
        including the key "index/". All values fetched earlier are then forgotten.
        """
        may_have_changed = INDEX in answers
        if may_have_changed:
            self.index = {key: part.get("value") for key, part in answers[INDEX].items()}
            self._answers = {}
            self._cached_queries = set()
        self._answers.update(answers)
        return may_have_changed

    def read(self, query: str, also_fetch: Sequence[str] = (), cache: bool = False) -> Found:
        """Return the stored values whose keys start with `query`, as a dict.

        The prefix is removed from the keys, so `read("log/")` lists "log/a" under "a". Raise
        `UnreadError` if the page's JavaScript has not yet fetched the values. That class also
        describes how to ask for only the keys, or only the last few values.

        Args:
            also_fetch: Queries that will be read next, so that they can all be fetched at once.
            cache: Whether to keep the values after the current tap or keystroke.
        """
        missing = [wanted for wanted in [query] + list(also_fetch) if wanted not in self._answers]
        if missing:
            raise UnreadError(*missing)
        if cache:
            self._cached_queries.add(query)
        return self._answers[query]

    def clear_cache(self) -> None:
        """Mark the values read with `cache=True` to be forgotten after this tap or keystroke."""
        self._cached_queries = set()

    def put(self, key: str, value: object, depth: int = 0) -> None:
        """Store a value as JSON under `key`, or delete the key if the value is None.

        To encode a large value faster, set `depth` to how many levels of its lists and dicts to
        encode in pieces.
        """
        # MicroPython is much faster at encoding a large value in pieces.
        self.put_json(key, [dump(value, depth)])
        if key.startswith(INDEX):
            self.index = self.index | {key[len(INDEX) :]: value}

    def put_json(self, key: str, pieces: list[str]) -> None:
        """Store a value that is already JSON, given as a list of strings to join."""
        self._writes[key] = pieces
        self._forget_answers_about(key)

    def copy_all(self, source: str, target: str) -> None:
        """Queue the copying of every stored value whose key starts with `source`.

        Each copy's key starts with `target` instead.
        """
        self._prefix_operations.append([source, target])
        self._forget_answers_about(target)

    def erase_all(self, prefix: str) -> None:
        """Queue the deletion of every stored value whose key starts with `prefix`."""
        self._prefix_operations.append([prefix])

    def _forget_answers_about(self, key: str) -> None:
        for query in list(self._answers):
            if key.startswith(query.partition("|")[0]):
                del self._answers[query]

    def checkpoint(self) -> Checkpoint:
        """Return a snapshot of the pending writes, which `roll_back` can return to."""
        return dict(self._writes), list(self._prefix_operations), self.index

    def roll_back(self, checkpoint: Checkpoint) -> None:
        """Discard the writes that have been made since a checkpoint."""
        self._writes, self._prefix_operations, self.index = checkpoint

    def take_writes(self, event_is_over: bool) -> list[str]:
        """Empty the queue of writes, and return them as JSON for JavaScript to carry out.

        The result is a list of fragments to insert before a JSON object's closing brace. Joined,
        they look like `,"writes":{"a":1}`.

        Pass `event_is_over=True` once a tap or keystroke is fully handled. The store then forgets
        every value that was not read with `cache=True`.
        """
        if event_is_over:
            self._answers = {
                query: answer
                for query, answer in self._answers.items()
                if query in self._cached_queries
            }
        operations = self._prefix_operations
        pieces = [',"prefix_operations":', dump(operations)] if operations else []
        separator = ',"writes":{'
        for key, text in self._writes.items():
            pieces += [separator, json.dumps(key), ":"]
            pieces += text
            separator = ","
        if self._writes:
            pieces.append("}")
        self._writes = {}
        self._prefix_operations = []
        return pieces
