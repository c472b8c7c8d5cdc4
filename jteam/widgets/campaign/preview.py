"""What an arrival would do here, as plain data that a screen keeps until the reader decides."""

from jteam import words
from jteam.hints import Literal, TypedDict
from jteam.saves import subjects, summary
from jteam.saves.arrival import Arrival
from jteam.saves.library import Library
from jteam.widgets.campaign import differences
from jteam.widgets.campaign.differences import Row


class Preview(TypedDict):
    kind: Literal["new campaign", "new sheet", "copy", "refused"]
    title: str
    remark: str
    lines: list[str]
    rows: list[Row]


def refused(title: str, why: str) -> Preview:
    return {"kind": "refused", "title": title, "remark": why, "lines": [], "rows": []}


def of_scripts(new: int, others: list[str]) -> Preview:
    rows = [
        [name, "ask", f"Your “{name}” differs", "Keep mine", "", "Keep both"] for name in others
    ]
    remark = f"{words.count(new, 'script')} to add." * bool(new)
    return {"kind": "copy", "title": "Workbench", "remark": remark, "lines": [], "rows": rows}


def of(arrival: Arrival, library: Library, entries: int) -> Preview:
    store, theirs, sheet = arrival.store, arrival.theirs.campaign, arrival.sheet
    title = subjects.values(theirs, sheet)["name"] if sheet else theirs["name"]
    if not store or (not sheet and store.condition != "sound"):
        lines = summary.holds(theirs) + [words.count(entries, "log entry", "log entries")] * bool(
            entries
        )
        remark = "It opens as a campaign of its own. Nothing here changes."
        return {
            "kind": "new campaign",
            "title": title,
            "remark": remark,
            "lines": lines,
            "rows": [],
        }
    here = library.title(store)
    if sheet and not subjects.values(store.campaign, sheet):
        lines, remark = differences.of_sheet(theirs, sheet), f"A shared character, to join {here}."
        return {"kind": "new sheet", "title": title, "remark": remark, "lines": lines, "rows": []}
    rows = [differences.row(each, store.campaign, theirs) for each in arrival.differences()]
    remark = f"You have this character in {here}." if sheet else "You have this campaign."
    if store.born and not library.has(store.id):
        remark = "You deleted this campaign, and this brings it back."
    remark += " Nothing differs." * (not rows)
    return {
        "kind": "copy",
        "title": title if sheet else here,
        "remark": remark,
        "lines": [],
        "rows": rows,
    }
