"""The radio buttons on a rule page with which players choose how to read one unclear rule."""

from jteam.book import controls
from jteam.book.html import Html, join
from jteam.fields import Choice, Field
from jteam.play import switches
from jteam.play.records import without
from jteam.rulings import RULINGS
from jteam.screens.widget_base_classes import PlayWidget


class RulingSwitch(PlayWidget):
    """Radio buttons that choose how to read one unclear rule, and save the choice in the campaign.

    The widget's name identifies the rule, as in "switch-rounding".
    """

    @property
    def _switch(self) -> str:
        return self.name.partition("-")[2]

    def kind(self, field: str) -> Field[object]:
        ruling = RULINGS[self._switch]
        (default, wording), *others = ruling.settings
        return Choice(ruling.question, [(default, wording + " (default)")] + others)

    def text(self, field: str) -> str:
        return self.context.rulings[self._switch]

    def do_set(self, field: str, text: str) -> None:
        """Save the reader's choice of how to read this rule.

        A link to the page can also carry a setting for the rule. The reader's choice replaces that
        setting.
        """
        context = self.context
        context.use_link_rulings(without(context.link_rulings, self._switch))
        played = context.do(switches.set_switch(context.stored_campaign, self._switch, text))
        context.say(played.label + ". Every calculator now uses this.")

    def view(self) -> Html:
        return join(controls.choices(self, "setting"), controls.error(self))
