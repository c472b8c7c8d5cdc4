"""A calculator's named modifiers: a seated sheet's gear, those on offer, and any from a link."""

from jteam.book import controls
from jteam.book.html import html
from jteam.book.widget import Component, Widget, at_field, refusal
from jteam.hints import Sequence
from jteam.house_modifiers import Bonus
from jteam.memo import remembered
from jteam.play import bonuses, house
from jteam.play.line_reader import in_quotes


@remembered
def _read(game: str, part: str) -> list[Bonus]:
    """The modifiers between two semicolons of a link."""
    try:
        return bonuses.parse_all(game, part)
    except ValueError:
        # Older links have names such as "+1 Sword" with no quotation marks around them.
        name, _, effect = part.strip().rpartition(", ")
        quoted = f"{in_quotes(name)}, {effect}"
        if not name or refusal(lambda: bonuses.parse(game, quoted)):
            raise
        return [bonuses.parse(game, quoted)]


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

    def written(self, chosen: Sequence[Bonus]) -> str:
        return "; ".join([bonuses.write(self._game, each) for each in chosen])

    def from_gear(self) -> str:
        return self.written(self._counting(self._gear))

    def chosen(self) -> list[Bonus]:
        parts = [part for part in self.owner.text(self._field).split(";") if part.strip()]
        read = at_field(self._field, lambda: [_read(self._game, part) for part in parts])
        return self._counting([bonus for found in read for bonus in found])

    def _offered(self) -> list[Bonus]:
        return self._counting([each for _, each in house.offered(self.campaign, self._game)])

    def move_tapped_to(self, other_field: str) -> None:
        """Move the house modifiers that were tapped for this roll into another field.

        Gear stays. So does a modifier that came only from a link, as it could not be tapped again.
        """
        chosen, offered, gear = self.chosen(), self._offered(), self._counting(self._gear)
        tapped = [each for each in chosen if each in offered and each not in gear]
        if tapped:
            self.state[other_field] = self.written(tapped)
            self.state[self._field] = self.written([each for each in chosen if each not in tapped])

    def _options(self) -> list[tuple[Bonus, bool]]:
        """Each that could count, and whether it does."""
        left, options = [] if refusal(self.chosen) else self.chosen(), []
        for each in self._counting(self._gear) + self._offered():
            options.append((each, each in left))
            if each in left:
                left.remove(each)
        return options + [(each, True) for each in left]

    def do_toggle(self, place: str) -> None:
        flipped = [
            each for n, (each, counts) in enumerate(self._options()) if counts != (n == int(place))
        ]
        self.state[self._field] = self.written(flipped)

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
