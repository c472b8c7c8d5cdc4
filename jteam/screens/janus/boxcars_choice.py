"""The SG's pick for boxcars that a character has already rolled on a play screen."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.janus.boxcars import PICK_LABEL, PICK_UNDO_LABEL
from jteam.janus.controls.boxcars_pad import extra_die_pad
from jteam.janus.fields import BOXCARS
from jteam.play import checks, names
from jteam.play.facts import Fact
from jteam.play.janus_records import LastCheck
from jteam.screens import log_corrections
from jteam.screens.calculators.janus.logged_boxcars import find_latest_boxcars
from jteam.screens.widget import PlayComponent, PlayWidget


class BoxcarsChoice(PlayComponent):
    """A pick applies to the character's latest check as it was made, whatever has changed since.

    Unless the result `stays_on_show` once it is decided, it is told in a message.
    """

    fields = {"pick": BOXCARS}

    def __init__(self, owner: PlayWidget, key: str, stays_on_show: bool) -> None:
        super().__init__(owner, "boxcars")
        self._stays_on_show = stays_on_show
        self._key, self._latest = key, self.campaign["checks"].get(key)
        self.picked = checks.current_pick(self._latest) if self._latest else ""

    def text(self, field: str) -> str:
        return self.picked

    def _correct(self, latest: LastCheck, corrected: LastCheck) -> None:
        """Replace the character's latest check, and reword its entry in the log."""
        outcome = corrected["picks"][checks.current_pick(corrected)]
        fact = Fact(outcome["title"], outcome["lines"], [self._key], rule="check")
        logged = find_latest_boxcars(self.context, latest)
        log_corrections.correct(self.context, logged, fact, PICK_UNDO_LABEL)
        self.do(checks.replace_latest, self._key, corrected)
        if self._stays_on_show:
            self.context.say(outcome["title"])
        else:
            self.context.tell(outcome["title"])
        self.context.reply["roll_ended"] = True
        self.reveal(self._key + "-rolled")

    def do_set(self, field: str, text: str) -> None:
        latest = self._latest
        if latest and self.picked and text != self.picked and text in latest["picks"]:
            self._correct(latest, checks.check_with_pick(latest, text))

    def do_extra(self, face: str) -> None:
        latest = self._latest
        if latest and checks.awaits_extra_die(latest):
            self._correct(latest, checks.check_with_extra_die(latest, int(face)))
            self.context.transaction.undo_label = f"Extra die: {face}"

    def do_roll(self) -> None:
        self.do_extra(str(self.context.die()))
        self.context.reply["rolled"] = True

    def choice(self) -> Html | None:
        """The SG's picks, and the keys for the extra die while that is still to come."""
        if not (self._latest and self.picked):
            return None
        options = [option for option in BOXCARS.options if option[0] in self._latest["picks"]]
        picks = controls.choices(self, "pick." + self._key, PICK_LABEL, options, "snug")
        if not checks.awaits_extra_die(self._latest):
            return picks
        keys = extra_die_pad(self.route, names.janus(self.campaign)[self._key])
        return html('<div class="undecided">{}{}</div>', picks, keys)
