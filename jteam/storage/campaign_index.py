"""Lists the campaigns on this device, and opens them."""

from jteam import limits
from jteam.play import display_names
from jteam.storage import campaign_summaries
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.campaign_summaries import Summary
from jteam.storage.key_value_store import under
from jteam.storage.loaded_campaign import OpenCampaign


class CampaignIndex:
    """Lists and opens the stored campaigns. `open_campaign` is the campaign that this tab shows."""

    def __init__(self, open_campaign: OpenCampaign) -> None:
        self.open_campaign = open_campaign
        self.storage = open_campaign.storage

    def has(self, campaign_id: object) -> bool:
        """Return whether a campaign with this id is stored and has not been deleted."""
        index = self.storage.index
        return bool(index.get(f"about/{campaign_id}")) and not index.get(f"bin/{campaign_id}")

    def ids(self) -> list[str]:
        """Return the ids of the campaigns that have not been deleted."""
        return [key for key in under("about/", self.storage.index) if self.has(key)]

    def including_deleted(self) -> list[tuple[str, Summary]]:
        """Return the id and summary of every campaign, starting with the most recently played.

        Campaigns that have the same name are numbered, so that a reader can tell them apart.
        """
        keys = [key for key, summary in under("about/", self.storage.index).items() if summary]
        by_id = {key: campaign_summaries.read(self.storage, key) for key in keys}
        oldest_first = sorted([(summary["born"], key) for key, summary in by_id.items()])
        titles = display_names.numbered_if_repeated(
            [(key, by_id[key]["name"]) for _, key in oldest_first]
        )
        last_played = [(summary["played"], key) for key, summary in by_id.items()]
        last_played.sort(reverse=True)
        return [(key, by_id[key] | {"name": titles[key]}) for _, key in last_played]

    def listed(self) -> list[tuple[str, Summary]]:
        """Return the id and summary of each campaign that has not been deleted."""
        return [(key, summary) for key, summary in self.including_deleted() if self.has(key)]

    def check_room(self) -> None:
        """Raise `ValueError` if this device already holds as many campaigns as it may."""
        if len(self.ids()) >= limits.CAMPAIGNS:
            raise ValueError(f"There is room for {limits.CAMPAIGNS} campaigns. Delete one first.")

    def title(self, campaign: OpenCampaign) -> str:
        """Return a campaign's name, numbered if an older campaign has the same name."""
        name = campaign.campaign["name"]
        with_this_name = [
            summary
            for summary in self.storage.index.values()
            if type(summary) is dict and summary.get("name") == name
        ]
        if len(with_this_name) < 2:
            return name
        titles = {key: summary["name"] for key, summary in self.including_deleted()}
        return titles.get(campaign.id, name)

    def current(self) -> str:
        """Return the id of the campaign that a new tab opens, or "" if there is none."""
        current_id = self.storage.index.get("current")
        if self.has(current_id):
            return str(current_id)
        listed = self.listed()
        return listed[0][0] if listed else ""

    def open(self, campaign_id: str, action: ActionContext) -> OpenCampaign:
        """Load and return the stored campaign with this id, or raise `ValueError` if it is gone.

        If this tab already has the campaign open and up to date, storage is not read again.
        """
        is_open_here = campaign_id == self.open_campaign.id
        if is_open_here and not self.open_campaign.stale:
            return self.open_campaign
        if not self.storage.index.get("about/" + campaign_id):
            raise ValueError("That campaign is no longer here.")
        opened = self.open_campaign if is_open_here else OpenCampaign(self.storage, campaign_id)
        opened.refresh(action)
        return opened

    def blank(self, action: ActionContext) -> OpenCampaign:
        """Return a new, empty campaign. It is not stored until something in it changes."""
        return OpenCampaign(self.storage, action.new_id("campaign"))

    def open_or_default(self, campaign_id: str, action: ActionContext) -> OpenCampaign:
        """Open the campaign with this id. Given "", open the current campaign or an empty one."""
        shown = self.open_campaign
        wanted = campaign_id or self.current()
        if wanted:
            return self.open(wanted, action)
        shown.stale = False
        if shown.is_stored or not shown.id:
            return self.blank(action)
        return shown
