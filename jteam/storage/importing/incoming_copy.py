"""A campaign, a sheet or house rules from a file or a link, and where on this device it belongs."""

from jteam import limits, words
from jteam.merge import comparing, merge_units
from jteam.merge.campaign_copy import CampaignCopy
from jteam.merge.comparing import Comparison
from jteam.play import house_rules, names
from jteam.play.common_records import Game
from jteam.play.house_records import GAME
from jteam.play.records import EMPTY
from jteam.storage import campaigns, document, document_writer
from jteam.storage.action_context import ActionContext
from jteam.storage.campaign_index import CampaignIndex
from jteam.storage.open_campaign import OpenCampaign


class IncomingCopy:
    """What the shell has staged under a prefix.

    `target` is the campaign that it would change, or None if it would become a campaign of its own.
    If it is a single sheet, `sheet` is that sheet's subject. If it is just house rules, `rules_of`
    is their game.
    """

    def __init__(
        self, index: CampaignIndex, prefix: str, is_link: bool, action: ActionContext
    ) -> None:
        self._index, self._action, self.log_prefix = index, action, prefix + "log/"
        found = index.storage.read(prefix + "save", also_fetch=["people/"])
        parsed = found.get("", document.NOTHING)
        self.copy = self.as_sent = document.read(parsed, is_link)
        _check_size(self.copy)
        parts = parsed["value"]
        self.is_format_1_link = is_link and parts["version"] == 1
        self.rules_of: Game | None = GAME.check(parts["rules_of"]) if "rules_of" in parts else None
        self.sheet, self.is_namesake = "", False
        self.target: OpenCampaign | None = None
        if self.rules_of:
            self.target = index.open_campaign
            house_rules.take(self.target.campaign, self.copy.campaign, self.rules_of)  # may refuse
        elif self.copy.game or not self.copy.carries("campaign"):
            self._place_sheet()
        else:
            self._place_campaign(states_an_id="id" in parts, has_name=is_link or "name" in parts)

    def _people_in(self, campaign_id: str) -> set[str]:
        found = self._index.storage.read("people/").get(campaign_id, {}).get("value")
        return set(map(str, found)) if isinstance(found, list) else set()

    def _stored_ids(self) -> list[str]:
        return [campaign_id for campaign_id, _ in self._index.including_deleted()]

    def _place_campaign(self, states_an_id: bool, has_name: bool) -> None:
        copy = self.copy
        campaign_id = (
            copy.id if copy.id in self._stored_ids() else self._with_same_people(states_an_id)
        )
        if campaign_id:
            self.target = self._index.open(campaign_id, self._action)
            if not has_name:
                campaign = copy.campaign | {"name": self.target.campaign["name"]}
                self.copy = CampaignCopy(campaign_id, campaign, copy.versions, copy.left_out)

    def _with_same_people(self, states_an_id: bool) -> str:
        """Return the stored campaign that this copy most likely is, going by its sheets."""
        copy, likely = self.copy, []
        sheets = set(copy.campaign["characters"]) | set(copy.campaign["crew"])
        for age, campaign_id in enumerate(self._stored_ids()):
            ours = self._people_in(campaign_id)
            shared, ours_is_from_format_1 = len(sheets & ours), _is_from_format_1(campaign_id)
            if _is_from_format_1(copy.id) and (ours_is_from_format_1 or not states_an_id):
                matches = 2 * shared >= min(len(sheets), len(ours))
            else:
                # A player who was sent their own sheet first has a campaign of little else.
                matches = bool(copy.left_out) and 2 * shared >= len(ours)
            if shared and matches:
                rank = (self._index.has(campaign_id), ours_is_from_format_1, shared, -age)
                likely.append((rank, campaign_id))
        return max(likely)[1] if likely else ""

    def _place_sheet(self) -> None:
        """A sheet goes to the campaign that has it, or else to the campaign that it came from.

        Failing both, it joins the open campaign, unless it brings its own table's rules.
        """
        index, copy, sheets = self._index, self.copy, merge_units.sheets_of(self.copy.campaign)
        if len(sheets) != 1:
            raise ValueError("It holds no character.")
        self.sheet, has_its_campaign = sheets[0], copy.id in self._stored_ids()
        candidates = [copy.id, index.open_campaign.id] + [key for key, _ in index.listed()]
        key = self.sheet.partition("/")[2]
        holders = [each for each in candidates if index.has(each) and key in self._people_in(each)]
        if holders:
            self.target = index.open(holders[0], self._action)
            if self.target.id != copy.id:
                # It has been moved, or was first sent before links named their campaign.
                self.copy = copy.leaving_out("campaign" if has_its_campaign else "campaign_name")
        elif has_its_campaign:
            self.target = index.open(copy.id, self._action)
            self._look_for_namesake(self.target)
        elif not copy.game:
            self.join_open_campaign()

    def join_open_campaign(self) -> None:
        """Send the sheet to the open campaign, under that campaign's own rules."""
        self.target = self._index.open_campaign
        self.copy = self.as_sent = self.copy.leaving_out("campaign")
        self._look_for_namesake(self.target)

    def _look_for_namesake(self, target: OpenCampaign) -> None:
        """Format 1 gave a shared sheet a new id on each device, so only the name may match."""
        if self.sheet in target.copy.versions:
            return  # this very sheet was here, and has been deleted
        copy, collection = self.copy, self.sheet.partition("/")[0]
        units = merge_units.units_of(copy.campaign, self.sheet)
        listed = names.of_party if collection == "characters" else names.of_crew
        for key, name in listed(target.campaign):
            if names.folded(name) == names.folded(units["name"]):
                self.sheet, self.is_namesake = f"{collection}/{key}", True
                campaign = merge_units.with_units(EMPTY, self.sheet, units)
                self.copy = CampaignCopy(copy.id, campaign, {}, copy.left_out + ["campaign"])
                return

    def local_ids(self) -> dict[str, str]:
        """Return the id that a namesake has here, by the id that it was sent with."""
        if not self.is_namesake:
            return {}
        sent = merge_units.sheets_of(self.as_sent.campaign)[0]
        return {sent.partition("/")[2]: self.sheet.partition("/")[2]}

    def name(self) -> str:
        if self.sheet:
            return str(merge_units.units_of(self.copy.campaign, self.sheet)["name"])
        return self.copy.campaign["name"]

    def campaign_was_deleted(self) -> bool:
        if self.target:
            return self.target.is_deleted
        return self.copy.id in campaigns.erased_ids(self._index)

    def differences(self) -> list[Comparison]:
        """Return how it differs from its target. Nothing of a namesake's is taken unasked."""
        found = comparing.differences(self.target.copy, self.copy) if self.target else []
        if self.is_namesake:
            for difference in found:
                difference.automatic = None
        return found


def _is_from_format_1(campaign_id: str) -> bool:
    """Format 1 had no ids, so two devices may have made up different ones for one campaign."""
    return campaign_id.startswith(document.ID_PREFIX_WHEN_MISSING)


def _check_size(copy: CampaignCopy) -> None:
    """Refuse a campaign so large that it could be opened but never changed."""
    size, most = document_writer.size(copy), limits.SAVE_BYTES
    if size > most:
        raise ValueError(
            f"It is {words.fixed(size / 10**6)} MB, and a campaign holds {most // 10**6} MB."
            " Shorten some notes on the device that it came from, and export it again."
        )
