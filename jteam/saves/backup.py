"""A backup is the save with its log beside it. Importing one replaces or merges."""

from jteam import limits, words
from jteam.hints import Mapping, TypeAlias
from jteam.json_text import dump
from jteam.play.facts import Fact, Played
from jteam.play.history import LogChange
from jteam.play.records import Campaign, Entry, InOrder, Named, id_from, in_order, next_order
from jteam.saves import document, shapes
from jteam.saves.document import Parsed
from jteam.saves.sharing import canonical

Imported: TypeAlias = "tuple[Played, LogChange]"
_LOG = shapes.Listed("log entries", document.ENTRY, limits.LOG_ENTRIES)
_NAMES_SHOWN = 12


def export(campaign: Campaign, log: list[Entry]) -> tuple[str, int]:
    """The text of a backup, and how many old log entries had to go to keep it importable."""
    left_out = 0
    while True:
        text = dump(document.HEADER | dict(campaign) | {"log": log[left_out:]}, depth=2)
        if len(text.encode()) <= limits.IMPORT_BYTES or left_out >= len(log):
            return text, left_out
        left_out = min(len(log), left_out + 200)


def read(parsed: Parsed) -> tuple[Campaign, list[Entry]]:
    """The campaign and log in a backup, or a refusal that names the cause."""
    try:
        version, parts = document.opened(parsed)
        log = parts.pop("log", [])
        campaign = document.campaign_in(version, parts)
        shapes.check({"log": _LOG}, {"log": log})
    except ValueError as error:
        raise ValueError(f"This backup cannot be imported. {shapes.explain(error)}") from None
    return campaign, log


def _people(sheets: Mapping[str, Named], noun: str) -> str:
    names = [sheet["name"] for _, sheet in in_order(sheets)]
    shown = names[:_NAMES_SHOWN] + ["and more"] * (len(names) > _NAMES_SHOWN)
    return words.count(len(names), noun) + (": " + ", ".join(shown) if names else "")


def contents(campaign: Campaign) -> list[str]:
    fighters = words.count(len(campaign["fighters"]), "fighter")
    return [
        _people(campaign["characters"], "J Team character"),
        _people(campaign["crew"], "crew member"),
        f"{fighters} in {words.count(len(campaign['pairings']), 'pairing')}",
        words.count(len(campaign["rulings"]), "switch", "switches") + " set",
    ]


def imported(mine: Campaign, own_log: list[Entry], parsed: Parsed, merge: bool) -> Imported:
    """Merge a backup in, or replace everything with it."""
    campaign, log = read(parsed)
    if merge:
        entries = {entry["id"]: entry for entry in log + own_log}
        newest = sorted([(entry["at"], key) for key, entry in entries.items()])
        campaign = merged(mine, campaign)
        log = [entries[key] for _, key in newest[-limits.LOG_ENTRIES :]]
    had, has = {entry["id"] for entry in own_log}, {entry["id"] for entry in log}
    lines = [f"By {'merge' if merge else 'replace'}. Now here:"] + contents(campaign)
    return Played(campaign, Fact("Import a backup", lines)), {
        "add": [entry for entry in log if entry["id"] not in had],
        "remove": [entry for entry in own_log if entry["id"] not in has],
    }


def _joined(
    mine: dict[str, InOrder], theirs: dict[str, InOrder], twice: bool = False
) -> dict[str, InOrder]:
    """Mine, then those of theirs that I lack. One that differs is mine, or is kept `twice`."""
    records, last = dict(mine), next_order(mine) - 1
    for key, record in in_order(theirs):
        copy, unordered = record.copy(), dict(record, order=0)
        copy["order"] += last
        while twice and key in records and dict(records[key], order=0) != unordered:
            key = id_from(key + canonical(unordered))
        records.setdefault(key, copy)
    return records


def merged(mine: Campaign, theirs: Campaign) -> Campaign:
    """Everything of mine, and whatever of theirs I lack. Merging twice adds nothing."""
    ship = mine["ship"] if mine["crew"] else theirs["ship"]
    # What my own crew owed when the backup was made has been played since.
    choices = {k: due for k, due in theirs["choices"].items() if due["member"] not in mine["crew"]}
    owed = {k: due for k, due in theirs["owed"].items() if due["member"] not in mine["crew"]}
    return {
        "name": mine["name"],
        "rulings": theirs["rulings"] | mine["rulings"],
        "characters": _joined(mine["characters"], theirs["characters"], twice=True),
        "checks": theirs["checks"] | mine["checks"],
        "fighters": _joined(mine["fighters"], theirs["fighters"]),
        "pairings": _joined(mine["pairings"], theirs["pairings"]),
        "crew": _joined(mine["crew"], theirs["crew"], twice=True),
        "ship": ship | {"name": mine["ship"]["name"] or theirs["ship"]["name"]},
        "choices": _joined(mine["choices"], choices),
        "owed": _joined(mine["owed"], owed),
    }
