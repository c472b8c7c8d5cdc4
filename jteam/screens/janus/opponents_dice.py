"""The setting that has the site roll the opponents' dice while the players roll real dice."""

from jteam.book import controls
from jteam.book.html import Html
from jteam.book.widget import Widget
from jteam.fields import Flag
from jteam.screens.widget_base_classes import PlayComponent

_SETTING = "site_rolls_for_opponents"
_SITE_ROLLS = Flag("Site rolls for opponents")


class OpponentsDice(PlayComponent):
    """A checkbox that has the site roll for opponents while the players roll real dice.

    The setting is stored for this device, and applies to all its campaigns.
    """

    fields = {_SETTING: _SITE_ROLLS}

    def __init__(self, owner: Widget) -> None:
        super().__init__(owner, "opponents_dice")

    def are_rolled_by_site(self) -> bool:
        return bool(self.context.index.storage.index.get(_SETTING))

    def text(self, field: str) -> str:
        return "yes" if self.are_rolled_by_site() else "no"

    def do_set(self, field: str, text: str) -> None:
        site_rolls = _SITE_ROLLS.parse(text)
        self.context.index.storage.put("index/" + _SETTING, site_rolls)
        whose = "only the players’" if site_rolls else "everyone’s"
        self.context.show_and_say(f"The pad now asks for {whose} dice.")

    def view(self) -> Html:
        return controls.checkbox(self, _SETTING)
