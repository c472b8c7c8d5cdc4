"""One tap from reading about the sample crew to playing it."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.play import sample_crew
from jteam.screens import ready_made_campaign
from jteam.screens.widget import PlayWidget


class SampleCrewButton(PlayWidget):
    def do_play(self) -> None:
        """The crew gets a campaign of its own, once. One with only switches set will do."""
        context = self.context
        was, rulings = context.open_campaign, context.stored_campaign["rulings"]
        ready_made_campaign.switch_to(context, sample_crew.CAMPAIGN)
        if not self.campaign["crew"] and context.open_campaign.is_editable:
            self.do(sample_crew.board, rulings, context.seed)
        if context.open_campaign is not was:
            context.tell("The sample crew is open. To return to your own game, open Campaigns.")
        context.reply["go"] = context.root + "play/crew/"

    def view(self) -> Html:
        play = controls.button("Play with this crew", "play", "primary")
        hint = controls.hint("The crew opens as a separate campaign, so your own games are kept.")
        return html("{}{}{}", play, controls.error(self), hint)
