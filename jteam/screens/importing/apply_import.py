"""Importing one campaign, sheet or set of house rules, once the reader has seen the preview."""

from jteam.merge import mergeable_parts, merging
from jteam.merge.campaign_differences import Answer, Comparison
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import campaign_commands, house_rules
from jteam.play.data_types_for_both_games import Game
from jteam.play.facts import Played
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.screens.importing.preview import Preview
from jteam.storage import campaigns, play_screen_names
from jteam.storage.importing import merge_into_stored_campaign
from jteam.storage.importing.read_file_or_link import IncomingCopy
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.transaction import Transaction
from jteam.typing_compat import Literal, Mapping

Outcome = Literal["added", "updated here", "updated elsewhere", "unchanged"]
"""What an import did. "Here" is the open campaign, and "elsewhere" is any other."""

_LINES_LOGGED = 40


class Decision:
    """The reader's choices about how to import one campaign, sheet or set of house rules.

    Attributes:
        answers: Which value to keep, wherever the import and this device disagree.
        keep_both: Whether to add the import as a separate copy, instead of merging it.
        opens: Whether to open the campaign that receives the import.
    """

    def __init__(self, answers: Mapping[str, Answer], *, keep_both: bool, opens: bool) -> None:
        self.answers = answers
        self.keep_both = keep_both
        self.opens = opens


class Result:
    """The outcome of an import, including the message to show to the reader."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        self.outcome = outcome
        self.message = message


class Importer:
    """Imports one campaign, sheet or set of house rules, in the way that the reader chose."""

    def __init__(
        self, context: PlayContext, incoming: IncomingCopy, preview: Preview, decision: Decision
    ) -> None:
        self._context = context
        self._incoming = incoming
        self._preview = preview
        self._decision = decision

    def run(self) -> Result:
        incoming = self._incoming
        target = incoming.target
        if incoming.rules_of:
            return self._take_house_rules(incoming.rules_of)
        wants_second_campaign = self._decision.keep_both and not incoming.sheet
        if not target or self._preview.kind == "new campaign" or wants_second_campaign:
            return self._add_campaign()
        if target.is_deleted:
            self._context.index.check_room()
            target.undelete()
        if self._decision.opens:
            self._context.switch_to(target)
        return self._update(target)

    def _take_house_rules(self, game: Game) -> Result:
        context = self._context
        if not self._preview.lines:
            return Result("unchanged", self._preview.summary)
        context.do(house_rules.take(context.stored_campaign, self._incoming.copy.campaign, game))
        context.transaction.restore_reason = campaigns.BEFORE_RULES
        return Result("updated here", "The house rules are imported. Undo reverses this.")

    def _add_campaign(self) -> Result:
        created = self._create_campaign()
        if self._decision.opens:
            self._context.switch_to(created)
        if self._incoming.sheet:
            return Result("added", f"{self._incoming.name()} is added.")
        title = self._context.index.title(created)
        return Result("added", f"{title} is open, as a campaign of its own.")

    def _create_campaign(self) -> OpenCampaign:
        index = self._context.index
        action = self._context.action
        incoming = self._incoming
        copy = incoming.copy
        if not incoming.target:
            collection = incoming.sheet.partition("/")[0]
            screen = play_screen_names.PLAYER_SCREENS.get(collection, "")
            return campaigns.create(index, copy, action, incoming.log_prefix, screen)
        if incoming.target.is_editable:
            return campaigns.create_separate(index, copy.campaign, incoming.log_prefix, action)
        # It takes the place of a campaign that cannot be played, so its sheets keep their ids.
        replacement = CampaignCopy("", copy.campaign, copy.versions)
        return campaigns.create(index, replacement, action, incoming.log_prefix)

    def _update(self, target: OpenCampaign) -> Result:
        """Import into the stored campaign `target`, as a single change that Undo can take back."""
        context = self._context
        title = self._preview.title
        keep_both = self._decision.keep_both
        is_open = target is context.open_campaign
        transaction = context.transaction if is_open else Transaction(target)
        played = self._add_second_sheet(transaction) if keep_both else self._merge(transaction)
        if self._incoming.sheet:
            transaction.restore_reason = f"Before a link for {title}"
        else:
            transaction.restore_reason = "Before an import"
        transaction.undo_label = played.label if transaction.log_change else ""

        has_changed = played.campaign != target.campaign
        if is_open:
            if has_changed:
                context.do(played)
        else:
            if has_changed:
                transaction.add(played)
            transaction.commit(context.action)
            transaction.save_undo_history()

        if not has_changed and not transaction.log_change:
            return Result("unchanged", f"{title} is up to date.")
        done = "updated" if self._preview.kind == "copy" and not keep_both else "added"
        outcome: Outcome = "updated here" if is_open else "updated elsewhere"
        return Result(outcome, f"{title} is {done}. Undo takes it back.")

    def _add_second_sheet(self, transaction: Transaction) -> Played:
        """Add the imported character as a separate person, keeping this device's version too."""
        incoming = self._incoming
        action = self._context.action
        if incoming.is_namesake:  # it has an id of its own already
            theirs = incoming.as_sent.leaving_out("campaign")
            campaign = merge_into_stored_campaign.update(
                transaction, theirs, incoming.log_prefix, lambda _: "theirs", action, {}
            )
        else:
            values = mergeable_parts.values_of(incoming.copy.campaign, incoming.sheet)
            mine = transaction.open_campaign.campaign
            campaign = merging.with_sheet_copy(mine, incoming.sheet, values, self._context.seed)
        return campaign_commands.replace_with(campaign, "Add " + self._preview.title, [])

    def _answer_for(self, difference: Comparison) -> Answer:
        return self._decision.answers.get(difference.key, "theirs")

    def _merge(self, transaction: Transaction) -> Played:
        """Return the result of merging the imported campaign into the one on this device.

        Where the two differ, the reader's answers in the preview decide which value is kept.
        """
        incoming = self._incoming
        campaign = merge_into_stored_campaign.update(
            transaction,
            incoming.copy,
            incoming.log_prefix,
            self._answer_for,
            self._context.action,
            incoming.local_ids(),
        )
        if self._preview.kind == "copy":
            title = f"Update {self._preview.title} from an import"
        else:
            title = "Add " + self._preview.title
        return campaign_commands.replace_with(campaign, title, self._log_lines())

    def _log_lines(self) -> list[str]:
        """Return the lines of the import's log entry: one for each difference that it applies.

        Where the reader chose how to settle a difference, the line also quotes their choice. A long
        list is cut short.
        """
        lines = []
        for row in self._preview.rows:
            answer = self._decision.answers[row.key]
            if not row.line or answer == "mine":
                continue
            if row.options and answer != row.automatic:
                lines.append(f"{row.line} The choice was “{dict(row.options)[answer]}”.")
            else:
                lines.append(row.line)
        return lines[:_LINES_LOGGED]
