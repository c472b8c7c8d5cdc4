"""A backup is the save with its log beside it. Importing one replaces or merges."""

from jteam import limits
from jteam.json_text import dump
from jteam.saves import document, shapes
from jteam.saves.draft import id_from
from jteam.saves.sharing import canonical

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.draft import Draft
    from jteam.saves.shapes import Record

LOG = shapes.Listed("log entries", document.ENTRY, limits.LOG_ENTRIES)


def export(save: "Record", log: "list[Record]") -> tuple[str, int]:
    """The text of a backup, and how many old log entries had to go to keep it importable."""
    left_out = 0
    while True:
        text = dump(document.changed(save, log=log[left_out:]), depth=2)
        if len(text.encode()) <= limits.IMPORT_BYTES or left_out >= len(log):
            return text, left_out
        left_out = min(len(log), left_out + 200)


def read(parsed: "Record") -> "tuple[Record, list[Record]]":
    """The save and log in a backup, or a refusal that names the cause."""
    try:
        save = dict(document.opened(parsed))
        log = save.pop("log", [])
        document.check(save)
        shapes.check({"log": LOG}, {"log": log})
    except ValueError as error:
        raise ValueError(f"This backup cannot be imported. {shapes.explain(error)}") from None
    return save, log


def replace(draft: "Draft", save: "Record", log: "list[Record]", own_log: "list[Record]") -> None:
    draft.save = save
    _set_log(draft, own_log, log)


def merge(draft: "Draft", save: "Record", log: "list[Record]", own_log: "list[Record]") -> None:
    draft.save = merged(draft.save, save)
    entries = {entry["id"]: entry for entry in log + own_log}
    newest = sorted([(entry["at"], key) for key, entry in entries.items()])[-limits.LOG_ENTRIES :]
    _set_log(draft, own_log, [entries[key] for _, key in newest])


def _set_log(draft: "Draft", before: "list[Record]", after: "list[Record]") -> None:
    had, has = {entry["id"] for entry in before}, {entry["id"] for entry in after}
    draft.log_change = {
        "add": [entry for entry in after if entry["id"] not in had],
        "remove": [entry for entry in before if entry["id"] not in has],
    }


def merged(mine: "Record", theirs: "Record") -> "Record":
    """Everything of mine, and whatever of theirs I lack. A sheet that differs is kept twice."""
    save = dict(mine)
    save["rulings"] = document.changed(theirs["rulings"], **mine["rulings"])
    ship = mine["ship"] if mine["crew"] else theirs["ship"]
    save["ship"] = document.changed(ship, name=mine["ship"]["name"] or theirs["ship"]["name"])
    for collection in ("characters", "crew", "fighters", "pairings", "choices", "owed"):
        records = save[collection] = dict(mine[collection])
        last = max([0] + [record["order"] for record in records.values()])
        for key, record in document.in_order(theirs[collection]):
            place = _place(records, key, record) if collection in ("characters", "crew") else key
            # What my own crew owed when the backup was made has been played since.
            settled = record.get("member") in mine["crew"]
            if place not in records and not settled:
                records[place] = document.changed(record, order=last + record["order"])
    return save


def _place(sheets: "dict[str, Record]", key: str, sheet: "Record") -> str:
    """An id that is free or already holds this sheet, so that merging twice adds nothing."""
    unordered = document.changed(sheet, order=0)
    while key in sheets and document.changed(sheets[key], order=0) != unordered:
        key = id_from(key + canonical(unordered))
    return key
