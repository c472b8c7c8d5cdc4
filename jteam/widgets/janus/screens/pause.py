"""Rest or sleep for one character or for all, previewed before it is applied."""

from jteam import janus
from jteam.fields import Choice
from jteam.play import condition, names, resting
from jteam.play.facts import Played
from jteam.play.records import Character
from jteam.widgets import answers, controls
from jteam.widgets.janus.fatigue import HOURS, MINUTES, minute_controls
from jteam.widgets.widget import Component, Widget

KIND = Choice("Kind", (("rest", "Rest"), ("sleep", "Sleep")))
_CAPTION = "Preview (L is long-term, S short-term)"


def _marks(sheet: Character, overflow: int = 0) -> str:
    short, long = sheet["short"], sheet["long"]
    effect = condition.fatigue_effect(short + long)
    marks = f"{long} L, {short} S ({effect})" if short + long else effect
    return marks + (f". {resting.overflow_notice(overflow)}" if overflow else "")


class Pause(Component):
    """Its fields are the screen's. `group` is who is listed there, and `group_title` their name."""

    def __init__(self, owner: Widget, group: list[str], group_title: str) -> None:
        super().__init__(owner, "pause")
        campaign = self.campaign
        everyone = names.of_party(campaign)
        self._living = [person for person in everyone if not condition.is_dead(campaign, person[0])]
        chosen = [key for key, _ in self._living if key == owner.text("sleeper")]
        self._keys = chosen or [key for key, _ in self._living if key in group]
        self._group_title, self._sleeping = group_title, owner.text("pause") == "sleep"

    def _command(self) -> Played:
        if self._sleeping:
            return resting.sleep(self.campaign, self._keys, self.owner.required("hours", HOURS))
        return resting.rest(self.campaign, self._keys, self.owner.required("minutes", MINUTES))

    def do_apply(self) -> None:
        if self.state.pop("resting", None):
            self.context.tell(self.context.do(self._command()).label)

    def _preview(self) -> object:
        try:
            played, called = self._command(), dict(self._living)
        except ValueError as error:
            return not self._keys and controls.notice(error.args[0])
        rows = []
        for key, fact in zip(self._keys, played.facts):
            now, after = (self.campaign["characters"][key], played.campaign["characters"][key])
            needs = self._sleeping and f" (needs {janus.fatigue.sleep_needed(now['long']).total} h)"
            overflow = int(fact.results["overflow"])
            rows.append(([called[key], needs], _marks(now), _marks(after, overflow)))
        label = "Apply the sleep" if self._sleeping else "Apply the rest"
        table = answers.table(_CAPTION, ("Who", "Now", "After"), rows)
        return [table, controls.button(label, self.route + "apply", "primary")]

    def form(self) -> object:
        form, people = self.owner, [("", self._group_title)] + self._living
        length = controls.stepper(form, "hours") if self._sleeping else minute_controls(form)
        who = controls.select(form, "sleeper", people, "For")
        return [controls.choices(form, "pause"), who, length, self._preview()]
