"""What an arrival would do here, as plain data that a screen keeps until the reader decides."""

from jteam import words
from jteam.hints import Literal, Sequence, TypedDict
from jteam.merge import merge_units as subjects
from jteam.play import house_rules
from jteam.play.house_kinds import GAME
from jteam.play.house_records import Game
from jteam.play.records import Campaign
from jteam.storage import summaries as summary
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.importing.incoming_copy import IncomingCopy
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


def _of_rules(theirs: Campaign, game: Game, library: CampaignIndex) -> Preview:
    lines = house_rules.take(library.open_campaign.campaign, theirs, game).facts[0].lines
    here = library.title(library.open_campaign)
    remark = (
        f"These would change in {here}, and your others stay." if lines else f"{here} has them all."
    )
    return _preview("rules", "House rules for " + GAME.title(game), remark, lines)


def of(arrival: IncomingCopy, library: CampaignIndex) -> Preview:
    open_campaign, theirs, sheet = arrival.open_campaign, arrival.theirs.campaign, arrival.sheet
    if arrival.rules_of:
        return _of_rules(theirs, arrival.rules_of, library)
    title = subjects.values(theirs, sheet)["name"] if sheet else theirs["name"]
    entries = arrival.new_entries()
    log = [words.count(entries, "log entry", "log entries") + " to add"] * bool(entries)
    if not open_campaign or (not sheet and open_campaign.condition != "sound"):
        remark = "It opens as a campaign of its own. Nothing here changes."
        return _preview("new campaign", title, remark, summary.holds(theirs) + log)
    here = library.title(open_campaign)
    if sheet and not subjects.values(open_campaign.campaign, sheet):
        remark = f"A shared character, to join {here}."
        return _preview("new sheet", title, remark, differences.of_sheet(theirs, sheet))
    rows = [differences.row(each, open_campaign.campaign, theirs) for each in arrival.differences()]
    remark = f"You have this character in {here}." if sheet else "You have this campaign."
    if open_campaign.deleted:
        remark = "You deleted this campaign, and this brings it back."
    remark += " Nothing differs." * (not rows and not log)
    return _preview("copy", title if sheet else here, remark, log, rows)
