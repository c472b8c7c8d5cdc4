"""The Fight screen's drop-down list that sets how hurt opponents must be to give up."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.fields import Choice, Field
from jteam.janus.group_fights.when_opponents_surrender import GIVES_UP
from jteam.play import fight
from jteam.screens.widget_base_classes import PlayComponent

_FIELD = "all_give_up"
_LABEL = "Opponents in this fight give up (table aid)"
_MIXED = "mixed"


class GivingUpSelect(PlayComponent):
    """A drop-down list that sets how badly wounded the opponents must be to give up.

    A choice applies to every opponent in the fight. If the opponents have different settings, the
    list shows "Each at their own time".
    """

    def _settings(self) -> set[int]:
        _, opponents = fight.sides(self.campaign)
        return {self.campaign["fighters"][key].get("gives_up", 0) for key in opponents}

    def text(self, field: str) -> str:
        settings = self._settings()
        return str(min(settings)) if len(settings) == 1 else _MIXED

    def kind(self, field: str) -> Field[object]:
        mixed = [(_MIXED, "Each at their own time")] if self.text(field) == _MIXED else []
        return Choice(_LABEL, mixed + list(GIVES_UP.options))

    def do_set(self, field: str, text: str) -> None:
        if text not in (_MIXED, self.text(field)):
            self.do(fight.set_all_giving_up, int(GIVES_UP.parse(text)))

    def view(self) -> Html:
        return controls.select(self, _FIELD) if self._settings() else NOTHING
