"""Format 1's storage, which is read and never written, so that a tab of that release can go on.

It is brought in as one campaign, in one transaction. Whenever it has changed since, the change is
merged in as another device's would be. If that would cost anything, it waits for the reader.
"""

from jteam.play.records import EMPTY, id_from
from jteam.saves import document, merging, stamps, summary, writer
from jteam.saves.copy import Copy
from jteam.saves.document import Old, Parsed
from jteam.saves.library import Library
from jteam.saves.moment import Moment
from jteam.saves.shelf import timed
from jteam.saves.store import Store

_SEEN = "old/0/save"  # as it was last brought in, with its stamps, and where an import can read it
_SAVE, _LOG = "staged/old/save", "staged/old/log/"


def bring_in(library: Library, old: Old, moment: Moment) -> None:
    shelf = library.shelf
    seen, save = _copy(shelf.read(_SEEN, _SAVE).get("", {"problem": "empty"})), shelf.read(_SAVE)
    copy = _copy(save[""]) if save else seen or Copy(document.UNNAMED, EMPTY, {})
    # Two tabs that do this at once write the same keys.
    name = timed(0, id_from(old["mark"]))
    if copy and seen:
        marks = stamps.after_change(seen.stamps, seen.campaign, copy.campaign, ("old", moment.now))
        copy = Copy(seen.id, copy.campaign, marks)
    key = copy.id if copy else _set_apart(library, name, moment)
    if copy and shelf.index.get("about/" + key):
        _merge(library.opened(key, moment), copy, name, moment)
    elif copy:
        _begin(Store(shelf, key), copy, old, name, moment)
    if copy and save and not seen:
        shelf.copy(_SAVE, _SEEN)
    elif copy:
        shelf.put_json(_SEEN, writer.pieces(copy))
    shelf.copy(_LOG, f"log/{key}/")
    shelf.put("index/old", old["mark"])


def _copy(parsed: Parsed) -> Copy | None:
    try:
        return document.copy_in(*document.opened(parsed))
    except ValueError:
        return None


def _begin(store: Store, copy: Copy, old: Old, name: str, moment: Moment) -> None:
    backup = old["backup"]
    counts = {part: backup.get(part) for part in ("changes", "since", "snoozed")}
    counts |= {"backed_up": backup.get("at"), "backed_up_when": backup.get("when")}
    store.shelf.put("index/about/" + store.id, counts)
    store.adopt(copy, moment, name)
    for screen in summary.screens(copy.campaign) or ["party", "crew"]:
        if isinstance(old["screens"].get(screen), dict):
            store.keep_draft(screen, old["screens"][screen])


def _merge(store: Store, copy: Copy, name: str, moment: Moment) -> None:
    found = merging.differences(store.copy, copy)
    asks = [d for d in found if not d.newer or (d.newer == "theirs" and d.deletes)]
    merged = merging.of_tabs([store.copy, copy], store.author(moment))
    waits = bool(asks) or merged is copy or store.condition != "sound"
    store.shelf.put("index/old_waits", store.id if waits else None)
    if not waits and merged != store.copy:
        store.adopt(merged, moment, name)
    if [each for each in found if each.newer != "mine"]:
        store.bring_back()


def _set_apart(library: Library, name: str, moment: Moment) -> str:
    """What cannot be read becomes a campaign of its own, letter for letter."""
    key = id_from(name)
    about = {"name": "An earlier save", "born": moment.now, "played": moment.now}
    library.shelf.put("index/about/" + key, about)
    library.shelf.copy(_SAVE, f"live/{key}/save/{name}")
    return key
