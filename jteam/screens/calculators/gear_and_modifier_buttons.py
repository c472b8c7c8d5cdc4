"""The buttons that add gear and house-rule modifiers to a character's roll in a calculator."""

from jteam.book import controls
from jteam.book.calculator import HouseModifiers
from jteam.book.calculator_dice_controls import CalculatorDice
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html
from jteam.book.widget import Widget, at_field, refusal
from jteam.caching import cached
from jteam.house_rule_modifiers import Bonus
from jteam.play import bonuses, house_rule_lookup
from jteam.screens.widget_base_classes import PlayComponent
from jteam.typed_list_parser_base import in_quotes
from jteam.typing_compat import Sequence


@cached
def _parse(game: str, text: str) -> list[Bonus]:
    """Parse text such as "Darkness, -2" into a list of modifiers.

    One item can give several. "Sword +2/-1" gives +2 to attack and -1 to defence.
    """
    try:
        return bonuses.parse_all(game, text)
    except ValueError:
        # Older links have names such as "+1 Sword" with no quotation marks around them.
        name, _, effect = text.strip().rpartition(", ")
        quoted = f"{in_quotes(name)}, {effect}"
        if not name or refusal(lambda: bonuses.parse(game, quoted)):
            raise
        return [bonuses.parse(game, quoted)]


class HouseModifierPicker(PlayComponent):
    """Buttons that add gear and house-rule modifiers to a character's roll in a calculator.

    Gear starts selected, and stays selected after a roll. A house-rule modifier, such as "Darkness,
    -2", is deselected after each roll.

    `kinds` says what kind of roll this is, such as ("checks",). A modifier for another kind, such
    as "+1 to attack", gets no button.
    """

    def __init__(
        self,
        add_on: Widget,
        form: Form,
        side: HouseModifiers,
        game: str,
        kinds: Sequence[str],
        gear: list[Bonus],
    ) -> None:
        super().__init__(add_on, "house:" + side.field)
        self._form = form
        self._field = side.field  # holds the selection, as in "Rifle, +1; Darkness, -2"
        self._spent_field = "spent." + side.field
        self._roles = side.roles
        self._game = game
        self._kinds = kinds
        self._gear = self._relevant(gear)

    def _relevant(self, listed: Sequence[Bonus]) -> list[Bonus]:
        """Return copies of the `listed` modifiers that apply to this calculator's roll."""
        return [
            {
                "name": each["name"].replace(";", ","),
                "amount": each["amount"],
                # Keep "to" only if it tells two rolls apart, such as attack and defence. In a
                # calculator that makes only checks, "+1 to checks" becomes a plain "+1".
                "to": each["to"] if each["to"] in self._roles else "",
            }
            for each in listed
            if not each["to"] or each["to"] in self._kinds or each["to"] in self._roles
        ]

    def _offered(self) -> list[Bonus]:
        return self._relevant(
            [each for _, each in house_rule_lookup.offered_modifiers(self.campaign, self._game)]
        )

    def as_text(self, listed: Sequence[Bonus]) -> str:
        return "; ".join([bonuses.write(self._game, each) for each in listed])

    def gear_as_text(self) -> str:
        return self.as_text(self._gear)

    def _listed_in(self, field: str, text: str) -> list[Bonus]:
        parts = [part for part in text.split(";") if part.strip()]
        parsed = at_field(field, lambda: [_parse(self._game, part) for part in parts])
        return self._relevant([bonus for found in parsed for bonus in found])

    def chosen(self) -> list[Bonus]:
        """Return the modifiers that are selected for the next roll."""
        return self._listed_in(self._field, self._form.text(self._field))

    def counting(self) -> list[Bonus]:
        """Return the modifiers that count towards the result on the screen.

        These are the selected modifiers, plus any that were automatically deselected when this roll
        was logged.
        """
        chosen = self.chosen()
        # Spent modifiers count until the dice change, so that logging does not alter the result.
        if self._spent_field not in self.state or self.state["spent.dice"] != self._dice_totals():
            return chosen
        spent = self._listed_in(self._spent_field, self.state[self._spent_field])
        return chosen + [each for each in spent if each not in chosen]

    def _dice_totals(self) -> str:
        """Return the total of each roll on the form as text, such as "7 9" for two rolls."""
        dice = self._form.dice()
        thrown = dice.pad.thrown() if isinstance(dice, CalculatorDice) else []
        # `natural` leaves out the extra die that two sixes earn, so that die is not taken for a new
        # roll.
        return " ".join([str(rolled.natural) for rolled in thrown if rolled])

    def spend(self) -> None:
        """Deselect the house-rule modifiers, such as "Darkness, -2", that a roll has just used.

        The character's gear stays selected.
        """
        chosen = self.chosen()
        offered = self._offered()
        # A modifier that came from a link, and is not in the reader's house rules, also stays.
        # There would be no button to select it again.
        tapped = [each for each in chosen if each in offered and each not in self._gear]
        if tapped:
            # Remember the spent modifiers and their dice, for `counting`.
            self.state[self._spent_field] = self.as_text(tapped)
            self.state[self._field] = self.as_text([each for each in chosen if each not in tapped])
            self.state["spent.dice"] = self._dice_totals()

    def _options(self) -> list[tuple[Bonus, bool]]:
        """Return the modifiers that apply to this roll, and whether each is selected."""
        unmatched = [] if refusal(self.chosen) else self.chosen()
        options = []
        for each in self._gear + self._offered():
            options.append((each, each in unmatched))
            if each in unmatched:
                unmatched.remove(each)
        return options + [(each, True) for each in unmatched]

    def do_toggle(self, place: str) -> None:
        """Select or deselect the modifier whose button is number `place`, counting from 0."""
        selected = [
            each
            for index, (each, was_selected) in enumerate(self._options())
            if was_selected != (index == int(place))
        ]
        self.state[self._field] = self.as_text(selected)

    def buttons(self, whose: str) -> Html:
        chips = [
            controls.toggle(
                bonuses.show(each), f"{self.route}toggle|{place}", is_selected, "house-rule"
            )
            for place, (each, is_selected) in enumerate(self._options())
        ]
        if self._field in self.errors:
            chips.append(controls.button("Leave them out", self.route + "toggle|-1"))
        if not chips:
            return NOTHING
        label = f"House modifiers for {whose}" if whose else "House modifiers"
        return controls.group(label, controls.chips(chips), controls.error(self, self._field))
