"""A small drop-down list for choosing which stats a saved character rolls on."""

from jteam import limits
from jteam.book import controls, remembered_character
from jteam.book.html import Html
from jteam.fields import Text
from jteam.janus.controls.remembered_stats import calls_to_offer
from jteam.janus.input_fields import CALL
from jteam.screens.calculators.connect_to_campaign import CampaignAddOn
from jteam.screens.calculators.janus.stat_and_skill_picker import CallPicker
from jteam.screens.widget_base_classes import PlayComponent

_FIELD = "heading_call"
_MORE = "more"


class HeadingCallPicker(PlayComponent):
    """A drop-down list in a calculator's heading, for choosing which stats to roll on.

    When a page opens with a remembered character, adding the full controls would make the page
    jump. This small list is shown instead, and its last option opens the full controls.
    """

    fields = {_FIELD: Text("Your character’s roll", limits.TYPED)}

    def __init__(self, add_on: CampaignAddOn, sheet: str, call: CallPicker) -> None:
        super().__init__(add_on, "heading_call:" + sheet)
        self._character = add_on.name_on(sheet)
        self._poles_field = "poles." + sheet
        self._call = call

    def text(self, field: str) -> str:
        """Return the stats that are selected in the drop-down list, as "Physical, In Close".

        Return "" if the reader has typed their own modifier, because the roll then uses no stats.
        """
        return CALL.show(self._call.called()) if self._call.modifier() else ""

    def do_set(self, field: str, text: str) -> None:
        if text == _MORE:
            self.forget(remembered_character.FIELD)  # They now count as picked by hand.
        elif text:
            self._call.do_set(self._poles_field, text)

    def view(self) -> Html:
        options = [
            (CALL.show(call), f"{self._character}: {' + '.join(call)}") for call in calls_to_offer()
        ]
        if not self.text(_FIELD):
            options.insert(0, ("", f"{self._character}: set by hand"))
        options.append((_MORE, "Another call, skill or character…"))
        return controls.select(self, _FIELD, options)
