"""A campaign's undo history in storage, with a key for each step, so that it outlasts any tab.

What a step changed may be large. So it is stored apart from the step's heading, and is read only
when the step is undone or redone.
"""

from jteam.play.history import WAYS, History, Step, Way
from jteam.play.records import id_from
from jteam.storage import document
from jteam.storage.key_value_store import Found, KeyValueStore, time_key

_DETAILS = ("changes", "log", "versions", "inputs")
_TYPES = {"id": str, "at": int, "label": str, "place": list, "tab": str, "changes": list}
_OUT_OF_REACH_KEPT = 20


def _is_step(value: object) -> bool:
    return isinstance(value, dict) and all(type(value.get(n)) is kind for n, kind in _TYPES.items())


def _name_of(step: Step) -> str:
    return time_key(step["at"], id_from(step["id"]))


def _name_in(key: str) -> str:
    return key.partition("/")[2]


def _details_are_unread(step: Step) -> bool:
    """Whether this is only a step's heading, with what it changed still in storage."""
    return bool(step.get("apart"))


def _changed_stored_data(step: Step) -> bool:
    """Whether a step changed the campaign or its log, and not just a page's inputs."""
    return bool(step["changes"] or step["log"] or _details_are_unread(step))


class UndoSteps:
    """While two tabs are open, each takes back its own steps before the other's."""

    def __init__(self, storage: KeyValueStore, campaign_id: str) -> None:
        self._storage = storage
        self._headings, self._details = f"live/{campaign_id}/", f"step/{campaign_id}/"
        self.history = History({})
        self._stored: dict[str, Step] = {}  # by "undo/NAME" or "redo/NAME"
        self._keys: dict[Way, dict[int, str]] = {way: {} for way in WAYS}  # by a step's identity
        self._made_in_this_tab: set[str] = set()
        self._place = ("", "", False)

    def refresh(self, stored: Found) -> None:
        found = {k: p["value"] for k, p in stored.items() if k[:4] in WAYS and "value" in p}
        if set(found) != set(self._stored):
            steps: dict[str, Step] = {
                key: self._stored.get(key, step) for key, step in found.items()
            }
            self._stored = {key: step for key, step in steps.items() if _is_step(step)}
            self._arrange()

    def order_by_time(self) -> None:
        """Put every step in the order of time, whichever tab made it."""
        self._made_in_this_tab = set()
        self._arrange()

    def set_page(self, page: str, tab: str, is_play_screen: bool) -> None:
        if (page, tab, is_play_screen) != self._place:
            self._place = page, tab, is_play_screen
            self._arrange()

    def _is_in_reach(self, step: Step) -> bool:
        """A step that only changed a calculator's inputs can be undone only on that page."""
        if _changed_stored_data(step) or step.get("on_screen"):
            return True
        page, tab, is_play_screen = self._place
        return step["place"][:1] == [page] and (is_play_screen or step["tab"] == tab)

    def _arrange(self) -> None:
        steps: dict[Way, list[Step]] = {}
        for way in WAYS:
            keys = [
                k for k in self._stored if k.startswith(way) and self._is_in_reach(self._stored[k])
            ]
            found = [self._stored[key] for key in sorted(keys, reverse=way == "redo")]
            self._keys[way] = {id(self._stored[key]): key for key in keys}
            steps[way] = [step for step in found if step["id"] not in self._made_in_this_tab]
            steps[way] += [step for step in found if step["id"] in self._made_in_this_tab]
        self.history = History(steps)

    def read_details(self, step: Step) -> None:
        """Add what a step changed to its heading, unless this tab knows that already."""
        if not _details_are_unread(step):
            return
        details = self._storage.read(self._details + _name_of(step)).get("", {}).get("value")
        if not isinstance(details, dict):
            raise ValueError("It is no longer stored.")
        if "format" not in details:
            from jteam.storage.formats import format_2  # loaded on demand

            details = format_2.migrate_undo_step(details)
        step.update(details)  # type: ignore[typeddict-item]
        step["apart"] = False

    def save(self, history: History) -> None:
        """Store how `history` differs from the history that was stored last."""
        if history is self.history:
            return
        added, dropped = [], []
        for way in WAYS:
            keys, steps = self._keys[way], history.steps[way]
            by_identity = dict(zip(map(id, steps), steps))
            dropped += [keys.pop(known) for known in set(keys) - set(by_identity)]
            for new in set(by_identity) - set(keys):
                keys[new] = way + "/" + _name_of(by_identity[new])
                added.append((keys[new], by_identity[new]))
        # A step that is undone or redone moves to a new key, and its details stay where they are.
        moved = {_name_in(key) for key in dropped} & {_name_in(key) for key, _ in added}
        for key, step in added:
            self._write(key, step, with_details=_name_in(key) not in moved)
        for key in dropped + self._surplus():
            self._storage.put(self._headings + key, None)
            if _changed_stored_data(self._stored.pop(key)) and _name_in(key) not in moved:
                self._storage.put(self._details + _name_in(key), None)
        self.history = history

    def _surplus(self) -> list[str]:
        """Return the keys of the oldest steps that are out of reach, once there are many."""
        undo, redo = self._keys["undo"], self._keys["redo"]
        if len(self._stored) - len(undo) - len(redo) <= 2 * _OUT_OF_REACH_KEPT:
            return []
        of_inputs = {key for key, step in self._stored.items() if not _changed_stored_data(step)}
        return sorted(of_inputs - set(undo.values()) - set(redo.values()))[:-_OUT_OF_REACH_KEPT]

    def _write(self, key: str, step: Step, with_details: bool) -> None:
        self._stored[key] = step
        self._made_in_this_tab.add(step["id"])
        heading: dict[str, object] = dict(step)
        if _changed_stored_data(step):
            details = {part: heading.pop(part) for part in _DETAILS if part in heading}
            heading.update(changes=[], log=None, apart=True)
            if with_details and not _details_are_unread(step):
                details["format"] = document.VERSION
                self._storage.put(self._details + _name_in(key), details, depth=3)
        self._storage.put(self._headings + key, heading)
