"""Fills The J Team's calculators with a saved character's stats, wounds, fatigue and xp."""

from jteam import janus
from jteam.book.calculator import HouseModifiers
from jteam.book.html import Html, join
from jteam.book.question_patterns import SavedName
from jteam.janus.input_fields import CALL, MODIFIER
from jteam.play import condition, display_names, house_rule_lookup
from jteam.play.records import in_order
from jteam.screens.calculators.connect_to_campaign import CampaignAddOn
from jteam.screens.calculators.janus.compact_stat_picker import HeadingCallPicker
from jteam.screens.calculators.janus.stat_and_skill_picker import CallPicker
from jteam.typing_compat import Sequence
from jteam.working import Working


class PartyAddOn(CampaignAddOn):
    """Lets the reader fill a J Team calculator's fields by picking a saved character.

    If the calculator takes xp or a modifier, the reader can also pick one of that character's
    skills.
    """

    game = "janus"
    sheet_values = (
        "stats",
        "wounds",
        "short",
        "long",
        "fatigue",
        "unconscious",
        "xp",
        "modifier",
        "modifier_before_wounds",
    )

    def people(self) -> list[tuple[str, str]]:
        return display_names.of_party(self.campaign)

    def saved_names(self) -> list[SavedName]:
        calls = [
            SavedName("@call", rule["name"], rule["poles"])
            for _, rule in house_rule_lookup.in_play(self.campaign)
            if rule["kind"] == "call"
        ]
        return super().saved_names() + calls

    def names_of(self, person: str) -> list[SavedName]:
        skills = in_order(self.campaign["characters"][person]["skills"])
        named = [SavedName("@skill", skill["name"], key, person) for key, skill in skills]
        return super().names_of(person) + named

    def call(self, name: str) -> CallPicker:
        (sheet,) = [each for each in self.calculator.sheets if each.name == name]
        return CallPicker(self, sheet)

    def sheet_value(self, sheet: str, value: str) -> str:
        if value in ("modifier", "modifier_before_wounds"):
            modifier = self.modifier_from_sheet(sheet)
            return MODIFIER.show(modifier.total if modifier else 0)
        if value == "xp":
            return str(self.call(sheet).xp())
        character = self.campaign["characters"][self.picked(sheet)]
        levels = character["short"] + character["long"]
        values = {
            "stats": character["stats"],
            "wounds": character["wounds"],
            "short": character["short"],
            "long": character["long"],
            "fatigue": levels,
            "unconscious": "yes" if janus.fatigue.unconscious(levels) else "no",
        }
        return str(values[value])

    def modifier_from_sheet(self, sheet: str) -> Working | None:
        return self.call(sheet).modifier() if self.picked(sheet) else None

    def kinds_of_roll(self, side: HouseModifiers) -> Sequence[str]:
        """Return the kinds of roll and the stats being rolled, such as ("checks", "Physical").

        These decide which bonuses are offered, such as "+1 to Physical". `side` says whose roll it
        is, as a calculator may roll for two characters.
        """
        # A search such as "ann ranged attack" sets this, in place of the calculator's usual kinds.
        kind_from_search = self.state.get("kind." + side.sheet)
        kinds = (kind_from_search,) if kind_from_search else side.kinds
        if "call" in self.calculator.fields:
            return kinds + (self.form.if_valid("call", CALL) or ())
        return kinds + self.call(side.sheet).called()

    def _picked_sheets(self) -> list[str]:
        return [sheet.name for sheet in self.calculator.sheets if self.picked(sheet.name)]

    def check_may_roll(self) -> None:
        condition.check_may_roll(self.campaign, *map(self.picked, self._picked_sheets()))

    def who_rolls(self) -> str:
        parts = []
        for sheet in self._picked_sheets():
            call = self.call(sheet)
            parts += [self.picked(sheet), call.skill()] + list(call.called())
        return "|".join(parts)

    def heading_call(self, sheet: str) -> HeadingCallPicker:
        return HeadingCallPicker(self, sheet, self.call(sheet))

    def _sheet_with_stats_in_heading(self) -> str:
        """Return the name of the character menu that a menu of stats replaces, or "" if none.

        The menu of stats appears in the calculator's heading.
        """
        remembers = self.calculator.remembers
        remembered = self.form.remembered
        # A character remembered from an earlier page is already picked. If the calculator uses
        # their modifier, the reader has only to choose which stats to roll.
        if remembers and remembers.modifier_in and remembered and remembered.saved():
            return self.calculator.sheets[0].name
        return ""

    def sheet_pickers(self) -> list[Html]:
        pickers = super().sheet_pickers()
        sheet = self._sheet_with_stats_in_heading()
        if sheet:
            pickers[0] = self.heading_call(sheet).view()
        return pickers

    def above_controls(self) -> Html:
        in_heading = self._sheet_with_stats_in_heading()
        sheets = [sheet for sheet in self._picked_sheets() if sheet != in_heading]
        return join([self.call(sheet).view() for sheet in sheets])
