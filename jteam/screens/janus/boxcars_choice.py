"""Lets the referee (the SG) choose the effect of boxcars, a roll of two sixes, on a play screen."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html
from jteam.janus.boxcars import PICK_LABEL, PICK_UNDO_LABEL
from jteam.janus.controls.extra_die_keypad import extra_die_pad
from jteam.janus.input_fields import BOXCARS
from jteam.play import checks, display_names
from jteam.play.facts import Fact
from jteam.play.janus_data_types import LastCheck
from jteam.screens import log_corrections
from jteam.screens.calculators.janus.resolve_logged_boxcars import find_latest_boxcars
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget


class BoxcarsChoice(PlayComponent):
    """The buttons that let the referee choose the effect of boxcars (two sixes) on a check.

    The outcomes are stored with the roll, so later edits to the character's sheet do not affect
    them.

    `stays_visible` says whether the check's result is still on screen after the choice. If not, the
    outcome is shown at the top of the window.
    """

    fields = {"pick": BOXCARS}

    def __init__(self, owner: PlayWidget, key: str, stays_visible: bool) -> None:
        super().__init__(owner, "boxcars")
        self._key = key
        self._stays_visible = stays_visible
        self._latest = self.campaign["checks"].get(key)
        self._picked = checks.current_pick(self._latest) if self._latest else ""

    def text(self, field: str) -> str:
        return self._picked

    def _correct(self, latest: LastCheck, corrected: LastCheck) -> None:
        """Replace the character's latest check, and reword its entry in the log."""
        outcome = corrected["picks"][checks.current_pick(corrected)]
        fact = Fact(outcome["title"], outcome["lines"], [self._key], rule="check")
        logged = find_latest_boxcars(self.context, latest)
        log_corrections.correct(self.context, logged, fact, PICK_UNDO_LABEL)
        self.do(checks.replace_latest, self._key, corrected)
        if self._stays_visible:
            self.context.say(outcome["title"])
        else:
            self.context.show_and_say(outcome["title"])
        self.context.reply["roll_ended"] = True
        self.reveal(self._key + "-rolled")

    def do_set(self, field: str, text: str) -> None:
        latest = self._latest
        if latest and self._picked and text != self._picked and text in latest["picks"]:
            self._correct(latest, checks.check_with_pick(latest, text))

    def do_extra(self, face: str) -> None:
        """Finish a check that rolled two sixes, using a third die that shows `face`."""
        latest = self._latest
        if latest and checks.awaits_extra_die(latest):
            self._correct(latest, checks.check_with_extra_die(latest, int(face)))
            self.context.transaction.undo_label = f"Extra die: {face}"

    def do_roll(self) -> None:
        """Roll the extra die on the screen."""
        self.do_extra(str(self.context.die()))
        self.context.reply["rolled"] = True

    def view(self) -> Html:
        """Draw the referee's choices for what a roll of two sixes does.

        If the roll is waiting for an extra die, also draw the buttons for that die.
        """
        if not (self._latest and self._picked):
            return NOTHING
        options = [option for option in BOXCARS.options if option[0] in self._latest["picks"]]
        choices = controls.choices(self, "pick." + self._key, PICK_LABEL, options, style="compact")
        if not checks.awaits_extra_die(self._latest):
            return choices
        pad = extra_die_pad(self.route, display_names.janus(self.campaign)[self._key])
        return html('<div class="undecided">{}{}</div>', choices, pad)
