"""Makes each J Team calculator's Apply button save its result to a character's sheet."""

from jteam import janus, words
from jteam.book import controls, remembered_character
from jteam.book.answers import Answer
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html
from jteam.janus.controls import fatigue_inputs
from jteam.janus.controls.rest_length_fields import HOURS, MINUTES
from jteam.janus.input_fields import LONG, SHORT, STAT_LINE, WOUNDS, XP
from jteam.play import party, resting
from jteam.play.data_types_for_both_games import NAME
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.screens.calculators.janus.autofill_encounter_party import EncounterAddOn
from jteam.screens.calculators.janus.checks_by_saved_characters import CheckAddOn
from jteam.screens.calculators.janus.fill_from_saved_character import PartyAddOn


class BuilderAddOn(PartyAddOn):
    def apply_label(self, answer: Answer) -> str:
        stats = str(self.form.required("stats", STAT_LINE))
        if not self.picked("sheet") or stats == self.sheet_value("sheet", "stats"):
            return ""
        return f"Give {self.name_on('sheet')} these stats"

    def command(self) -> Played:
        stats = self.form.required("stats", STAT_LINE)
        return party.set_stats(self.campaign, self.picked("sheet"), stats)

    def do_save(self) -> None:
        """Add the character who has been built to the party."""
        name = self.form.component("saving").required("name", NAME)
        stats = self.form.required("stats", STAT_LINE)
        played = party.add(self.campaign, name, stats, seed=self.context.seed)
        self.context.say(self.context.do(played).spoken())
        if self.form.remembered:
            saved = self.text_to_remember(played.key)
            self.form.remembered.remember(remembered_character.SAVED + saved)
        self.context.show_and_say(f"{name} is saved in your party.")
        self.forget("name")


class ExperienceAddOn(PartyAddOn):
    def above_controls(self) -> Html:
        if not self.picked("sheet"):
            return NOTHING
        return super().above_controls() or controls.hint("This sheet has no skills.")

    def apply_label(self, answer: Answer) -> str:
        if not (self.picked("sheet") and self.call("sheet").skill() and "xp" in self.state):
            return ""
        return f"Set this skill to {self.form.required('xp', XP)} xp"

    def command(self) -> Played:
        xp = self.form.required("xp", XP)
        return party.set_xp(self.campaign, self.picked("sheet"), self.call("sheet").skill(), xp)


class WoundsAddOn(PartyAddOn):
    def apply_label(self, answer: Answer) -> str:
        boxes = str(self.form.required("boxes", WOUNDS))
        if not self.picked("sheet") or boxes == self.sheet_value("sheet", "wounds"):
            return ""
        return "Apply to " + self.name_on("sheet")

    def command(self) -> Played:
        boxes = self.form.required("boxes", WOUNDS)
        return party.set_wounds(self.campaign, self.picked("sheet"), boxes)


class FatigueAddOn(PartyAddOn):
    """The base class that lets the rest and sleep calculators update a saved character."""

    answer_is_a_forecast = True

    def apply_label(self, answer: Answer) -> str:
        return "Apply to " + self.name_on("sheet") if self.picked("sheet") else ""

    def campaign_as_marked(self) -> Campaign:
        """Return a copy of the campaign in which the character has the calculator's fatigue.

        The reader may have changed the fatigue in the calculator, so that it no longer matches the
        saved sheet.
        """
        short = self.form.required("short", SHORT)
        marked = fatigue_inputs.marked(short, self.form.required("long", LONG))
        return party.set_fatigue(self.campaign, self.picked("sheet"), marked).campaign


class RestAddOn(FatigueAddOn):
    def command(self) -> Played:
        minutes = self.form.required("minutes", MINUTES)
        return resting.rest(self.campaign_as_marked(), [self.picked("sheet")], minutes)


class SleepAddOn(FatigueAddOn):
    def command(self) -> Played:
        hours = self.form.required("hours", HOURS)
        return resting.sleep(self.campaign_as_marked(), [self.picked("sheet")], hours)


class DamageAddOn(PartyAddOn):
    """Lets the damage and attack calculators add their damage to a saved character's wounds."""

    def _boxes(self) -> int | None:
        """Return how many wound boxes the calculated damage fills, or None if not yet known."""
        answer = self.form.answer()
        result = answer.result if answer else None
        if isinstance(result, janus.Attack):
            return result.boxes
        return result if isinstance(result, int) else None

    def apply_label(self, answer: Answer) -> str:
        boxes = self._boxes()
        name = self.name_on("defender")
        return f"Mark {words.boxes(boxes)} on {name}" if boxes and name else ""

    def command(self) -> Played:
        if self.calculator.dice:
            self.check_may_roll()
        boxes = self._boxes()
        if boxes is None:
            raise ValueError("Roll first." if self.calculator.dice else "Correct the totals first.")
        defender = self.picked("defender")
        return party.mark_damage(self.campaign, defender, boxes, self.picked("attacker"))


_ADD_ONS: dict[str, type[PartyAddOn]] = {
    "attack": DamageAddOn,
    "builder": BuilderAddOn,
    "check": CheckAddOn,
    "damage": DamageAddOn,
    "encounter": EncounterAddOn,
    "experience": ExperienceAddOn,
    "rest": RestAddOn,
    "sleep": SleepAddOn,
    "wounds": WoundsAddOn,
}


def add_on_for(form: Form) -> PartyAddOn:
    """Return the object that connects this J Team calculator to the saved characters.

    A calculator with no entry in `_ADD_ONS` gets a `PartyAddOn`, which reads sheets but changes
    none.
    """
    return _ADD_ONS.get(form.name, PartyAddOn)(form)
