"""Storing a campaign's undo history, so that Undo still works after a browser tab is closed.

Each undoable action, called a step, is stored in two parts. Its small heading, with its label and
time, is always read. Its changes may be large, and are read only when it is undone or redone.
"""

from jteam.play.records import id_from
from jteam.play.undo_history import WAYS, History, Step, Way
from jteam.storage import campaign_json_reader
from jteam.storage.key_value_store import Found, KeyValueStore, time_key

_DETAILS = ("changes", "log", "versions", "inputs")
_TYPES = {"id": str, "at": int, "label": str, "place": list, "tab": str, "changes": list}
_OUT_OF_REACH_KEPT = 20


def _is_step(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    return all(type(value.get(field)) is kind for field, kind in _TYPES.items())


def _storage_name_of(step: Step) -> str:
    """Return the name under which an undoable action is stored. Names sort by time."""
    return time_key(step["at"], id_from(step["id"]))


def _storage_name_in(key: str) -> str:
    """Return the NAME from an undoable action's storage key, "undo/NAME" or "redo/NAME"."""
    return key.partition("/")[2]


def _details_are_unread(step: Step) -> bool:
    """Whether an undo step's changes, which are stored separately, have yet to be loaded."""
    return bool(step.get("apart"))


def _changed_stored_data(step: Step) -> bool:
    """Return whether an undoable action changed the campaign or its log.

    An action that only changed the fields of a form gives False.
    """
    return bool(step["changes"] or step["log"] or _details_are_unread(step))


class UndoSteps:
    """Loads and saves one campaign's undo and redo history.

    The `history` attribute leaves out actions that cannot be undone or redone from the current
    page. If several browser tabs have made changes, this tab's changes are undone first.
    """

    def __init__(self, storage: KeyValueStore, campaign_id: str) -> None:
        self._storage = storage
        self._headings = f"live/{campaign_id}/"
        self._details = f"step/{campaign_id}/"
        self.history = History({})
        self._stored: dict[str, Step] = {}  # by "undo/NAME" or "redo/NAME"
        self._keys: dict[Way, dict[int, str]] = {way: {} for way in WAYS}  # by a step's identity
        self._made_in_this_tab: set[str] = set()
        self._place = ("", "", False)

    def refresh(self, stored: Found) -> None:
        """Reload the undo history from `stored`, the campaign's values read from storage."""
        found = {
            key: parsed["value"]
            for key, parsed in stored.items()
            if key[:4] in WAYS and "value" in parsed
        }
        if set(found) != set(self._stored):
            steps: dict[str, Step] = {
                key: self._stored.get(key, step) for key, step in found.items()
            }
            self._stored = {key: step for key, step in steps.items() if _is_step(step)}
            self._rebuild_history()

    def order_by_time(self) -> None:
        """Make Undo take back the newest action first, whichever browser tab it came from.

        Normally, Undo starts with this tab's own actions.
        """
        self._made_in_this_tab = set()
        self._rebuild_history()

    def set_page(self, page: str, tab: str, is_play_screen: bool) -> None:
        """Record the reader's page and browser tab, and update which actions Undo offers there."""
        if (page, tab, is_play_screen) != self._place:
            self._place = page, tab, is_play_screen
            self._rebuild_history()

    def _is_available_on_this_page(self, step: Step) -> bool:
        """Return whether an earlier action can be undone or redone from the current page.

        An action that only changed a calculator's inputs can be undone only on that calculator's
        page.
        """
        if _changed_stored_data(step) or step.get("on_screen"):
            return True
        page, tab, is_play_screen = self._place
        return step["place"][:1] == [page] and (is_play_screen or step["tab"] == tab)

    def _rebuild_history(self) -> None:
        steps: dict[Way, list[Step]] = {}
        for way in WAYS:
            keys = [
                key
                for key, step in self._stored.items()
                if key.startswith(way) and self._is_available_on_this_page(step)
            ]
            found = [self._stored[key] for key in sorted(keys, reverse=way == "redo")]
            self._keys[way] = {id(self._stored[key]): key for key in keys}
            steps[way] = [step for step in found if step["id"] not in self._made_in_this_tab]
            steps[way] += [step for step in found if step["id"] in self._made_in_this_tab]
        self.history = History(steps)

    def read_details(self, step: Step) -> None:
        """Load an undoable action's changes from storage into `step`, if not yet loaded."""
        if not _details_are_unread(step):
            return
        details = (
            self._storage.read(self._details + _storage_name_of(step)).get("", {}).get("value")
        )
        if not isinstance(details, dict):
            raise ValueError("It is no longer stored.")
        if "format" not in details:
            from jteam.storage.formats import format_2  # rarely needed, and slow to import

            details = format_2.migrate_undo_step(details)
        step.update(details)  # type: ignore[typeddict-item]
        step["apart"] = False

    def save(self, history: History) -> None:
        """Store a new undo history, writing only the actions that were added, moved or dropped."""
        if history is self.history:
            return
        added = []
        dropped = []
        for way in WAYS:
            keys = self._keys[way]
            steps = history.steps[way]
            for identity in set(keys).difference(map(id, steps)):
                dropped.append(keys.pop(identity))
            for step in steps:
                if id(step) not in keys:
                    keys[id(step)] = way + "/" + _storage_name_of(step)
                    added.append((keys[id(step)], step))
        # A step that is undone or redone moves to a new key, and its details stay where they are.
        moved = {_storage_name_in(key) for key in dropped} & {
            _storage_name_in(key) for key, _ in added
        }
        for key, step in added:
            self._write(key, step, with_details=_storage_name_in(key) not in moved)
        for key in dropped + self._surplus_keys():
            self._storage.put(self._headings + key, None)
            if _changed_stored_data(self._stored.pop(key)) and _storage_name_in(key) not in moved:
                self._storage.put(self._details + _storage_name_in(key), None)
        self.history = history

    def _surplus_keys(self) -> list[str]:
        """Return the storage keys of undo and redo steps that can be deleted to save space.

        These are steps that only changed a form's inputs, and that cannot be undone or redone from
        the current page.
        """
        undo = self._keys["undo"]
        redo = self._keys["redo"]
        # Wait until plenty of steps are unavailable from this page.
        if len(self._stored) - len(undo) - len(redo) <= 2 * _OUT_OF_REACH_KEPT:
            return []
        inputs_only = {key for key, step in self._stored.items() if not _changed_stored_data(step)}
        out_of_reach = inputs_only - set(undo.values()) - set(redo.values())
        # Redo steps sort first, so they go before the oldest undo steps.
        return sorted(out_of_reach)[:-_OUT_OF_REACH_KEPT]

    def _write(self, key: str, step: Step, with_details: bool) -> None:
        self._stored[key] = step
        self._made_in_this_tab.add(step["id"])
        heading: dict[str, object] = dict(step)
        if _changed_stored_data(step):
            details = {part: heading.pop(part) for part in _DETAILS if part in heading}
            heading.update(changes=[], log=None, apart=True)
            if with_details and not _details_are_unread(step):
                details["format"] = campaign_json_reader.VERSION
                # For speed, the JSON is written one change or one log entry at a time. The changes
                # are two levels down, and the entries are three.
                depth = 3 if step["log"] else 2
                self._storage.put(self._details + _storage_name_in(key), details, depth=depth)
        self._storage.put(self._headings + key, heading)
