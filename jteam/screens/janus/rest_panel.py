"""Rest or sleep for one character or for all, previewed before it is applied."""

from jteam import janus, words
from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.fields import Choice
from jteam.janus.controls.durations import HOURS, MINUTES, hours_in_words, usual_rests
from jteam.janus.wording import fatigue_effect, fatigue_levels, overflow_notice
from jteam.play import condition, names, resting
from jteam.play.common_records import ID
from jteam.play.facts import Played
from jteam.play.janus_records import Character
from jteam.screens import reports, rule_links
from jteam.screens.widget import PlayComponent, PlayWidget

_KIND = Choice("Kind", (("rest", "Rest"), ("sleep", "Sleep")))


def _effect(levels: int) -> str:
    if janus.fatigue.unconscious(levels):
        return "unconscious"
    penalty = janus.fatigue.penalty(levels)
    return f"{words.signed(penalty)} to rolls" if penalty else "no penalty"


def _marks(sheet: Character, overflow: int = 0) -> str:
    short, long = sheet["short"], sheet["long"]
    marks = fatigue_effect(short + long)
    if short + long:
        marks = f"{fatigue_levels(short, long)}, {_effect(short + long)}"
    return marks + (f". {overflow_notice(overflow)}" if overflow else "")


class RestPanel(PlayComponent):
    """`group` is who rests unless one is picked. With no `group_title`, none can be picked."""

    fields = {"sleeper": ID, "pause": _KIND, "minutes": MINUTES, "hours": HOURS}
    defaults = {"minutes": "10", "hours": "6"}

    def __init__(self, owner: PlayWidget, group: list[str], group_title: str = "") -> None:
        super().__init__(owner, "rest_panel")
        campaign = self.campaign
        everyone = names.of_party(campaign)
        self._living = [person for person in everyone if not condition.is_dead(campaign, person[0])]
        chosen = [key for key, _ in self._living if key == self.text("sleeper")]
        self._keys = chosen or [key for key, _ in self._living if key in group]
        self._group_title, self._sleeping = group_title, self.text("pause") == "sleep"

    def _command(self) -> Played:
        if self._sleeping:
            return resting.sleep(self.campaign, self._keys, self.required("hours", HOURS))
        return resting.rest(self.campaign, self._keys, self.required("minutes", MINUTES))

    def do_apply(self) -> None:
        if self.state.pop("resting", None):
            self.context.tell(self.context.do(self._command()).label)

    def _caption(self) -> str:
        if self._sleeping:
            return f"Fatigue after {hours_in_words(self.required('hours', HOURS))} of sleep"
        return "Fatigue after this rest"

    def _preview(self) -> object:
        try:
            played, called = self._command(), dict(self._living)
        except ValueError as error:
            return not self._keys and controls.notice(error.args[0])
        rows = []
        for key, fact in zip(self._keys, played.facts):
            now, after = (self.campaign["characters"][key], played.campaign["characters"][key])
            hours = janus.fatigue.sleep_needed(now["long"]).total
            needs = self._sleeping and f" (needs {words.count(hours, 'hour')})"
            overflow = int(fact.results["overflow"])
            rows.append(([called[key], needs], _marks(now), _marks(after, overflow)))
        label = "Apply the sleep" if self._sleeping else "Apply the rest"
        table = answers.table(self._caption(), ("Who", "Now", "After"), rows)
        apply = controls.button(label, self.route + "apply", "primary")
        says = reports.table_says(sorted({line for fact in played.facts for line in fact.says}))
        return [table, says, controls.row(apply, rule_links.link(self, self.text("pause")))]

    def view(self) -> Html:
        people = [("", self._group_title)] + self._living
        length = controls.stepper(self, "hours" if self._sleeping else "minutes")
        usual = not self._sleeping and usual_rests(self)
        who = self._group_title and controls.select(self, "sleeper", people, "For")
        return html("{}", [controls.choices(self, "pause"), who, length, usual, self._preview()])
