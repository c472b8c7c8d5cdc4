"""The SG's pick for boxcars that a character has already rolled on a play screen."""

from jteam.play import checks
from jteam.play.checks import BOXCARS
from jteam.play.facts import Fact
from jteam.widgets import controls
from jteam.widgets.html import Html
from jteam.widgets.janus import logged_roll
from jteam.widgets.widget import Component, Widget


class RolledBoxcars(Component):
    """A pick applies to the character's latest check as it was made, whatever has changed since."""

    fields = {"pick": BOXCARS}

    def __init__(self, owner: Widget, key: str) -> None:
        super().__init__(owner, "boxcars")
        self._key, self._latest = key, self.campaign["checks"].get(key)
        self.picked = checks.current_pick(self._latest) if self._latest else ""

    def text(self, field: str) -> str:
        return self.picked

    def do_set(self, field: str, text: str) -> None:
        latest = self._latest
        if not (latest and self.picked) or text == self.picked or text not in latest["picks"]:
            return
        after = latest["picks"][text]
        fact = Fact(after["title"], after["lines"], [self._key], rule="check")
        logged = logged_roll.find_latest_boxcars(self.context, latest)
        logged_roll.correct(self.context, logged, fact)
        self.do(checks.replace_latest, self._key, checks.check_with_pick(latest, text))
        self.context.say(after["title"])
        self.reveal(self._key + "-rolled")

    def choice(self) -> Html | None:
        if not (self._latest and self.picked):
            return None
        options = [option for option in BOXCARS.options if option[0] in self._latest["picks"]]
        return controls.choices(self, "pick." + self._key, logged_roll.PICK_LABEL, options, "snug")
