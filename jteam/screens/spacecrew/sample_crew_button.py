"""The button on the sample crew's page that opens that crew on the Crew screen."""

from jteam.play import sample_crew
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.screens.ready_made_campaign import ReadyCampaignButton


class SampleCrewButton(ReadyCampaignButton):
    """A button that opens the sample crew as a separate campaign."""

    campaign_title = sample_crew.CAMPAIGN_TITLE
    page = "play/crew/"
    label = "Play with this crew"
    hint = "The crew opens as a separate campaign, so your own games are kept."
    message = "The sample crew is open. To return to your own game, open Campaigns."

    def has_people(self) -> bool:
        return bool(self.campaign["crew"])

    def add_people(self, campaign: Campaign, rulings: dict[str, str], seed: str) -> Played:
        return sample_crew.board(campaign, rulings, seed)
