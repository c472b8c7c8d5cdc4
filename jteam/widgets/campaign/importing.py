"""Taking an arrival in, as the reader has decided."""

from jteam.hints import Mapping
from jteam.play import house_rules, whole
from jteam.saves import campaigns, merging, subjects
from jteam.saves.arrival import Arrival
from jteam.saves.copy import Copy
from jteam.saves.merging import Pick
from jteam.saves.store import Store
from jteam.saves.turn import Turn
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.context import Context

_LINES_LOGGED = 40


def take(
    context: Context,
    arrival: Arrival,
    shown: Preview,
    picks: Mapping[str, Pick] | None,
    enter: bool,
) -> str:
    """Merge by `picks`, or with None keep both. Returns what to tell the reader.

    The tab moves to that campaign only if it is to `enter` it.
    """
    library, store, theirs = context.library, arrival.store, arrival.theirs
    if arrival.rules_of:
        if not shown["lines"]:
            return shown["remark"]
        context.do(house_rules.take(context.own, theirs.campaign, arrival.rules_of))
        context.turn.point = campaigns.BEFORE_RULES
        return "The house rules are taken. Undo takes them back."
    if not store or shown["kind"] == "new campaign" or (picks is None and not arrival.sheet):
        copy = Copy("" if store else theirs.id, theirs.campaign, theirs.stamps)
        created = campaigns.create(library, copy, context.moment, arrival.log)
        if enter:
            context.switch_to(created)
        return f"{library.title(created)} is open, as a campaign of its own."
    if store.deleted:
        library.check_room()
        store.bring_back()
    if enter:
        context.switch_to(store)
    library.shelf.copy(arrival.log, f"log/{store.id}/")
    return _merge(context, store, arrival, shown, picks)


def _merge(
    context: Context,
    store: Store,
    arrival: Arrival,
    shown: Preview,
    picks: Mapping[str, Pick] | None,
) -> str:
    turn = context.turn if store is context.store else Turn(store)
    author, title, chosen = store.author(context.moment), shown["title"], picks or {}
    if picks is None and shown["kind"] == "copy":
        values = subjects.values(arrival.theirs.campaign, arrival.sheet)
        after = merging.with_second_sheet(store.campaign, arrival.sheet, values, author)
    else:
        merged = merging.merged(
            store.copy, arrival.theirs, lambda d: chosen.get(d.key, "theirs"), author
        )
        after, turn.stamps = merged.campaign, merged.stamps
    if picks is None or shown["kind"] == "new sheet":
        label, lines, told = f"Add {title}", shown["lines"], f"{title} is added."
    else:
        lines = [row[2] for row in shown["rows"] if chosen[row[0]] != "mine"]
        label, told = f"Update {title} from a copy", f"{title} is updated. Undo takes it back."
    turn.point = f"Before a link for {title}" if arrival.sheet else "Before an import"
    if after == store.campaign:
        told = f"{title} is up to date."
    else:
        played = whole.become(after, label, lines[:_LINES_LOGGED])
        (context.do if store is context.store else turn.take)(played)
    if store is not context.store:
        turn.commit(context.moment)
        turn.finish()
    return told
