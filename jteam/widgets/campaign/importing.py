"""Taking an arrival in, as the reader has decided."""

from jteam.hints import Mapping
from jteam.play import whole
from jteam.saves import campaigns, merging, subjects
from jteam.saves.arrival import Arrival
from jteam.saves.copy import Copy
from jteam.saves.merging import Pick
from jteam.widgets.campaign.preview import Preview
from jteam.widgets.context import Context

_LINES_LOGGED = 40


def take(
    context: Context, arrival: Arrival, shown: Preview, picks: Mapping[str, Pick] | None
) -> str:
    """Merge by `picks`, or with None keep both. Returns what to tell the reader."""
    library, store, theirs, title = context.library, arrival.store, arrival.theirs, shown["title"]
    if not store or shown["kind"] == "new campaign" or (picks is None and not arrival.sheet):
        copy = Copy("" if store else theirs.id, theirs.campaign, theirs.stamps)
        context.switch_to(campaigns.create(library, copy, context.moment, arrival.log))
        return f"{library.title(context.store)} is open, as a campaign of its own."
    if store.deleted:
        campaigns.check_room(library)
    context.switch_to(store)
    author, turn = store.author(context.moment), context.turn
    if picks is None and shown["kind"] == "copy":
        values = subjects.values(theirs.campaign, arrival.sheet)
        after = merging.with_second_sheet(store.campaign, arrival.sheet, values, author)
    else:
        chosen = picks or {}
        merged = merging.merged(store.copy, theirs, lambda d: chosen.get(d.key, "theirs"), author)
        after, turn.stamps = merged.campaign, merged.stamps
    library.shelf.copy(arrival.log, f"log/{store.id}/")
    if after == store.campaign:
        return f"{title} is up to date."
    if picks is None or shown["kind"] == "new sheet":
        context.do(whole.become(after, f"Add {title}", shown["lines"][:_LINES_LOGGED]))
        turn.point = f"Before adding {title}"
        return f"{title} is added."
    taken = [row[2] for row in shown["rows"] if picks[row[0]] != "mine"]
    context.do(whole.become(after, f"Update {title} from a copy", taken[:_LINES_LOGGED]))
    turn.point = f"Before updating {title}" if arrival.sheet else "Before an import"
    return f"{title} is updated. Undo takes it back."
