"""The button that opens a game's ready-made characters as a campaign of their own."""

from jteam.book import controls
from jteam.book.html import Html, join
from jteam.play.facts import Played
from jteam.play.records import EMPTY, Campaign
from jteam.screens.widget_base_classes import PlayWidget


class ReadyCampaignButton(PlayWidget):
    """A button that opens a campaign of ready-made characters, and goes to its play screen.

    Each game's subclass sets the attributes below.
    """

    campaign_title: str
    page: str  # the address of the play screen
    label: str  # the text on the button
    hint: str  # the text beside the button
    message: str  # tells the reader how to return to their own game

    def has_people(self) -> bool:
        """Whether the open campaign already has characters for this game."""
        raise NotImplementedError

    def add_people(self, campaign: Campaign, rulings: dict[str, str], seed: str) -> Played:
        """Add the ready-made characters to a campaign, and set its title and its `rulings`."""
        raise NotImplementedError

    def do_play(self) -> None:
        """Open the ready-made campaign. On first use, create it with the reader's rulings."""
        context = self.context
        previous_campaign = context.open_campaign
        rulings = context.stored_campaign["rulings"]
        self._open_or_start_campaign()
        if not self.has_people() and context.open_campaign.is_editable:
            self.do(self.add_people, rulings, context.seed)
        if context.open_campaign is not previous_campaign:
            context.show_and_say(self.message)
        context.reply["go_to_page"] = context.root + self.page

    def _open_or_start_campaign(self) -> None:
        """Open the campaign called `campaign_title`, or a blank one if none has that name."""
        context = self.context
        index = context.index
        for key, summary in index.listed():
            if summary["name"] == self.campaign_title:
                context.switch_to(index.open(key, context.action))
                return
        campaign = context.stored_campaign
        # Reuse the open campaign if the reader has changed nothing in it but its rulings.
        is_blank = campaign == EMPTY | {"rulings": campaign["rulings"]}
        if not is_blank or not context.open_campaign.is_editable:
            index.check_room()
            context.switch_to(index.blank(context.action))

    def view(self) -> Html:
        button = controls.button(self.label, "play", "primary")
        return join(button, controls.error(self), controls.hint(self.hint))
