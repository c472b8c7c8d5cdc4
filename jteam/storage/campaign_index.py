"""The campaigns on this device, and the one that this tab has open.

A tab that has played, or shown a play screen, is pinned to its campaign. Any other tab opens the
device's current campaign with each page.
"""

from jteam import limits
from jteam.play import names
from jteam.storage import summaries
from jteam.storage.action_context import ActionContext
from jteam.storage.key_value_store import under
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.summaries import Summary


class CampaignIndex:
    def __init__(self, open_campaign: OpenCampaign) -> None:
        self.storage, self.open_campaign = open_campaign.storage, open_campaign

    def has(self, campaign_id: object) -> bool:
        """Whether this campaign is stored, and not deleted."""
        index = self.storage.index
        return bool(index.get(f"about/{campaign_id}")) and not index.get(f"bin/{campaign_id}")

    def ids(self) -> list[str]:
        return [key for key in under("about/", self.storage.index) if self.has(key)]

    def including_deleted(self) -> list[tuple[str, Summary]]:
        """Return every campaign's id and summary, last played first, with namesakes numbered."""
        keys = [key for key, summary in under("about/", self.storage.index).items() if summary]
        found = {key: summaries.read(self.storage, key) for key in keys}
        by_age = sorted([(summary["born"], key) for key, summary in found.items()])
        titles = names.numbered_if_repeated([(key, found[key]["name"]) for _, key in by_age])
        by_play = sorted([(summary["played"], key) for key, summary in found.items()], reverse=True)
        return [(key, found[key] | {"name": titles[key]}) for _, key in by_play]

    def listed(self) -> list[tuple[str, Summary]]:
        return [(key, summary) for key, summary in self.including_deleted() if self.has(key)]

    def check_room(self) -> None:
        if len(self.ids()) >= limits.CAMPAIGNS:
            raise ValueError(f"There is room for {limits.CAMPAIGNS} campaigns. Delete one first.")

    def title(self, campaign: OpenCampaign) -> str:
        """Return a campaign's name, numbered if an older campaign has the same name."""
        name, stored = campaign.campaign["name"], self.storage.index.values()
        if len([each for each in stored if type(each) is dict and each.get("name") == name]) < 2:
            return name
        titles = {key: summary["name"] for key, summary in self.including_deleted()}
        return titles.get(campaign.id, name)

    def current(self) -> str:
        """Return the id of the campaign that a new tab opens, or "" if there is none."""
        named = self.storage.index.get("current")
        if self.has(named):
            return str(named)
        listed = self.listed()
        return listed[0][0] if listed else ""

    def open(self, campaign_id: str, action: ActionContext) -> OpenCampaign:
        is_this_tabs = campaign_id == self.open_campaign.id
        if is_this_tabs and not self.open_campaign.stale:
            return self.open_campaign
        if not self.storage.index.get("about/" + campaign_id):
            raise ValueError("That campaign is no longer here.")
        opened = self.open_campaign if is_this_tabs else OpenCampaign(self.storage, campaign_id)
        opened.refresh(action)
        return opened

    def blank(self, action: ActionContext) -> OpenCampaign:
        return OpenCampaign(self.storage, action.new_id("campaign"))

    def for_tab(self, pinned: str, page_is_opening: bool, action: ActionContext) -> OpenCampaign:
        """Return the campaign that a tab is to show, up to date. Only a new page changes it."""
        present, wanted = self.open_campaign, self.open_campaign.id
        if page_is_opening or not present.is_stored:
            stays = self.has(pinned) or (pinned == present.id and present.is_stored)
            wanted = pinned if stays else self.current()
        if wanted:
            return self.open(wanted, action)
        present.stale = False
        return self.blank(action) if present.is_stored or not present.id else present
