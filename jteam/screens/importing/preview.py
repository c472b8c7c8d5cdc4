"""What an incoming copy would do on this device, for the reader to look at before deciding."""

from jteam import limits, words
from jteam.hints import Literal, Sequence
from jteam.merge import merge_units
from jteam.merge.merge_units import EXISTS
from jteam.play import house_rules
from jteam.play.common_records import Game
from jteam.play.house_records import GAME
from jteam.screens.importing import difference_rows as differences
from jteam.screens.importing.difference_rows import Row
from jteam.storage import descriptions
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.importing import incoming_log
from jteam.storage.importing.incoming_copy import IncomingCopy
from jteam.storage.open_campaign import OpenCampaign
from jteam.value import Value

Kind = Literal["new campaign", "new sheet", "deleted sheet", "copy", "rules", "scripts", "refused"]


class Preview(Value):
    """`lines` only inform, while each of the `rows` has an answer.

    `was_deleted` means that the reader has deleted this campaign. `could_join` names the open
    campaign, if a sheet that brings its own campaign could join that one instead.
    """

    def __init__(
        self,
        kind: Kind,
        title: str,
        remark: str,
        lines: Sequence[str] = (),
        rows: Sequence[Row] = (),
        was_deleted: bool = False,
        could_join: str = "",
    ) -> None:
        self.kind, self.title, self.remark = kind, title, remark
        self.lines, self.rows = list(lines), list(rows)
        self.was_deleted, self.could_join = was_deleted, could_join


def of_scripts(new: int, differing: list[str]) -> Preview:
    options = [("mine", "Keep only mine"), ("theirs", "Keep both scripts")]
    rows = [
        Row(name, "", f"The script “{name.replace('_', ' ')}” differs from yours", options)
        for name in differing
    ]
    remark = f"{words.count(new, 'script')} to add." if new else ""
    return Preview("scripts", "Workbench", remark, rows=rows)


def _of_rules(incoming: IncomingCopy, game: Game, index: CampaignIndex) -> Preview:
    ours, title = index.open_campaign, "House rules for " + GAME.title(game)
    lines = house_rules.take(ours.campaign, incoming.copy.campaign, game).facts[0].lines
    if not lines:
        return Preview("rules", title, f"{index.title(ours)} already has all these house rules.")
    remark = f"These rules would change in {index.title(ours)}. Your other house rules stay."
    return Preview("rules", title, remark, lines)


def _entries_to_add(count: int) -> list[str]:
    return [words.count(count, "log entry", "log entries") + " to add"] if count else []


def _of_new_campaign(incoming: IncomingCopy, index: CampaignIndex) -> Preview:
    campaign, was_deleted = incoming.copy.campaign, incoming.campaign_was_deleted()
    if incoming.sheet:
        remark = (
            f"A shared character from {campaign['name']}. They get a campaign of their own on this"
            " device, with that table’s switches and house rules."
        )
        lines, ours = differences.of_new_sheet(campaign, incoming.sheet), index.open_campaign
        could_join = index.title(ours) if ours.is_stored and ours.is_editable else ""
        return Preview("new sheet", incoming.name(), remark, lines, could_join=could_join)
    entries = min(len(index.storage.read(incoming.log_prefix + "|keys")), limits.LOG_ENTRIES)
    remark = "It opens as a campaign of its own. Nothing here changes."
    if was_deleted:
        remark = "You deleted this campaign. Importing it brings it back."
    lines = descriptions.contents(campaign) + _entries_to_add(entries)
    return Preview("new campaign", incoming.name(), remark, lines, was_deleted=was_deleted)


def _of_update(incoming: IncomingCopy, target: OpenCampaign, index: CampaignIndex) -> Preview:
    mine, theirs, sheet, here = (
        target.campaign,
        incoming.copy.campaign,
        incoming.sheet,
        index.title(target),
    )
    found = [
        each for each in incoming.differences() if (each.subject, each.unit) != (sheet, EXISTS)
    ]
    rows = [differences.row(each, mine, theirs) for each in found]
    lines = _entries_to_add(len(incoming_log.new_entries(target, incoming.log_prefix, mine)))
    kind: Kind = "copy"
    if sheet and not merge_units.units_of(mine, sheet):
        lines = differences.of_new_sheet(theirs, sheet) + lines
        kind, remark = "new sheet", f"A shared character, to join {here}."
        if sheet in target.copy.versions:
            kind = "deleted sheet"
            remark = f"You deleted this character from {here}. This link would bring them back."
            if rows:
                remark += " The sheet that you deleted had changes that the link lacks."
    elif incoming.is_namesake:
        remark = (
            f"{here} has another sheet of this name. If this is the same character, choose each"
            " value and tap Update. If not, tap Keep both."
        )
    else:
        remark = f"You have this character in {here}." if sheet else "You have this campaign."
        if not rows and not lines:
            remark += " Nothing differs."
        elif not lines and all(row.automatic == "mine" for row in rows):
            remark += " There is nothing new to import."
    if target.is_deleted:
        remark = f"You deleted {here}. Going on with this import brings that campaign back."
    return Preview(kind, incoming.name() if sheet else here, remark, lines, rows, target.is_deleted)


def of(incoming: IncomingCopy, index: CampaignIndex) -> Preview:
    target = incoming.target
    if incoming.rules_of:
        return _of_rules(incoming, incoming.rules_of, index)
    if not target or (not incoming.sheet and not target.is_editable):
        return _of_new_campaign(incoming, index)
    return _of_update(incoming, target, index)
