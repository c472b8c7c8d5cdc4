"""Working out what an import would do on this device, for the reader to check beforehand."""

from jteam import limits, words
from jteam.immutable_value import Value
from jteam.merge import mergeable_parts
from jteam.merge.mergeable_parts import EXISTS
from jteam.play import crew, house_rules
from jteam.play.data_types_for_both_games import Game
from jteam.play.house_rule_data_types import GAME
from jteam.play.records import Campaign, in_order
from jteam.screens.importing import describe_imported_values, difference_rows
from jteam.screens.importing.difference_rows import Row
from jteam.storage import describe_campaign
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.importing import incoming_log
from jteam.storage.importing.read_file_or_link import IncomingCopy
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.typing_compat import Literal, Sequence

Kind = Literal["new campaign", "new sheet", "deleted sheet", "copy", "rules", "scripts", "refused"]
"""What is being imported. A "copy" is another copy of a campaign or a sheet that is here."""


class Preview(Value):
    """What would change if one campaign, sheet or set of rules were imported.

    `lines` holds the details that follow the `summary`, such as "3 log entries to add". `rows`
    holds the differences from this device's copy, which the reader may have to settle.
    """

    def __init__(
        self,
        kind: Kind,
        title: str,
        summary: str,
        *,
        lines: Sequence[str] = (),
        rows: Sequence[Row] = (),
        was_deleted: bool = False,
        could_join: str = "",
    ) -> None:
        self.kind = kind
        self.title = title
        self.summary = summary
        self.lines = list(lines)
        self.rows = list(rows)
        self.was_deleted = was_deleted
        """Whether the reader had this campaign before, and deleted it."""
        self.could_join = could_join
        """The open campaign's name, if a new sheet could be added to that campaign, or else "".

        Unless the reader chooses that, the sheet gets a campaign of its own.
        """


def of_incoming(incoming: IncomingCopy, index: CampaignIndex) -> Preview:
    """Preview the import of a campaign, a sheet or a game's house rules."""
    target = incoming.target
    if incoming.rules_of:
        return _of_house_rules(incoming, incoming.rules_of, index)
    if target and (incoming.sheet or target.is_editable):
        return _of_update(incoming, target, index)
    if incoming.sheet:
        return _of_sheet_with_own_campaign(incoming, index)
    return _of_new_campaign(incoming, index)


def of_scripts(new_count: int, differing: list[str]) -> Preview:
    """Preview the import of a backup's Workbench scripts, which are the reader's own Python.

    `differing` names the scripts that this device already has, but with different contents.
    """
    options = [("mine", "Keep only mine"), ("theirs", "Keep both scripts")]
    rows = [
        Row(name, f"The script “{name.replace('_', ' ')}” differs from yours", options)
        for name in differing
    ]
    summary = f"{words.count(new_count, 'script')} to add." if new_count else ""
    return Preview("scripts", "Workbench", summary, rows=rows)


def _of_house_rules(incoming: IncomingCopy, game: Game, index: CampaignIndex) -> Preview:
    title = "House rules for " + GAME.title(game)
    target_name = index.title(index.open_campaign)
    played = house_rules.take(index.open_campaign.campaign, incoming.copy.campaign, game)
    changes = played.facts[0].lines
    if not changes:
        return Preview("rules", title, f"{target_name} already has all these house rules.")
    summary = f"These rules would change in {target_name}. Your other house rules stay."
    return Preview("rules", title, summary, lines=changes)


def _log_lines(new_entries: int) -> list[str]:
    """Return a line that says how many entries the log would gain, unless there are none."""
    if not new_entries:
        return []
    return [words.count(new_entries, "log entry", "log entries") + " to add"]


def _crew_size_lines(mine: Campaign, theirs: Campaign) -> list[str]:
    """Return a line like "Others aboard: 2 → 3" if an import changes the crew's size, or []."""
    for key, member in in_order(theirs["crew"]):
        # A player's phone may hold only their own sheet, and so cannot count the crew. The
        # referee's link therefore says how many others are aboard.
        if "others_aboard" in member and key in mine["crew"]:
            updated = crew.with_others_aboard(mine, key, member["others_aboard"])
            before = crew.others_aboard(mine, key)
            after = crew.others_aboard(updated, key)
            if before != after:
                return [f"Others aboard: {before} → {after}"]
    return []


def _of_sheet_with_own_campaign(incoming: IncomingCopy, index: CampaignIndex) -> Preview:
    campaign = incoming.copy.campaign
    summary = (
        f"A shared character from {campaign['name']}. They get a campaign of their own on this"
        " device, with that table’s switches and house rules."
    )
    lines = describe_imported_values.sheet_contents(campaign, incoming.sheet)
    open_campaign = index.open_campaign
    can_join = open_campaign.is_stored and open_campaign.is_editable
    could_join = index.title(open_campaign) if can_join else ""
    return Preview("new sheet", incoming.name(), summary, lines=lines, could_join=could_join)


def _of_new_campaign(incoming: IncomingCopy, index: CampaignIndex) -> Preview:
    was_deleted = incoming.campaign_was_deleted()
    if was_deleted:
        summary = "You deleted this campaign. Importing it brings it back."
    else:
        summary = "It opens as a campaign of its own. Nothing here changes."
    entries = min(len(index.storage.read(incoming.log_prefix + "|keys")), limits.LOG_ENTRIES)
    lines = describe_campaign.contents(incoming.copy.campaign) + _log_lines(entries)
    return Preview("new campaign", incoming.name(), summary, lines=lines, was_deleted=was_deleted)


def _of_update(incoming: IncomingCopy, target: OpenCampaign, index: CampaignIndex) -> Preview:
    """Preview an import into a campaign that is stored on this device."""
    mine = target.campaign
    theirs = incoming.copy.campaign
    sheet = incoming.sheet
    target_name = index.title(target)
    rows = [
        difference_rows.row_for(difference, mine, theirs)
        for difference in incoming.differences()
        if (difference.part, difference.field) != (sheet, EXISTS)  # the summary says this
    ]
    lines = _log_lines(len(incoming_log.new_entries(target, incoming.log_prefix, mine)))
    lines += _crew_size_lines(mine, theirs)

    kind: Kind = "copy"
    if sheet and not mergeable_parts.values_of(mine, sheet):
        kind = "deleted sheet" if sheet in target.copy.versions else "new sheet"
        lines = describe_imported_values.sheet_contents(theirs, sheet) + lines

    if target.is_deleted:
        summary = f"You deleted {target_name}. Going on with this import brings that campaign back."
    elif kind == "new sheet":
        summary = f"A shared character, to join {target_name}."
    elif kind == "deleted sheet":
        summary = f"You deleted this character from {target_name}. This link would bring them back."
        if rows:
            summary += " The sheet that you deleted had changes that the link lacks."
    else:
        summary = _summary_of_copy(incoming, target_name, rows, has_other_changes=bool(lines))
    title = incoming.name() if sheet else target_name
    return Preview(kind, title, summary, lines=lines, rows=rows, was_deleted=target.is_deleted)


def _summary_of_copy(
    incoming: IncomingCopy, target_name: str, rows: list[Row], has_other_changes: bool
) -> str:
    if incoming.is_namesake:
        return (
            f"{target_name} has another sheet of this name. If this is the same character, choose"
            " each value and tap Update. If not, tap Keep both."
        )
    if incoming.sheet:
        summary = f"You have this character in {target_name}."
    else:
        summary = "You have this campaign."
    if has_other_changes:
        return summary
    if not rows:
        return summary + " Nothing differs."
    if all(row.automatic == "mine" for row in rows):
        return summary + " There is nothing new to import."
    return summary
