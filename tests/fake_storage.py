"""What one browser has stored, and one tab's access to it. The shell's JavaScript does the rest."""

import json

from tests.shell.node_process import StorageFullError

WEB_STORAGE_PREFIX = "jteam:/jteam/:"


def value_of(text):
    try:
        return json.loads(text)
    except ValueError:
        return None


def local_storage_text(key, value):
    """Return a value as text. The first save format kept its log with an entry on each line."""
    if isinstance(value, str):
        return value
    if key == "log":
        return "\n".join(json.dumps(entry) for entry in value)
    return json.dumps(value)


class Storage:
    """`texts` is IndexedDB, and `local` is local storage, which the first save format used."""

    def __init__(self, seed="", **local):
        self.seed, self.local, self.texts, self.commits = seed, local, {}, 0
        self.remembered = {}
        """Each game's remembered character, which the shell keeps in local storage."""

    def under(self, prefix):
        keys = sorted(key for key in self.texts if key.startswith(prefix))
        return {key.removeprefix(prefix): value_of(self.texts[key]) for key in keys}

    def commit(self, writes):
        self.texts = {key: text for key, text in (self.texts | writes).items() if text is not None}
        self.commits += 1


class TabStorage:
    """Answers the reads and writes of one tab's shell. While it is `full`, it refuses to commit."""

    def __init__(self, storage):
        self.storage = storage
        self.full = False
        self._areas = {"local": storage.local, "session": {}}
        self._commits_seen = storage.commits

    def others_have_written(self):
        """Whether another tab has committed anything since this was last asked."""
        seen, self._commits_seen = self._commits_seen, self.storage.commits
        return seen != self._commits_seen

    def get_item(self, area, name):
        key = name.removeprefix(WEB_STORAGE_PREFIX)
        return local_storage_text(key, self._areas[area][key]) if key in self._areas[area] else None

    def set_item(self, area, name, text):
        self._areas[area][name.removeprefix(WEB_STORAGE_PREFIX)] = text

    def keys_in(self, start, end, excludes_end):
        keys = sorted(key for key in self.storage.texts if start <= key <= end)
        return [key for key in keys if key != end or not excludes_end]

    def texts_in(self, *key_range):
        return [self.storage.texts[key] for key in self.keys_in(*key_range)]

    def commit(self, writes):
        if self.full:
            raise StorageFullError
        self.storage.commit(writes)
        self._commits_seen += 1
