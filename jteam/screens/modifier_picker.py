"""The table's named modifiers on a play screen: those on offer for a roll, and a sheet's gear."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.hints import Callable, Sequence
from jteam.house_modifiers import Bonus
from jteam.play import house_lookup
from jteam.screens.widget import PlayComponent, PlayWidget


def bonus_label(bonus: Bonus) -> str:
    return f"{bonus['name']} {words.signed(bonus['amount'])}{bonus['to'] and ' to '}{bonus['to']}"


def modifier_chips(offered: Sequence[tuple[str, Bonus]], action: str, given: Sequence[str]) -> Html:
    toggles = [
        controls.toggle(bonus_label(b), f"{action}|{k}", k in given, "ours") for k, b in offered
    ]
    return controls.group("House modifiers", controls.chips(toggles)) if toggles else NOTHING


class ModifierPicker(PlayComponent):
    """The house modifiers on offer for one roll: those for every roll, and those that `fit`.

    `field` lists the ones that have been tapped. Each roll on a screen needs a field of its own.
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
        every = house_lookup.offered_modifiers(self.campaign, game)
        self._offered = [(key, each) for key, each in every if not each["to"] or fits(each["to"])]

    def _given(self) -> list[str]:
        return self.state.get(self._field, "").split()

    def chosen(self) -> list[Bonus]:
        return [each for key, each in self._offered if key in self._given()]

    def do_toggle(self, key: str) -> None:
        given = self._given()
        if key in given:
            given.remove(key)
        else:
            given.append(key)
        self.owner.do_set(self._field, " ".join(given))

    def view(self) -> Html:
        return modifier_chips(self._offered, self.route + "toggle", self._given())
