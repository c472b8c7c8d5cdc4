"""The button that opens a game's ready-made characters as a campaign of their own."""

from jteam.book import controls
from jteam.book.html import Html, join
from jteam.play.facts import Played
from jteam.play.records import EMPTY, Campaign
from jteam.screens.widget_base_classes import PlayWidget


class ReadyCampaignButton(PlayWidget):
    """Opens the campaign called `campaign_title`, and then goes to the play screen at `page`.

    Each game's subclass also gives the button's `label`, a `hint` to show beside it, and the
    `message` that tells the reader how to return to their own game.
    """

    campaign_title: str
    page: str
    label: str
    hint: str
    message: str

    def has_people(self) -> bool:
        """Whether the open campaign already has characters for this game."""
        raise NotImplementedError

    def add_people(self, campaign: Campaign, rulings: dict[str, str], seed: str) -> Played:
        """Add the ready-made characters to a campaign, and set its title and its `rulings`."""
        raise NotImplementedError

    def do_play(self) -> None:
        """Open the campaign. The first time, make it with the reader's current rulings."""
        context = self.context
        previous_campaign = context.open_campaign
        rulings = context.stored_campaign["rulings"]
        self._open_or_start_campaign()
        if not self.has_people() and context.open_campaign.is_editable:
            self.do(self.add_people, rulings, context.seed)
        if context.open_campaign is not previous_campaign:
            context.tell(self.message)
        context.reply["go"] = context.root + self.page

    def _open_or_start_campaign(self) -> None:
        """Open the campaign that has our title, or else make sure that an empty campaign is open.

        A campaign counts as empty if nothing but its rulings has been changed.
        """
        context = self.context
        index = context.index
        for key, summary in index.listed():
            if summary["name"] == self.campaign_title:
                context.switch_to(index.open(key, context.action))
                return
        campaign = context.stored_campaign
        is_blank = campaign == EMPTY | {"rulings": campaign["rulings"]}
        if not is_blank or not context.open_campaign.is_editable:
            index.check_room()
            context.switch_to(index.blank(context.action))

    def view(self) -> Html:
        button = controls.button(self.label, "play", "primary")
        return join(button, controls.error(self), controls.hint(self.hint))
