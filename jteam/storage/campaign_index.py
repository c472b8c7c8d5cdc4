"""The campaigns on this device, and the one that this tab has open.

A tab that has played, or shown a play screen, is pinned to its campaign. Any other opens the
device's current one with each page.
"""

from jteam import limits
from jteam.play import names
from jteam.storage import summaries as summary
from jteam.storage.action_context import ActionContext
from jteam.storage.key_value_store import under
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.summaries import Summary


class CampaignIndex:
    def __init__(self, open_campaign: OpenCampaign) -> None:
        self.storage, self.open_campaign = open_campaign.storage, open_campaign

    def has(self, key: object) -> bool:
        """Whether this campaign is stored, and not deleted."""
        index = self.storage.index
        return bool(index.get(f"about/{key}")) and not index.get(f"bin/{key}")

    def keys(self) -> list[str]:
        return [key for key in under("about/", self.storage.index) if self.has(key)]

    def stored(self) -> list[tuple[str, Summary]]:
        """Every campaign, the deleted too: last played first, and namesakes numbered."""
        keys = [key for key, about in under("about/", self.storage.index).items() if about]
        found = {key: summary.about(self.storage, key) for key in keys}
        by_age = sorted([(about["born"], key) for key, about in found.items()])
        titles = names.told_apart([(key, found[key]["name"]) for _, key in by_age])
        by_play = sorted([(about["played"], key) for key, about in found.items()], reverse=True)
        return [(key, found[key] | {"name": titles[key]}) for _, key in by_play]

    def listed(self) -> list[tuple[str, Summary]]:
        return [(key, about) for key, about in self.stored() if self.has(key)]

    def check_room(self) -> None:
        if len(self.listed()) >= limits.CAMPAIGNS:
            raise ValueError(f"There is room for {limits.CAMPAIGNS} campaigns. Delete one first.")

    def title(self, open_campaign: OpenCampaign) -> str:
        """A campaign's name, numbered if an older one has the same."""
        name, index = open_campaign.campaign["name"], self.storage.index
        same = [
            k for k, about in index.items() if type(about) is dict and about.get("name") == name
        ]
        if len(same) < 2:
            return name
        return {key: about["name"] for key, about in self.stored()}.get(open_campaign.id, name)

    def current(self) -> str:
        """The campaign that a new tab opens, or "" if there is none."""
        if not self.storage.index:
            return ""
        named = self.storage.index.get("current")
        return str(named) if self.has(named) else "".join([key for key, _ in self.listed()[:1]])

    def opened(self, key: str, action: ActionContext) -> OpenCampaign:
        if key == self.open_campaign.id and not self.open_campaign.stale:
            return self.open_campaign
        if not self.storage.index.get("about/" + key):
            raise ValueError("That campaign is no longer here.")
        open_campaign = (
            self.open_campaign if key == self.open_campaign.id else OpenCampaign(self.storage, key)
        )
        open_campaign.catch_up(action)
        return open_campaign

    def blank(self, action: ActionContext) -> OpenCampaign:
        return OpenCampaign(self.storage, action.new_id("campaign"))

    def for_tab(self, pinned: str, opening: bool, action: ActionContext) -> OpenCampaign:
        """The campaign that a tab is to show, up to date. It changes only as a page opens."""
        open_campaign, key = self.open_campaign, self.open_campaign.id
        if opening or not open_campaign.born:
            stays = self.has(pinned) or (pinned == key and open_campaign.born)
            key = pinned if stays else self.current()
        if key:
            return self.opened(key, action)
        open_campaign.stale = False
        return self.blank(action) if open_campaign.born or not open_campaign.id else open_campaign
