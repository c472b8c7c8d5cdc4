"""Collects one opponent's name and numbers while a typed list is parsed, and then checks them."""

from jteam import limits, line_tokenizer
from jteam.fields import Text
from jteam.janus.fighter_lists import plurals
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.input_fields import ALIKE, MODIFIER, WOUNDS

_NAME = Text("Name", limits.NAME, required=True)


def _fighter_name(name: str, count: int) -> str:
    """Return a typed name as the name of one fighter, so that "raptors" gives "Raptor"."""
    name = " ".join([word for word in name.split(" ") if word])
    if count > 1:
        name = plurals.singular(name)
    first_word = name.partition(" ")[0]
    if "a" <= name[:1] <= "z" and first_word == line_tokenizer.lower(first_word):
        return name[0].upper() + name[1:]
    return name


class FoeDraft:
    """One opponent in a typed list, filled in piece by piece as the text is parsed.

    The possible keys of `numbers` are "count", "wounds", "attack", "defence" and "both". The last
    is a modifier for both attack and defence.
    """

    def __init__(self, start: int) -> None:
        self.start = start
        self.name = ""
        self.is_quoted = False
        self.after_name = start
        self.notes: list[str] = []
        self.numbers: dict[str, int] = {}

    def entry(self) -> FoeEntry:
        """Return the opponent as a `FoeEntry`. Raise `ValueError` for a bad name or number."""
        count = ALIKE.check(self.numbers.get("count", 1))
        both = self.numbers.get("both")
        name = self.name if self.is_quoted else _fighter_name(self.name, count)
        if self.notes:
            name += f" ({', '.join(self.notes)})"
        attack = self.numbers.get("attack", both)
        defence = self.numbers.get("defence", both)
        entry: FoeEntry = {
            "name": _NAME.check(name),
            "count": count,
            "attack": None if attack is None else MODIFIER.check(attack),
            "defence": None if defence is None else MODIFIER.check(defence),
        }
        if self.numbers.get("wounds"):
            entry["wounds"] = WOUNDS.check(self.numbers["wounds"])
        return entry
