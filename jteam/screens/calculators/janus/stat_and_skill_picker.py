"""The controls that choose the stats and skill for a saved character's roll."""

from jteam.book import controls
from jteam.book.calculator import SavedSheet
from jteam.book.html import NOTHING, Html, join
from jteam.janus.controls.pole_buttons import CalculatorPoles
from jteam.janus.input_fields import CALL
from jteam.janus.modifier_and_wound_wording import describe_modifier
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import party
from jteam.play.data_types_for_both_games import ID
from jteam.screens.calculators.connect_to_campaign import CampaignAddOn
from jteam.screens.skill_select import skill_select
from jteam.screens.widget_base_classes import PlayComponent
from jteam.working import Working


class CallPicker(PlayComponent):
    """The controls for choosing which stats and skill a saved character rolls with.

    The choice sets the calculator's modifier. Some calculators ask for experience points (xp)
    instead, and get the chosen skill's xp.
    """

    fields = {"poles": CALL, "skill": ID}
    defaults = {"poles": CALL.show(KNIFE_FIGHT)}

    def __init__(self, add_on: CampaignAddOn, sheet: SavedSheet) -> None:
        super().__init__(add_on, "call:" + sheet.name)
        self._add_on = add_on
        self._sheet = sheet
        self._key = add_on.picked(sheet.name)
        self._poles_field = "poles." + sheet.name
        self._skill_field = "skill." + sheet.name
        self._field_for = {value: field for field, value in sheet.fills.items()}
        self._modifier_field = self._field_for.get(
            "modifier", self._field_for.get("modifier_before_wounds", "")
        )

    def poles(self) -> CalculatorPoles:
        return CalculatorPoles(self, "poles", self, self._poles_field, keep_one=True)

    def do_set(self, field: str, text: str) -> None:
        """Store the reader's choice of stats or skill.

        Any modifier or xp that the reader typed is discarded, so that the calculator works it out
        from the character's sheet again.
        """
        if self._modifier_field:
            sides = self._add_on.calculator.house_modifiers
            gear = [side.field for side in sides if side.sheet == self._sheet.name]
            self.forget(self._modifier_field, *gear)
        else:
            self.forget(self._field_for["xp"])
        super().do_set(field, text)

    def called(self) -> tuple[str, ...]:
        """Return the poles (stats) chosen for the roll, or () if no saved character is picked."""
        return (self.if_valid(self._poles_field, CALL) or ()) if self._key else ()

    def skill(self) -> str:
        """Return the id of the skill that is picked, or ""."""
        return self.text(self._skill_field)

    def xp(self) -> int:
        return party.xp_in(self.campaign["characters"][self._key], self.skill())

    def modifier(self) -> Working | None:
        """Return the breakdown of the chosen character's modifier, worked out from their sheet.

        Return None if no character is chosen, the calculator takes no modifier, or the reader has
        typed their own.
        """
        if not (self._key and self._modifier_field) or self._modifier_field in self.state:
            return None
        call = self.required(self._poles_field, CALL)
        count_wounds = "modifier" in self._field_for
        return party.modifier(self.campaign, self._key, call, self.xp(), count_wounds)

    def view(self) -> Html:
        if not self._key:
            return NOTHING
        skills = skill_select(self, self._skill_field, self.campaign["characters"][self._key])
        if not self._modifier_field:
            return skills if "xp" in self._field_for else NOTHING
        modifier = self.modifier()
        poles = self.poles().picker(f"{self._add_on.name_on(self._sheet.name)}’s call")
        told = describe_modifier(modifier) if modifier else "The modifier is set by hand."
        return join(poles, skills, controls.hint(told))
