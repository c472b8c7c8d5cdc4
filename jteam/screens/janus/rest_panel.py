"""The panel in which characters rest or sleep. It shows the effect before it is applied."""

from jteam import janus, words
from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, join
from jteam.fields import Choice
from jteam.janus.controls.rest_length_fields import HOURS, MINUTES, hours_in_words, usual_rests
from jteam.play import group_fatigue, resting
from jteam.play.facts import Played
from jteam.screens import rule_links
from jteam.screens.janus.group_fatigue_panel import GroupFatiguePanel
from jteam.screens.widget_base_classes import PlayWidget

_KIND = Choice("Kind", (("rest", "Rest"), ("sleep", "Sleep")))


class RestPanel(GroupFatiguePanel):
    """The panel for resting or sleeping, which shows the new fatigue before applying it.

    A rest is the same length for everyone, but each character can sleep for a different number of
    hours.
    """

    fold = "resting"
    fields = {"pause": _KIND, "minutes": MINUTES, "hours": HOURS, "own_hours": HOURS}
    defaults = {"minutes": "10", "hours": "6"}

    def __init__(self, owner: PlayWidget, group: list[str], offers_everyone: bool = False) -> None:
        super().__init__(owner, "rest_panel", group, offers_everyone)
        self._is_sleep = self.text("pause") == "sleep"

    def text(self, field: str) -> str:
        if field.startswith("own_hours.") and field not in self.state:
            return self.text("hours")
        return super().text(field)

    def outcome(self, keys: list[str]) -> Played:
        if not self._is_sleep:
            return resting.rest(self.campaign, keys, self.required("minutes", MINUTES))
        self.required("hours", HOURS)
        nights = [(key, self.required("own_hours." + key, HOURS)) for key in keys]
        return group_fatigue.sleep(self.campaign, nights)

    def do_apply(self) -> None:
        super().do_apply()
        self.forget("own_hours")

    def apply_button(self) -> Html:
        label = "Apply the sleep" if self._is_sleep else "Apply the rest"
        apply = controls.button(label, self.route + "apply", "primary")
        return controls.row(apply, rule_links.link(self, self.text("pause")))

    def own_controls(self, key: str, name: str) -> Content:
        """Draw how many hours of sleep a character needs, or nothing if the panel is set to Rest.

        On the Party screen, also draw a number box for how long the character sleeps.
        """
        if not self._is_sleep or self.if_valid("hours", HOURS) is None:
            return NOTHING
        needed = janus.fatigue.sleep_needed(self.campaign["characters"][key]["long"]).total
        note = f"Needs {words.count(needed, 'hour')}"
        if not self.offers_everyone:
            return controls.hint(note)
        field = "own_hours." + key
        hours = self.if_valid(field, HOURS)
        if hours is not None and hours != int(hours):
            note += f", sleeps {hours_in_words(hours)}"
        return controls.stepper(self, field, f"{name}’s hours of sleep", note)

    def _sleep_caption(self) -> str:
        hours = self.if_valid("hours", HOURS)
        if hours is None or self.offers_everyone:
            return "Fatigue after this sleep"
        return f"Fatigue after {hours_in_words(hours)} of sleep"

    def view(self) -> Html:
        kind = controls.choices(self, "pause")
        if self._is_sleep:
            return join(kind, controls.stepper(self, "hours"), self.preview(self._sleep_caption()))
        minutes = [controls.stepper(self, "minutes"), usual_rests(self)]
        return join(kind, minutes, self.preview("Fatigue after this rest"))
