"""Reading a campaign, a sheet or house rules from a file or link, and finding where it belongs."""

from jteam import limits, words
from jteam.merge import campaign_differences, mergeable_parts
from jteam.merge.campaign_differences import Comparison
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import display_names, house_rules
from jteam.play.data_types_for_both_games import Game
from jteam.play.house_rule_data_types import GAME
from jteam.play.records import EMPTY
from jteam.storage import campaign_json_reader, campaign_json_writer, campaigns
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.loaded_campaign import OpenCampaign


class IncomingCopy:
    """A backup or a link that the reader has opened, but not yet imported.

    The page's JavaScript has already put the contents in storage, under keys that start with
    `prefix`.

    Attributes:
        target: The campaign to import into, or None to start a new campaign.
        sheet: For an import of one character sheet, that sheet's path, such as "crew/ID".
        rules_of: For an import of house rules alone, the game that they belong to.
    """

    def __init__(
        self, index: CampaignIndex, prefix: str, is_link: bool, action: ActionContext
    ) -> None:
        self._index = index
        self._action = action
        self.log_prefix = prefix + "log/"
        found = index.storage.read(prefix + "save", also_fetch=["people/"])
        parsed = found.get("", campaign_json_reader.NOTHING)
        self.copy = self.as_sent = campaign_json_reader.read(parsed, is_link)
        _check_size(self.copy)
        parts = parsed["value"]
        self.is_format_1_link = is_link and parts["version"] == 1
        self.rules_of: Game | None = GAME.check(parts["rules_of"]) if "rules_of" in parts else None
        self.sheet = ""
        self.is_namesake = False
        self.target: OpenCampaign | None = None
        if self.rules_of:
            self.target = index.open_campaign
            house_rules.take(self.target.campaign, self.copy.campaign, self.rules_of)  # may refuse
        elif self.copy.game or not self.copy.carries("campaign"):
            self._find_target_for_sheet()
        else:
            self._find_target_for_campaign(
                states_an_id="id" in parts, has_name=is_link or "name" in parts
            )
        if self.target and self.target.summary["screen"] == "crew":
            # The MC's own sheets show who is aboard, and a link's count may be out of date.
            for member in self.copy.campaign["crew"].values():
                member.pop("others_aboard", None)

    def _people_in(self, campaign_id: str) -> set[str]:
        found = self._index.storage.read("people/").get(campaign_id, {}).get("value")
        return set(map(str, found)) if isinstance(found, list) else set()

    def _stored_ids(self) -> list[str]:
        return [campaign_id for campaign_id, _ in self._index.including_deleted()]

    def _find_target_for_campaign(self, states_an_id: bool, has_name: bool) -> None:
        copy = self.copy
        if copy.id in self._stored_ids():
            campaign_id = copy.id
        else:
            campaign_id = self._campaign_with_same_people(states_an_id)
        if campaign_id:
            self.target = self._index.open(campaign_id, self._action)
            if not has_name:
                campaign = copy.campaign | {"name": self.target.campaign["name"]}
                self.copy = CampaignCopy(campaign_id, campaign, copy.versions, copy.left_out)

    def _campaign_with_same_people(self, states_an_id: bool) -> str:
        """Return the id of the stored campaign with mostly the same people as the import, or ""."""
        copy = self.copy
        sheets = set(copy.campaign["characters"]) | set(copy.campaign["crew"])
        candidates = []
        for age, campaign_id in enumerate(self._stored_ids()):
            stored_sheets = self._people_in(campaign_id)
            in_common = len(sheets & stored_sheets)
            stored_is_from_format_1 = _is_from_format_1(campaign_id)
            if _is_from_format_1(copy.id) and (stored_is_from_format_1 or not states_an_id):
                matches = 2 * in_common >= min(len(sheets), len(stored_sheets))
            else:
                # A player who was sent their own sheet first has a campaign of little else.
                matches = bool(copy.left_out) and 2 * in_common >= len(stored_sheets)
            if in_common and matches:
                rank = (self._index.has(campaign_id), stored_is_from_format_1, in_common, -age)
                candidates.append((rank, campaign_id))
        return max(candidates)[1] if candidates else ""

    def _find_target_for_sheet(self) -> None:
        """Set `target` to the campaign that an imported sheet should go into.

        `target` stays None if the sheet should start a new campaign.
        """
        index = self._index
        copy = self.copy
        sheets = mergeable_parts.sheets_of(self.copy.campaign)
        if len(sheets) != 1:
            raise ValueError("It holds no character.")
        self.sheet = sheets[0]
        has_its_campaign = copy.id in self._stored_ids()
        candidates = [copy.id, index.open_campaign.id] + [key for key, _ in index.listed()]
        key = self.sheet.partition("/")[2]
        holders = [
            campaign_id
            for campaign_id in candidates
            if index.has(campaign_id) and key in self._people_in(campaign_id)
        ]
        # Prefer a campaign that already has the sheet, and then the campaign that it came from.
        if holders:
            self.target = index.open(holders[0], self._action)
            if self.target.id != copy.id:
                # It has been moved, or was first sent before links named their campaign.
                self.copy = copy.leaving_out("campaign" if has_its_campaign else "campaign_name")
        elif has_its_campaign:
            self.target = index.open(copy.id, self._action)
            self._match_sheet_by_name(self.target)
        elif not copy.game:  # a sheet that comes with its group's rules starts a new campaign
            self.join_open_campaign()

    def join_open_campaign(self) -> None:
        """Choose the open campaign as the destination for the imported character sheet.

        A sheet can arrive with the rule settings and house rules of the sender's campaign. These
        are not imported.
        """
        self.target = self._index.open_campaign
        self.copy = self.as_sent = self.copy.leaving_out("campaign")
        self._match_sheet_by_name(self.target)

    def _match_sheet_by_name(self, target: OpenCampaign) -> None:
        """If someone in `target` has the imported sheet's name, give the sheet that person's id."""
        # Names are needed because save format 1 gave a shared sheet a different id on each device.
        if self.sheet in target.copy.versions:
            return  # this very sheet was here, and has been deleted
        copy = self.copy
        collection = self.sheet.partition("/")[0]
        values = mergeable_parts.values_of(copy.campaign, self.sheet)
        list_people = (
            display_names.of_party if collection == "characters" else display_names.of_crew
        )
        for key, name in list_people(target.campaign):
            if display_names.folded(name) == display_names.folded(values["name"]):
                self.sheet = f"{collection}/{key}"
                self.is_namesake = True
                campaign = mergeable_parts.with_part(EMPTY, self.sheet, values)
                self.copy = CampaignCopy(copy.id, campaign, {}, copy.left_out + ["campaign"])
                return

    def local_ids(self) -> dict[str, str]:
        """Return {imported id: id on this device} for the character being imported.

        Return {} unless the character was matched by name to someone already on this device.
        """
        if not self.is_namesake:
            return {}
        sent = mergeable_parts.sheets_of(self.as_sent.campaign)[0]
        return {sent.partition("/")[2]: self.sheet.partition("/")[2]}

    def name(self) -> str:
        """Return the name of the character or campaign that is being imported."""
        if self.sheet:
            return str(mergeable_parts.values_of(self.copy.campaign, self.sheet)["name"])
        return self.copy.campaign["name"]

    def campaign_was_deleted(self) -> bool:
        """Return whether the backup or link is of a campaign that was deleted on this device."""
        if self.target:
            return self.target.is_deleted
        return self.copy.id in campaigns.erased_ids(self._index)

    def differences(self) -> list[Comparison]:
        """Return each value on which the backup or link disagrees with the stored campaign."""
        found = campaign_differences.differences(self.target.copy, self.copy) if self.target else []
        if self.is_namesake:
            # The sheets were matched by name alone, so the reader must settle every difference.
            for difference in found:
                difference.automatic = None
        return found


def _is_from_format_1(campaign_id: str) -> bool:
    """Return whether this id was made up for a campaign that was saved without one.

    Version 1 of the save format had no campaign ids, so an id is made up when such a save is read.
    Two devices may have made up different ids for the same campaign.
    """
    return campaign_id.startswith(campaign_json_reader.ID_PREFIX_WHEN_MISSING)


def _check_size(copy: CampaignCopy) -> None:
    """Raise `ValueError` if an imported campaign is over the size limit for a save.

    Otherwise the reader could open the campaign, but could not save anything added to it.
    """
    size = campaign_json_writer.size(copy)
    most = limits.SAVE_BYTES
    if size > most:
        raise ValueError(
            f"It is {words.fixed(size / 10**6)} MB, and a campaign holds {most // 10**6} MB."
            " Shorten some notes on the device that it came from, and export it again."
        )
