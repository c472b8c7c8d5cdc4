"""The control for a ruling that a table can change."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Choice, Field
from jteam.play import switches
from jteam.play.records import without
from jteam.rulings import RULINGS
from jteam.screens.widget import PlayWidget


class RulingSwitch(PlayWidget):
    """Its name is "switch-" and the ruling's."""

    def kind(self, field: str) -> Field[object]:
        ruling = RULINGS[self.name.partition("-")[2]]
        (default, wording), *others = ruling.settings
        return Choice(ruling.question, [(default, wording + " (default)")] + others)

    def text(self, field: str) -> str:
        return self.context.rulings[self.name.partition("-")[2]]

    def do_set(self, field: str, text: str) -> None:
        context, switch = self.context, self.name.partition("-")[2]
        context.use_link_rulings(without(context.link_rulings, switch))
        played = context.do(switches.set_switch(context.stored_campaign, switch, text))
        context.say(played.label + ". Every calculator now uses this.")

    def view(self) -> Html:
        return html("{}{}", controls.choices(self, "setting"), controls.error(self))
