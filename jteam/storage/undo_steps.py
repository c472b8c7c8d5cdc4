"""A campaign's undo history in storage, a key for each step, so that it outlasts any tab.

What a step changed may be large, so that is stored apart and read only when it is taken back.
"""

from jteam.play.history import WAYS, History, Step, Way
from jteam.play.records import id_from
from jteam.storage.key_value_store import Found, KeyValueStore, timed

_DETAIL = ("changes", "log", "stamps", "inputs")
_KINDS = {"id": str, "at": int, "label": str, "place": list, "tab": str, "changes": list}
_OUT_OF_REACH_KEPT = 20


def _is_step(value: object) -> bool:
    return isinstance(value, dict) and all(type(value.get(n)) is kind for n, kind in _KINDS.items())


def _name(step: Step) -> str:
    return timed(step["at"], id_from(step["id"]))


def _is_lasting(step: Step) -> bool:
    """Whether it changed more than a page's inputs."""
    return bool(step["changes"] or step["log"] or step.get("apart"))


class UndoSteps:
    """While two tabs are open, each takes back its own steps before the other's."""

    def __init__(self, storage: KeyValueStore, campaign_id: str) -> None:
        self._shelf, self._live, self._apart = (
            storage,
            f"live/{campaign_id}/",
            f"step/{campaign_id}/",
        )
        self.history = History({})
        self._stored: dict[str, Step] = {}
        self._keys: dict[Way, dict[int, str]] = {way: {} for way in WAYS}
        self._own: set[str] = set()
        self._place = ("", "", False)

    def catch_up(self, live: Found) -> None:
        found = {k: p["value"] for k, p in live.items() if k[:4] in WAYS and "value" in p}
        if set(found) != set(self._stored):
            known: dict[str, Step] = {
                key: self._stored.get(key, step) for key, step in found.items()
            }
            self._stored = {key: step for key, step in known.items() if _is_step(step)}
            self._arrange()

    def adopt_all(self) -> None:
        """Put every step in the order of time, whichever tab made it."""
        self._own = set()
        self._arrange()

    def go_to(self, page: str, tab: str, playing: bool) -> None:
        if (page, tab, playing) != self._place:
            self._place = page, tab, playing
            self._arrange()

    def _arrange(self) -> None:
        """Leave out the steps that only touched the inputs of another page's calculators."""
        page, tab, playing = self._place
        steps: dict[Way, list[Step]] = {}
        for way in WAYS:
            keys = sorted(
                [key for key in self._stored if key.startswith(way)], reverse=way != "undo"
            )
            found = [
                (key, step)
                for key, step in [(key, self._stored[key]) for key in keys]
                if _is_lasting(step)
                or step.get("on_screen")
                or (step["place"][:1] == [page] and (playing or step["tab"] == tab))
            ]
            self._keys[way] = {id(step): key for key, step in found}
            steps[way] = [step for _, step in found if step["id"] not in self._own]
            steps[way] += [step for _, step in found if step["id"] in self._own]
        self.history = History(steps)

    def complete(self, step: Step) -> None:
        """Read what a step changed, unless this tab knows already."""
        if step.get("apart"):
            stored = self._shelf.read(self._apart + _name(step)).get("", {})
            if not isinstance(stored.get("value"), dict):
                raise ValueError("It is no longer stored.")
            step.update(stored["value"])
            step["apart"] = False

    def keep(self, history: History) -> None:
        """Store how `history` differs from the last one."""
        if history is self.history:
            return
        added, dropped = [], []
        for way in WAYS:
            keys, steps = self._keys[way], history.steps[way]
            now = dict(zip(map(id, steps), steps))
            dropped += [keys.pop(known) for known in set(keys) - set(now)]
            for new in set(now) - set(keys):
                keys[new] = way + "/" + _name(now[new])
                added.append((keys[new], now[new]))
        had = {key[5:] for key in dropped}
        for key, step in added:
            self._write(key, step, moved=key[5:] in had)
        for key in dropped + self._surplus():
            self._shelf.put(self._live + key, None)
            if _is_lasting(self._stored.pop(key)) and key[5:] not in [k[5:] for k, _ in added]:
                self._shelf.put(self._apart + key[5:], None)
        self.history = history

    def _surplus(self) -> list[str]:
        undo, redo = self._keys["undo"], self._keys["redo"]
        if len(self._stored) - len(undo) - len(redo) <= 2 * _OUT_OF_REACH_KEPT:
            return []
        hidden = [key for key, step in self._stored.items() if not _is_lasting(step)]
        hidden = sorted(set(hidden) - set(undo.values()) - set(redo.values()))
        return hidden[:-_OUT_OF_REACH_KEPT]

    def _write(self, key: str, step: Step, moved: bool) -> None:
        self._stored[key] = step
        self._own.add(step["id"])
        head: dict[str, object] = dict(step)
        if _is_lasting(step):
            detail = {part: head.pop(part) for part in _DETAIL if part in head}
            head.update(changes=[], log=None, apart=True)
            if not moved and not step.get("apart"):
                self._shelf.put(self._apart + key[5:], detail, depth=2)
        self._shelf.put(self._live + key, head)
