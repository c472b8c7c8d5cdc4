"""What an arrival would do here, as plain data that a screen keeps until the reader decides."""

from jteam import words
from jteam.hints import Literal, Sequence, TypedDict
from jteam.play import house_rules
from jteam.play.house_kinds import GAME
from jteam.play.house_records import Game
from jteam.play.records import Campaign
from jteam.saves import subjects, summary
from jteam.saves.arrival import Arrival
from jteam.saves.library import Library
from jteam.widgets.campaign import differences
from jteam.widgets.campaign.differences import Row

Kind = Literal["new campaign", "new sheet", "copy", "rules", "refused"]


class Preview(TypedDict):
    kind: Kind
    title: str
    remark: str
    lines: list[str]
    rows: list[Row]


def _preview(
    kind: Kind, title: str, remark: str, lines: Sequence[str] = (), rows: Sequence[Row] = ()
) -> Preview:
    return {
        "kind": kind,
        "title": title,
        "remark": remark,
        "lines": list(lines),
        "rows": list(rows),
    }


def refused(title: str, why: str) -> Preview:
    return _preview("refused", title, why)


def of_scripts(new: int, others: list[str]) -> Preview:
    lines = [f"The script “{name.replace('_', ' ')}” differs from yours" for name in others]
    rows = [
        [name, "ask", line, "Only mine", "", "Both scripts"] for name, line in zip(others, lines)
    ]
    return _preview(
        "copy", "Workbench", f"{words.count(new, 'script')} to add." * bool(new), (), rows
    )


def _of_rules(theirs: Campaign, game: Game, library: Library) -> Preview:
    lines = house_rules.take(library.store.campaign, theirs, game).facts[0].lines
    here = library.title(library.store)
    remark = (
        f"These would change in {here}, and your others stay." if lines else f"{here} has them all."
    )
    return _preview("rules", "House rules for " + GAME.title(game), remark, lines)


def of(arrival: Arrival, library: Library) -> Preview:
    store, theirs, sheet = arrival.store, arrival.theirs.campaign, arrival.sheet
    if arrival.rules_of:
        return _of_rules(theirs, arrival.rules_of, library)
    title = subjects.values(theirs, sheet)["name"] if sheet else theirs["name"]
    entries = arrival.new_entries()
    log = [words.count(entries, "log entry", "log entries") + " to add"] * bool(entries)
    if not store or (not sheet and store.condition != "sound"):
        remark = "It opens as a campaign of its own. Nothing here changes."
        return _preview("new campaign", title, remark, summary.holds(theirs) + log)
    here = library.title(store)
    if sheet and not subjects.values(store.campaign, sheet):
        remark = f"A shared character, to join {here}."
        return _preview("new sheet", title, remark, differences.of_sheet(theirs, sheet))
    rows = [differences.row(each, store.campaign, theirs) for each in arrival.differences()]
    remark = f"You have this character in {here}." if sheet else "You have this campaign."
    if store.deleted:
        remark = "You deleted this campaign, and this brings it back."
    remark += " Nothing differs." * (not rows and not log)
    return _preview("copy", title if sheet else here, remark, log, rows)
