"""A stand-in for the shell's storage: what one browser holds, and one tab's way to it."""

import json
import zlib

from jteam.storage.log import entries as log_entries


def parsed(text):
    try:
        return {"value": json.loads(text)}
    except ValueError:
        return {"problem": "broken" if text.strip() else "empty"}


class Storage:
    """`texts` is IndexedDB, and `local` is what format 1 keeps in local storage."""

    def __init__(self, seed="", **local):
        self.seed, self.local, self.texts, self.commits = seed, local, {}, 0
        self.remembered = {}
        """Each game's remembered character, which the shell keeps in local storage."""

    def under(self, prefix):
        keys = sorted(key for key in self.texts if key.startswith(prefix))
        return {key.removeprefix(prefix): parsed(self.texts[key]).get("value") for key in keys}

    def commit(self, writes):
        self.texts = {key: text for key, text in (self.texts | writes).items() if text is not None}
        self.commits += 1


class Connection:
    """While storage is `full`, writes wait here."""

    def __init__(self, storage):
        self.storage, self.full, self.pending, self.staged = storage, False, {}, {}
        self.seen = None

    def read(self, prefix, count="", before=""):
        texts, end = self.storage.texts | self.pending | self.staged, prefix + (before or "\uffff")
        keys = sorted(key for key in texts if prefix <= key < end and texts[key] is not None)
        keys = keys[-int(count) :] if count.isdigit() else keys
        return {key.removeprefix(prefix): "" if count == "keys" else texts[key] for key in keys}

    def answers(self, queries):
        found = {query: self.read(*query.split("|")) for query in queries}
        return {query: {k: parsed(text) for k, text in found[query].items()} for query in found}

    def news(self):
        """The index, if it has changed since this tab last looked, and at first format 1's data."""
        local, was, self.seen = self.storage.local, self.seen, self.storage.commits
        if was == self.seen:
            return {}
        event = {"read": self.answers(["index/"])}
        if local and was is None:
            self.staged["staged/old/save"] = local.get("save")
            self._stage_log("staged/old/log/", local.get("log", []))
            old = {"screens": local.get("screens", {}), "backup": local.get("backup", {})}
            event["old"] = old | {"mark": str(zlib.crc32(json.dumps(local).encode()))}
        return event

    def record(self, reply):
        for source, *target in reply.get("sweeps", []):
            for rest, text in self.read(source).items():
                self.pending[(target or [source])[0] + rest] = text if target else None
        for key, value in reply.get("writes", {}).items():
            self.pending[key] = None if value is None else json.dumps(value)
        if self.pending and not self.full:
            up_to_date = self.seen == self.storage.commits
            self.storage.commit(self.pending)
            self.pending, self.seen = {}, self.seen + up_to_date

    def _stage_log(self, prefix, entries):
        self.staged |= {prefix + log_entries.key_of(entry): json.dumps(entry) for entry in entries}

    def stage(self, backup, is_link):
        save = {name: part for name, part in backup.items() if name != "log"}
        campaigns = backup.get("campaigns", [{"save": save, "log": backup.get("log", [])}])
        self.staged = {k: text for k, text in self.staged.items() if "staged/in/" not in k}
        for number, campaign in enumerate(campaigns):
            self.staged[f"staged/in/{number}/save"] = json.dumps(campaign["save"])
            self._stage_log(f"staged/in/{number}/log/", campaign["log"])
        header = {"value": {"format": backup["format"], "version": backup["version"]}}
        return {
            "header": header,
            "is_link": is_link,
            "count": len(campaigns),
            "under": "staged/in/",
        }

    def pack(self, ids):
        def values(prefix):
            return [json.loads(text) for text in self.read(prefix).values()]

        campaigns = [
            {"save": values(f"live/{i}/save/")[-1], "log": values(f"log/{i}/")} for i in ids
        ]
        return {"format": "jteam", "version": 3, "campaigns": campaigns, "scripts": []}
