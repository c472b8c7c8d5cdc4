"""Connects any calculator to the open campaign: its saved sheets, house modifiers and log."""

from jteam import words
from jteam.book import controls, remembered_character
from jteam.book.answers import Answer, LogEntry
from jteam.book.calculator import HouseModifiers
from jteam.book.calculator_extension_points import AddOn
from jteam.book.calculator_form import Form
from jteam.book.character_making_the_roll import Roller
from jteam.book.dice_pad import DicePad
from jteam.book.html import NOTHING, Html, join
from jteam.book.question_patterns import SavedName
from jteam.book.widget import refusal
from jteam.house_rule_modifiers import Bonus
from jteam.play import house_rule_lookup
from jteam.play.facts import Fact, Played
from jteam.screens import log_corrections, past_rolls_html
from jteam.screens.calculators import modifier_names_for_search
from jteam.screens.calculators.sheet_picker import SheetPicker, fields_filled_by
from jteam.screens.calculators.sheet_updated_notice import AppliedNotice
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.screens.widget_base_classes import InCampaign
from jteam.typing_compat import TYPE_CHECKING, Sequence
from jteam.working import Working

if TYPE_CHECKING:
    from jteam.screens.calculators.gear_and_modifier_buttons import HouseModifierPicker


class CampaignAddOn(InCampaign, AddOn):
    """The base class that connects a calculator to the campaign's characters and log.

    It also lets the reader add the campaign's house-rule modifiers to a roll.

    Each game has a subclass, which lists the characters who can be picked and reads their sheets.
    To let a calculator change a sheet, extend the game's subclass and override `apply_label` and
    `command`.
    """

    context: PlayContext
    game = ""

    sheet_values: Sequence[str] = ()
    """The names of the values that a `SavedSheet` can ask for."""

    answer_is_a_forecast = False
    """Whether to hide the answer after Apply, as it would then describe doing it all again."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self.form = form
        self.calculator = form.calculator
        self._pick_remembered_character()

    # For a game or a calculator to override

    def people(self) -> list[tuple[str, str]]:
        """Return the id and name of each saved character who can be picked in this calculator."""
        return []

    def sheet_value(self, sheet: str, value: str) -> str:
        """Return one value from a saved character's sheet, as text for a calculator's field.

        `sheet` names the character picker to read, such as "attacker". `value` says what to look
        up, such as "wounds", and must be listed in `self.sheet_values`.
        """
        raise NotImplementedError

    def kinds_of_roll(self, side: HouseModifiers) -> Sequence[str]:
        """Return the kinds of roll that a character is making, such as ("checks",).

        The character is offered only modifiers that apply to these kinds, such as "+1 to checks".
        `side` identifies the character, because a calculator may roll for two.
        """
        return side.kinds

    def modifier_from_sheet(self, sheet: str) -> Working | None:
        """Return a saved character's modifier for this roll, with the parts that make it up.

        `sheet` names the drop-down list in which the character was picked, such as "attacker".
        Return None if nobody is picked. This base class always returns None.
        """
        return None

    def apply_label(self, answer: Answer) -> str:
        """Return the label for the Apply button, or "" if there is nothing to apply."""
        return ""

    def command(self) -> Played:
        """Return the changed campaign and the log entries that tapping Apply would produce.

        This base class has nothing to apply, so it raises a `ValueError`.
        """
        raise ValueError("There is nothing to apply.")

    # Saved sheets

    def picker(self, name: str) -> SheetPicker:
        (sheet,) = [each for each in self.calculator.sheets if each.name == name]
        return SheetPicker(self, self.form, sheet)

    def name_on(self, sheet: str) -> str:
        key = self.state.get("who." + sheet)
        return dict(self.people()).get(key, "") if key else ""

    def picked(self, sheet: str) -> str:
        """Return the id of the saved character whom the reader has chosen, or "" if none.

        A calculator can have several character pickers. `sheet` is the name of the picker to read.
        """
        return self.state["who." + sheet] if self.name_on(sheet) else ""

    def text_to_remember(self, person: str) -> str:
        return f"{self.context.open_campaign.id}/{person}"

    def _pick_remembered_character(self) -> None:
        """Select the saved character whom the reader was using on an earlier page.

        If that character is not in the open campaign, forget them instead. A choice that the reader
        has already made in this calculator is left alone.
        """
        remembered = self.form.remembered
        if not (remembered and remembered.sheet and remembered.saved()):
            return
        sheet = remembered.sheet
        person = remembered.saved().rpartition("/")[2]
        is_this_campaign = remembered.saved() == self.text_to_remember(person)
        if not (is_this_campaign and person in dict(self.people())):
            self.forget(remembered_character.FIELD, sheet.field)
        elif sheet.field not in self.state:
            self.forget(*fields_filled_by(self.calculator, sheet))
            self.state[sheet.field] = person

    def adds_anything(self) -> bool:
        return bool(self.campaign["house"] or (self.calculator.sheets and self.people()))

    def text_for(self, field: str) -> str | None:
        for sheet in self.calculator.sheets:
            if field in sheet.fills and self.picked(sheet.name):
                return self.sheet_value(sheet.name, sheet.fills[field])
        for side in self.calculator.house_modifiers:
            if field == side.field and self._gear(side):
                return self.house(field).gear_as_text()
        return None

    def sheet_pickers(self) -> list[Html]:
        people = self.people()
        sheets = self.calculator.sheets if people else ()
        return [SheetPicker(self, self.form, sheet).select(people) for sheet in sheets]

    # House modifiers

    def _side(self, field: str) -> HouseModifiers:
        (side,) = [each for each in self.calculator.house_modifiers if each.field == field]
        return side

    def _gear(self, side: HouseModifiers) -> list[Bonus]:
        key = self.picked(side.sheet)
        sheet = self.campaign["characters"].get(key) or self.campaign["crew"].get(key)
        return house_rule_lookup.gear_in_use(sheet) if sheet else []

    def house(self, field: str) -> "HouseModifierPicker":
        from jteam.screens.calculators import (
            gear_and_modifier_buttons,  # its parser is slow to import
        )

        side = self._side(field)
        kinds = self.kinds_of_roll(side)
        gear = self._gear(side)
        return gear_and_modifier_buttons.HouseModifierPicker(
            self, self.form, side, self.game, kinds, gear
        )

    def bonuses(self, field: str) -> list[Bonus]:
        """Return the gear and house-rule modifiers that count towards one character's roll.

        Each character who rolls has a form field for these modifiers. `field` is its name.
        """
        is_in_use = self.form.text(field) or "spent." + field in self.state
        return self.house(field).counting() if is_in_use else []

    def roller(self, house_field: str) -> Roller:
        sheet = self._side(house_field).sheet
        return Roller(
            self.name_on(sheet), self.bonuses(house_field), self.modifier_from_sheet(sheet)
        )

    def link_fields(self, texts: dict[str, str]) -> dict[str, str]:
        """Add the roll's gear and house-rule modifiers to a link to this calculator.

        `texts` maps each field's name to its text in the link. It is changed in place and returned.
        """
        for side in self.calculator.house_modifiers:
            # The link must reproduce the result on the screen, so it includes the modifiers that
            # were spent (deselected) when the roll was logged.
            is_set = self.state.get(side.field) or "spent." + side.field in self.state
            if is_set and not refusal(self.house(side.field).chosen):
                # This writes "+1 to Physical" as plain "+1". Whoever opens the link lacks the saved
                # character, so their calculator cannot tell which stats were rolled.
                texts[side.field] = self.house(side.field).as_text(self.bonuses(side.field))
        return texts

    def below_controls(self) -> Html:
        sides = self.calculator.house_modifiers
        buttons = []
        for side in sides:
            if self.campaign["house"] or self.state.get(side.field) or self._gear(side):
                whose = self.name_on(side.sheet) or words.capital(side.sheet)
                buttons.append(self.house(side.field).buttons(whose if len(sides) > 1 else ""))
        return join(buttons)

    # Questions in search

    def saved_names(self) -> list[SavedName]:
        people = [SavedName("@person", name, key) for key, name in self.people()]
        return people + modifier_names_for_search.of_house_rules(self.campaign, self.game)

    def names_of(self, person: str) -> list[SavedName]:
        return modifier_names_for_search.of_gear(self.campaign, self.game, person)

    # Rolls and the log

    def end_roll(self) -> None:
        self.forget("spent")

    def log(self, entry: LogEntry, answer: Answer, corrects: str = "") -> str:
        fact = Fact(
            entry["title"],
            entry["lines"],
            rule=entry.get("rule", ""),
            says=self._table_says(answer),
        )
        logged_as = self.record(fact, corrects)
        for side in self.calculator.house_modifiers:
            if self.form.text(side.field) and not corrects:
                self.house(side.field).spend()
        return logged_as

    def record(self, fact: Fact, corrects: str) -> str:
        """Write a roll in the log, and return a key for correcting that entry later.

        To replace an earlier entry, pass its key as `corrects`. If `corrects` is "", or that entry
        is too old to find, a new entry is added.
        """
        # An entry's key is the random seed of the tap that wrote it.
        logged = log_corrections.find_by_seed(self.context, corrects) if corrects else None
        log_corrections.correct(self.context, logged, fact, fact.title)
        return corrects if logged else self.context.seed

    def _table_says(self, answer: Answer) -> list[str]:
        return house_rule_lookup.table_answers(self.campaign, *answer.gaps + answer.rulings)

    def dice_view(self, pad: DicePad) -> Html:
        obstacle = refusal(self.check_may_roll)
        if not obstacle:
            return pad.view()
        return NOTHING if self.receipt().is_shown() else controls.notice(obstacle)

    def below_answer(self, answer: Answer) -> Html:
        if self.receipt().is_shown():
            return NOTHING
        return join(past_rolls_html.table_says(self._table_says(answer)))

    # Applying the answer to a sheet

    def receipt(self) -> AppliedNotice:
        return AppliedNotice(self)

    def changes_input(self, verb: str, arguments: Sequence[str]) -> bool:
        return verb != "apply"

    def input_changed(self) -> None:
        self.forget("applied")

    def hides_answer(self) -> bool:
        return self.answer_is_a_forecast and self.receipt().is_shown()

    def apply_button(self, answer: Answer) -> Html:
        """Draw the Apply button, which saves the calculator's result in the campaign.

        If the result cannot be saved, draw the reason instead.
        """
        label = self.apply_label(answer)
        # There may be nothing to apply, or the result may have just been applied.
        if not label or self.receipt().is_shown():
            return NOTHING
        why = refusal(self.command)
        return (
            controls.notice(why) if why else controls.button(label, self.route + "apply", "apply")
        )

    def do_apply(self) -> None:
        if not self.receipt().is_shown():
            self.apply(self.command())

    def apply(self, played: Played) -> None:
        """Apply a command's result, `played`, to the campaign, and show what changed.

        The calculator's dice are cleared. Fields that come from a character sheet are reset, so
        that they show the sheet's new values.
        """
        self.context.say(self.context.do(played).spoken())
        dice = self.form.dice()
        if dice:
            dice.empty()
        self.end_roll()
        for sheet in self.calculator.sheets:
            self.forget(*fields_filled_by(self.calculator, sheet))
        self.form.forget_answer()
        self.receipt().issue(played)

    def below_dice(self) -> Html:
        return self.receipt().view(with_button=not self.calculator.dice)
