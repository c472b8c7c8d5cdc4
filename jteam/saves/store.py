"""This tab's copy of the stored save, and whether it may be written back."""

from jteam import limits
from jteam.json_text import dump
from jteam.saves import changes, document, shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record

_SHEETS = ("characters", "crew")


class Store:
    """`condition` is "sound", "unreadable" (play goes on, unsaved) or "newer" (read-only)."""

    def __init__(self) -> None:
        self.save = document.EMPTY
        self.condition = "sound"
        self.cause = ""
        self._stored = document.EMPTY
        self._sheet_texts: dict[str, tuple[Record, str]] = {}

    def refresh(self, unsaved: bool, parsed: "Record | None") -> None:
        """Catch up with storage. `parsed` is its text, if that is not what this tab last saw."""
        if not unsaved:
            self._stored = self.save
        if parsed is None:
            return
        pending = changes.between(self._stored, self.save)
        stored = self._open(parsed)
        if self.condition == "unreadable":
            return
        self._stored = stored
        self.save = _replayed(pending, stored) or self.save

    def _open(self, parsed: "Record") -> "Record":
        self.condition, self.cause = "sound", ""
        if not parsed:
            return document.EMPTY
        try:
            save = document.opened(parsed)
            document.check(save)
        except document.NewerVersionError as error:
            self.condition, self.cause = "newer", str(error)
            return _readable_part(parsed["value"])
        except ValueError as error:
            self.condition, self.cause = "unreadable", shapes.explain(error)
            return document.EMPTY
        return save

    def accept(self, save: "Record") -> str:
        """Take `save` as the current one if it is fit to store, and return its JSON."""
        if self.condition == "newer":
            raise ValueError("This save is from a newer version of the site, so it is read-only.")
        document.check(save, self.save)
        text = self._json(save)
        size = len(text.encode())
        if size > limits.SAVE_BYTES and size > len(self._json(self.save).encode()):
            raise ValueError(f"A save holds {limits.SAVE_BYTES // 10**6} MB. Shorten some notes.")
        self.save = save
        return text

    def _json(self, save: "Record") -> str:
        """Most taps change one sheet, so the text of each of the others is used again."""
        parts = [dump({key: part for key, part in save.items() if key not in _SHEETS})[:-1]]
        known, self._sheet_texts = self._sheet_texts, {}
        for collection in _SHEETS:
            texts = []
            for key, sheet in save[collection].items():
                kept = known.get(key)
                if kept is None or kept[0] is not sheet:
                    kept = (sheet, f'"{key}":{dump(sheet)}')
                self._sheet_texts[key] = kept
                texts.append(kept[1])
            parts += [f',"{collection}":', "{", ",".join(texts), "}"]
        return "".join(parts + ["}"])


def _replayed(pending: "list[changes.Change]", stored: "Record") -> "Record | None":
    """Another tab's save with this tab's unsaved changes on top, or None if they cannot fit."""
    save = stored
    try:
        for path, _, after in pending:
            save = changes.put(save, path, after)
        document.check(save, stored)
    except ValueError:
        return None
    return save


def _readable_part(newer: "Record") -> "Record":
    save: Record = shapes.known_parts(document.SAVE, newer)
    save["version"] = document.VERSION
    try:
        document.check(save)
    except ValueError:
        return document.EMPTY
    return save
