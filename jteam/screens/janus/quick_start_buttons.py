"""Buttons on the rule pages that start play with a ready-made character, team or fight."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, join
from jteam.fields import Text
from jteam.janus import ready_made_characters
from jteam.play import add_ready_made_characters, encounters, foes
from jteam.play.data_types_for_both_games import NAME
from jteam.play.facts import Played
from jteam.play.janus_data_types import GIVING_UP_PENALTY, Foe
from jteam.play.records import Campaign
from jteam.screens.ready_made_campaign import ReadyCampaignButton
from jteam.screens.widget_base_classes import PlayWidget


class ReadyPerson(PlayWidget):
    """A button that adds one ready-made character to the open campaign, if they are not in it."""

    fields = {"name": NAME}

    def do_play(self) -> None:
        person = ready_made_characters.person_named(self.text("name"))
        if not add_ready_made_characters.is_in_party(self.campaign, person):
            self.do(add_ready_made_characters.add_person, person, self.context.seed)
        self.context.show_and_say(f"{person.name} is in your party.")
        self.context.reply["go_to_page"] = self.context.root + "play/party/"

    def view(self) -> Html:
        button = controls.button(f"Play as {self.text('name')}", "play", "apply")
        return join(button, controls.error(self))


class ReadyTeam(ReadyCampaignButton):
    """A button that opens the whole ready-made team as a separate campaign."""

    campaign_title = add_ready_made_characters.CAMPAIGN_TITLE
    page = "play/party/"
    label = f"Play with all {words.spelt(len(ready_made_characters.PEOPLE))}"
    hint = "The team opens as a separate campaign, so your own games are kept."
    message = "The ready-made team is open. Your own game is on the Campaigns screen."

    def has_people(self) -> bool:
        return bool(self.campaign["characters"])

    def add_people(self, campaign: Campaign, rulings: dict[str, str], seed: str) -> Played:
        return add_ready_made_characters.add_team(campaign, rulings, seed)


class ReadyFight(PlayWidget):
    """A button that starts a fight against the opponents in the field `foes`.

    If a fight is already under way, the button adds the opponents to that fight instead. The
    field `gives_up` is the wound penalty at which they leave the fight, or 0 if they never do.
    """

    fields = {"foes": Text("Opponents", limits.TYPED), "gives_up": GIVING_UP_PENALTY}

    def _foes(self) -> list[Foe]:
        return foes.parse(self.text("foes"))

    def _gives_up(self) -> int:
        return self.required("gives_up", GIVING_UP_PENALTY)

    def do_start(self) -> None:
        self.do(
            add_ready_made_characters.start_fight, self._foes(), self.context.seed, self._gives_up()
        )
        self.context.reply["go_to_page"] = self.context.root + "play/fight/"

    def do_join(self) -> None:
        self.do(encounters.bring_in, [], self._foes(), self.context.seed, self._gives_up())
        self.context.reply["go_to_page"] = self.context.root + "play/fight/"

    def _advice(self) -> Html:
        if self.campaign["fighters"]:
            link = controls.link(self, "play/fight/", "Fight screen")
            return controls.hint("A fight is under way. To start afresh, end it on the ", link, ".")
        if self.errors and not self.campaign["characters"]:
            link = controls.link(self, "janus/people/", "Pick a ready-made character")
            return controls.hint(link, ".")
        return NOTHING

    def view(self) -> Html:
        opponents = f"({self.text('foes')})"
        if self.campaign["fighters"]:
            button = controls.button("Add to the current fight", "join", spoken=opponents)
        else:
            button = controls.button("Start this fight", "start", style="apply", spoken=opponents)
        return join(button, controls.error(self), self._advice())
