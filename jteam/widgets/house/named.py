"""A calculator's named modifiers: a seated sheet's gear, those on offer, and any from a link."""

from jteam.hints import Sequence
from jteam.play import bonuses, house
from jteam.play.records import Bonus
from jteam.widgets import controls
from jteam.widgets.html import html
from jteam.widgets.widget import Component, Widget, at_field, refusal


def _written(chosen: Sequence[Bonus]) -> str:
    return "; ".join(map(bonuses.show, chosen))


class NamedModifiers(Component):
    """A field lists those that count. Each keeps what it is for only if that is one of `roles`."""

    def __init__(
        self,
        owner: Widget,
        field: str,
        game: str,
        kinds: Sequence[str],
        roles: Sequence[str],
        gear: list[Bonus],
    ) -> None:
        super().__init__(owner, "named:" + field)
        self._field, self._game, self._gear = field, game, gear
        self._kinds, self._roles = kinds, roles

    def _counting(self, listed: Sequence[Bonus]) -> list[Bonus]:
        return [
            {
                "name": each["name"].replace(";", ","),
                "amount": each["amount"],
                "to": each["to"] * (each["to"] in self._roles),
            }
            for each in listed
            if not each["to"] or each["to"] in self._kinds or each["to"] in self._roles
        ]

    def from_gear(self) -> str:
        return _written(self._counting(self._gear))

    def chosen(self) -> list[Bonus]:
        lines = [line for line in self.owner.text(self._field).split(";") if line.strip()]
        parsed = at_field(self._field, lambda: [bonuses.parse(self._game, line) for line in lines])
        return self._counting(parsed)

    def _options(self) -> list[tuple[Bonus, bool]]:
        """Each that could count, and whether it does."""
        left, options = [] if refusal(self.chosen) else self.chosen(), []
        offered = [each for _, each in house.offered(self.campaign, self._game)]
        for each in self._counting(self._gear + offered):
            options.append((each, each in left))
            if each in left:
                left.remove(each)
        return options + [(each, True) for each in left]

    def do_toggle(self, place: str) -> None:
        flipped = [
            each for n, (each, counts) in enumerate(self._options()) if counts != (n == int(place))
        ]
        self.state[self._field] = _written(flipped)

    def view_for(self, whose: str) -> object:
        chips = [
            controls.toggle(bonuses.show(each), f"{self.route}toggle|{place}", counts, "ours")
            for place, (each, counts) in enumerate(self._options())
        ]
        if self._field in self.errors:
            chips.append(controls.button("Leave them out", self.route + "toggle|-1"))
        label = "House modifiers" + (whose and " for " + whose)
        shown = html('<div class="chips">{}</div>', chips), controls.error(self, self._field)
        return chips and controls.group(label, *shown)
