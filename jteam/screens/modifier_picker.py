"""The buttons on a play screen that add house-rule modifiers, such as "Darkness −2", to a roll."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.house_rule_modifiers import Bonus
from jteam.play import house_rule_lookup
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.typing_compat import Callable, Sequence


def bonus_label(bonus: Bonus) -> str:
    """Describe a house modifier or a piece of gear, as in "Rifle +1 to attack"."""
    label = f"{bonus['name']} {words.signed(bonus['amount'])}"
    return f"{label} to {bonus['to']}" if bonus["to"] else label


def modifier_chips(
    offered: Sequence[tuple[str, Bonus]], action: str, selected: Sequence[str]
) -> Html:
    """Draw a toggle for each house modifier. Tapping one runs `action` with the modifier's id."""
    if not offered:
        return NOTHING
    toggles = [
        controls.toggle(bonus_label(bonus), f"{action}|{key}", key in selected, "house-rule")
        for key, bonus in offered
    ]
    return controls.group("House modifiers", controls.chips(toggles))


class ModifierPicker(PlayComponent):
    """Buttons that turn house-rule modifiers, such as "Darkness −2", on or off for a roll.

    `fits` filters the modifiers: "+1 to attack" is offered only if `fits("attack")` is true.
    `field` names the form field that stores the selection. Two pickers on one screen need different
    fields.
    """

    def __init__(
        self,
        owner: PlayWidget,
        game: str,
        fits: Callable[[str], bool] = lambda _: True,
        field: str = "named",
    ) -> None:
        super().__init__(owner, "modifier_picker")
        self._field = field
        self._offered = [
            (key, bonus)
            for key, bonus in house_rule_lookup.offered_modifiers(self.campaign, game)
            if not bonus["to"] or fits(bonus["to"])
        ]

    def _selected_keys(self) -> list[str]:
        return self.state.get(self._field, "").split()

    def chosen(self) -> list[Bonus]:
        """Return the modifiers that are selected for this roll."""
        selected = self._selected_keys()
        return [bonus for key, bonus in self._offered if key in selected]

    def do_toggle(self, key: str) -> None:
        selected = self._selected_keys()
        if key in selected:
            selected.remove(key)
        else:
            selected.append(key)
        self.owner.do_set(self._field, " ".join(selected))

    def view(self) -> Html:
        return modifier_chips(self._offered, self.route + "toggle", self._selected_keys())
