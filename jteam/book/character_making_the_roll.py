"""The `Roller` class: the name and bonuses of the character who makes a calculator's roll."""

from jteam.house_rule_modifiers import Bonus, with_house_modifiers
from jteam.immutable_value import Value
from jteam.typing_compat import Sequence
from jteam.working import Working


class Roller(Value):
    """The character who makes a roll in a calculator: their name and their bonuses.

    `Roller()` stands for nobody in particular, with no bonuses.

    Args:
        name: The saved character's name.
        bonuses: The bonuses and penalties that gear and house rules give to this roll.
        from_sheet: The character's modifier as an itemised sum of numbers from their sheet, such
            as stats and a skill. It is None if the reader typed the modifier by hand.
    """

    def __init__(
        self, name: str = "", bonuses: Sequence[Bonus] = (), from_sheet: Working | None = None
    ) -> None:
        self.name = name
        self.bonuses = list(bonuses)
        self.from_sheet = from_sheet
        self.rulings = from_sheet.rulings if from_sheet else ()

    def total(self, modifier: int, role: str = "") -> int:
        """Return `modifier` plus this character's bonuses from gear and house rules.

        `role` is the kind of roll being made, such as "attack". Bonuses that are only for another
        kind of roll are left out.
        """
        if not self.bonuses:
            return modifier
        return with_house_modifiers(modifier, self.bonuses, role).total

    def spell_out(self, roll: Working, modifier: int) -> Working:
        """Return the breakdown of a roll's total, with the modifier expanded into its parts.

        For example, one line for the modifier becomes lines for the stats, the skill and a piece of
        gear.
        """
        roll = roll.spelt_out(with_house_modifiers(modifier, self.bonuses))
        return roll.spelt_out(self.from_sheet) if self.from_sheet else roll


NOBODY = Roller()
