"""The table's named modifiers on a play screen: those on offer for a roll, and a sheet's gear."""

from jteam import words
from jteam.book import controls
from jteam.book.html import html
from jteam.hints import TYPE_CHECKING, Callable, Sequence
from jteam.house_modifiers import Bonus
from jteam.play import house_lookup
from jteam.play.records import in_order
from jteam.screens.widget import PlayComponent, PlayWidget

if TYPE_CHECKING:
    from jteam.play.crew_records import Member
    from jteam.play.janus_records import Character


def _label(bonus: Bonus) -> str:
    return f"{bonus['name']} {words.signed(bonus['amount'])}{bonus['to'] and ' to '}{bonus['to']}"


def chips(offered: Sequence[tuple[str, Bonus]], action: str, given: Sequence[str]) -> object:
    toggles = [controls.toggle(_label(b), f"{action}|{k}", k in given, "ours") for k, b in offered]
    return toggles and controls.group(
        "House modifiers", html('<div class="chips">{}</div>', toggles)
    )


class Offers(PlayComponent):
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
        super().__init__(owner, "offers")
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

    def picker(self) -> object:
        return chips(self._offered, self.route + "toggle", self._given())


def gear_editor(owner: PlayWidget, key: str) -> PlayWidget:
    from jteam.screens.gear_editor import GearEditor  # loaded on demand

    return GearEditor(owner, key)


def _gear_label(owner: PlayWidget, key: str, item: Bonus) -> str:
    """A piece of gear, with a warning if the house move that it is for is not in this campaign."""
    if key in owner.campaign["crew"]:
        from jteam.play import move_modifiers  # loaded on demand

        if move_modifiers.lacks_its_move(owner.campaign, item):
            return _label(item) + " (no such move)"
    return _label(item)


def gear(owner: PlayWidget, key: str, sheet: "Character | Member") -> object:
    """What a sheet has in use, which unfolds to be changed. The owner has the component `gear`."""
    used = (
        ", ".join([_gear_label(owner, key, item) for item in house_lookup.gear_in_use(sheet)])
        or "None in use"
    )
    face = html('<span>Gear <b class="kind ours">House rule</b> <small>{}</small></span>', used)
    opened = owner.state.get("gear") == key and gear_editor(owner, key).view()
    return [controls.fold(owner, "gear", face, key), opened]


def gear_on_paper(sheet: "Character | Member | None") -> list[str]:
    return (
        [_label(each) + words.HOUSE_RULE_MARK for _, each in in_order(sheet.get("gear", {}))]
        if sheet
        else []
    )
