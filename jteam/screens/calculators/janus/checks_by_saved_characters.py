"""Logs the checks that saved characters roll in the check calculator.

If the referee later changes what a double six does, the log entry is corrected.
"""

from jteam.janus.boxcars import PICK_UNDO_LABEL, dice_that_count
from jteam.janus.controls.extra_die_keypad import DICE
from jteam.play import checks
from jteam.play.facts import Fact, Played
from jteam.screens import log_corrections
from jteam.screens.calculators.janus.fill_from_saved_character import PartyAddOn
from jteam.screens.calculators.janus.resolve_logged_boxcars import find_latest_boxcars

_SHEET = "modifier"


class CheckAddOn(PartyAddOn):
    """Connects the check calculator to the saved characters.

    A roll whose modifier came from a character's sheet is logged, and also stored as their latest
    check.
    """

    def record(self, fact: Fact, corrects: str) -> str:
        if corrects:
            return self._correct(fact, corrects)
        by_sheet = self._check_by_sheet(self.context.when)
        if not by_sheet:
            return super().record(fact, corrects)
        self.context.do(by_sheet)
        return self.context.seed

    def _check_by_sheet(self, when: str) -> Played | None:
        """Work out the check for the picked character, using the dice entered in the calculator.

        Return the changed campaign and its log entry, without saving them. Return None if there are
        no dice yet, or if the calculator's modifier did not come from a character's sheet.
        """
        rolled = self.form.required("dice", DICE)
        if not (rolled and self.modifier_from_sheet(_SHEET)):
            return None
        key = self.picked(_SHEET)
        picker = self.call(_SHEET)
        skill = self.campaign["characters"][key]["skills"].get(picker.skill())
        call = checks.Call(
            picker.called(),
            self.form.text("difficulty"),
            skill["name"] if skill else "",
            self.form.text("boxcars"),
            named=self.bonuses("house"),
            gear=False,
        )
        return checks.make(self.campaign, key, call, dice_that_count(rolled, call.boxcars), when)

    def _correct(self, fact: Fact, seed: str) -> str:
        """Reword a logged check after the referee changes what its double six does.

        The campaign also keeps a copy of each character's latest check. That copy is corrected too,
        unless the character has rolled again since.
        """
        context = self.context
        key = self.picked(_SHEET)
        logged = log_corrections.find_by_seed(context, seed)
        by_sheet = self._check_by_sheet(logged["when"] if logged else context.when)
        latest = self.campaign["checks"].get(key)
        is_their_latest = (
            latest and "picks" in latest and find_latest_boxcars(context, latest) == logged
        )
        corrected = by_sheet.facts[0] if by_sheet else fact
        log_corrections.correct(context, logged, corrected, PICK_UNDO_LABEL)
        if by_sheet and is_their_latest:
            self.do(checks.replace_latest, key, by_sheet.campaign["checks"][key])
        return seed if logged else context.seed
