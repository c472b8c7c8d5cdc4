"""The button on the sample crew's page that opens that crew on the Crew screen."""

from jteam.book import controls
from jteam.book.html import Html, join
from jteam.play import sample_crew
from jteam.screens import ready_made_campaign
from jteam.screens.widget_base_classes import PlayWidget


class SampleCrewButton(PlayWidget):
    """A button that opens the sample crew as a separate campaign."""

    def do_play(self) -> None:
        """Open the campaign that holds the sample crew, creating it if this is the first time.

        A new campaign copies its rulings (the choices about unclear rules) from the open campaign.
        """
        context = self.context
        previous_campaign = context.open_campaign
        rulings = context.stored_campaign["rulings"]
        ready_made_campaign.switch_to(context, sample_crew.CAMPAIGN_TITLE)
        if not self.campaign["crew"] and context.open_campaign.is_editable:
            self.do(sample_crew.board, rulings, context.seed)
        if context.open_campaign is not previous_campaign:
            context.tell("The sample crew is open. To return to your own game, open Campaigns.")
        context.reply["go"] = context.root + "play/crew/"

    def view(self) -> Html:
        button = controls.button("Play with this crew", "play", "primary")
        hint = controls.hint("The crew opens as a separate campaign, so your own games are kept.")
        return join(button, controls.error(self), hint)
