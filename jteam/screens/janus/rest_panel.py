"""The panel in which characters rest or sleep. It shows the effect before it is applied."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.html import NOTHING, Html, join
from jteam.fields import Choice
from jteam.janus.controls.durations import HOURS, MINUTES, hours_in_words, usual_rests
from jteam.janus.modifier_and_wound_wording import fatigue_effect, fatigue_levels, overflow_notice
from jteam.play import condition, display_names, resting
from jteam.play.common_records import ID
from jteam.play.facts import Played
from jteam.play.janus_records import Character
from jteam.screens import roll_reports, rule_links
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget

_KIND = Choice("Kind", (("rest", "Rest"), ("sleep", "Sleep")))


def _describe_effect(levels: int) -> str:
    if janus.fatigue.unconscious(levels):
        return "unconscious"
    penalty = janus.fatigue.penalty(levels)
    return f"{words.signed(penalty)} to rolls" if penalty else "no penalty"


def _describe_fatigue(sheet: Character, overflow: int = 0) -> str:
    """Describe a sheet's fatigue and its effect. `overflow` counts levels beyond the track."""
    levels = sheet["short"] + sheet["long"]
    if levels:
        text = f"{fatigue_levels(sheet['short'], sheet['long'])}, {_describe_effect(levels)}"
    else:
        text = fatigue_effect(0)
    return f"{text}. {overflow_notice(overflow)}" if overflow else text


class RestPanel(PlayComponent):
    """The panel that previews and applies a rest or a sleep for the living characters in `group`.

    If there is a `group_title`, a drop-down list lets the reader pick a single character instead,
    in the field `sleeper`. The field `pause` says whether they rest or sleep.
    """

    fields = {"sleeper": ID, "pause": _KIND, "minutes": MINUTES, "hours": HOURS}
    defaults = {"minutes": "10", "hours": "6"}

    def __init__(self, owner: PlayWidget, group: list[str], group_title: str = "") -> None:
        super().__init__(owner, "rest_panel")
        self._group_title = group_title
        self._is_sleep = self.text("pause") == "sleep"
        self._living = [
            (key, name)
            for key, name in display_names.of_party(self.campaign)
            if not condition.is_dead(self.campaign, key)
        ]
        picked = [key for key, _ in self._living if key == self.text("sleeper")]
        self._keys = picked or [key for key, _ in self._living if key in group]

    def _outcome(self) -> Played:
        """Work out the rest or sleep, without applying it to the campaign."""
        if self._is_sleep:
            return resting.sleep(self.campaign, self._keys, self.required("hours", HOURS))
        return resting.rest(self.campaign, self._keys, self.required("minutes", MINUTES))

    def do_apply(self) -> None:
        """Apply the rest or sleep and close the panel, so that a second tap does nothing."""
        if self.state.pop("resting", None):
            self.context.tell(self.context.do(self._outcome()).label)

    def _caption(self) -> str:
        if self._is_sleep:
            return f"Fatigue after {hours_in_words(self.required('hours', HOURS))} of sleep"
        return "Fatigue after this rest"

    def _table(self, played: Played) -> Html:
        """Draw each character's fatigue as it is now, and as it would be afterwards."""
        name_of = dict(self._living)
        rows = []
        for key, fact in zip(self._keys, played.facts):
            now = self.campaign["characters"][key]
            after = played.campaign["characters"][key]
            who = name_of[key]
            if self._is_sleep:
                hours_needed = janus.fatigue.sleep_needed(now["long"]).total
                who += f" (needs {words.count(hours_needed, 'hour')})"
            overflow = int(fact.results["overflow"])
            rows.append((who, _describe_fatigue(now), _describe_fatigue(after, overflow)))
        return answers.table(self._caption(), ("Who", "Now", "After"), rows)

    def _preview(self) -> Html:
        try:
            played = self._outcome()
        except ValueError as error:
            # If there is someone to rest, the fault is in the time, and its field says so.
            return NOTHING if self._keys else controls.notice(error.args[0])
        label = "Apply the sleep" if self._is_sleep else "Apply the rest"
        apply = controls.button(label, self.route + "apply", "primary")
        house_answers = sorted({line for fact in played.facts for line in fact.says})
        return join(
            self._table(played),
            roll_reports.table_says(house_answers),
            controls.row(apply, rule_links.link(self, self.text("pause"))),
        )

    def view(self) -> Html:
        parts = [controls.choices(self, "pause")]
        if self._group_title:
            options = [("", self._group_title)] + self._living
            parts.append(controls.select(self, "sleeper", options, "For"))
        if self._is_sleep:
            parts.append(controls.stepper(self, "hours"))
        else:
            parts += [controls.stepper(self, "minutes"), usual_rests(self)]
        return join(parts, self._preview())
