"""The panel in which the referee marks fatigue on several characters at once."""

from jteam import janus
from jteam.book import controls
from jteam.book.html import Html, join
from jteam.fields import Choice, Number
from jteam.play import group_fatigue
from jteam.play.facts import Played
from jteam.screens.janus.group_fatigue_panel import GroupFatiguePanel
from jteam.screens.layout import table_aid
from jteam.screens.past_rolls_html import table_answers
from jteam.screens.widget_base_classes import PlayWidget

_KIND = Choice("Kind of fatigue", (("short", "Short-term"), ("long", "Long-term")))
_LEVELS = Number("Levels to mark", 1, janus.fatigue.LEVELS)
_NO_RULE_FOR_CAUSES = "The rules do not say what causes short-term fatigue, so the SG decides."


class MarkFatiguePanel(GroupFatiguePanel):
    """The panel that adds the same levels of fatigue to each selected character."""

    fold = "tiring"
    fields = {"fatigue_kind": _KIND, "fatigue_levels": _LEVELS}
    defaults = {"fatigue_levels": "1"}

    def __init__(self, owner: PlayWidget, group: list[str]) -> None:
        super().__init__(owner, "mark_fatigue_panel", group, offers_everyone=True)

    def outcome(self, keys: list[str]) -> Played:
        kind = self.required("fatigue_kind", _KIND)
        levels = self.required("fatigue_levels", _LEVELS)
        return group_fatigue.mark(self.campaign, keys, kind, levels)

    def apply_button(self) -> Html:
        return controls.button("Mark the fatigue", self.route + "apply", "primary")

    def view(self) -> Html:
        return join(
            controls.choices(self, "fatigue_kind"),
            controls.stepper(self, "fatigue_levels"),
            self.preview("Fatigue after marking"),
            table_answers(self, "fatigue_causes") or table_aid(_NO_RULE_FOR_CAUSES),
        )
