"""Buttons that take a ready-made character, team or fight from the page into play."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Text
from jteam.janus import people
from jteam.play import encounters, foes, ready_made
from jteam.play.common_records import NAME
from jteam.play.janus_records import Foe
from jteam.screens import ready_made_campaign
from jteam.screens.widget import PlayWidget


class ReadyPerson(PlayWidget):
    """Adds one character to the open campaign, unless they are in it already."""

    fields = {"name": NAME}

    def do_play(self) -> None:
        person, context = people.person_named(self.text("name")), self.context
        if not ready_made.is_in_party(self.campaign, person):
            self.do(ready_made.add_person, person, context.seed)
        context.tell(f"{person.name} is in your party.")
        context.reply["go"] = context.root + "play/party/"

    def view(self) -> Html:
        play = controls.button(f"Play as {self.text('name')}", "play", "apply")
        return html("{}{}", play, controls.error(self))


class ReadyTeam(PlayWidget):
    """Opens the whole team as a campaign of its own, which is made only once."""

    def do_play(self) -> None:
        context = self.context
        was, rulings = context.open_campaign, context.stored_campaign["rulings"]
        ready_made_campaign.switch_to(context, ready_made.CAMPAIGN)
        if not self.campaign["characters"] and context.open_campaign.is_editable:
            self.do(ready_made.add_team, rulings, context.seed)
        if context.open_campaign is not was:
            context.tell("The ready-made team is open. Your own game is on the Campaigns screen.")
        context.reply["go"] = context.root + "play/party/"

    def view(self) -> Html:
        label = f"Play with all {words.spelt(len(people.PEOPLE))}"
        hint = controls.hint("They open as a campaign of their own. Your others stay as they are.")
        return html("{}{}{}", controls.button(label, "play", "primary"), controls.error(self), hint)


class ReadyFight(PlayWidget):
    """Starts a fight with the opponents in its `foes` line, and never replaces one."""

    fields = {"foes": Text("Opponents", limits.TYPED)}

    def _foes(self) -> list[Foe]:
        return foes.parse(self.text("foes"))

    def do_start(self) -> None:
        self.do(ready_made.start_fight, self._foes(), self.context.seed)
        self.context.reply["go"] = self.context.root + "play/fight/"

    def do_join(self) -> None:
        self.do(encounters.bring_in, [], self._foes(), self.context.seed)
        self.context.reply["go"] = self.context.root + "play/fight/"

    def view(self) -> Html:
        opponents, advice = f"({self.text('foes')})", None
        if self.campaign["fighters"]:
            button = controls.button("Add to the current fight", "join", "", opponents)
            screen = controls.link(self, "play/fight/", "Fight screen")
            advice = controls.hint(
                "A fight is under way. To start afresh, end it on the ", screen, "."
            )
        else:
            button = controls.button("Start this fight", "start", "apply", opponents)
            if self.errors and not self.campaign["characters"]:
                people_page = controls.link(self, "janus/people/", "Pick a ready-made character")
                advice = controls.hint(people_page, ".")
        return html("{}{}{}", button, controls.error(self), advice)
