"""Reading and writing lists of opponents who have no sheet, such as "Guard x2, Captain +2"."""

from jteam import limits
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.play.janus_data_types import Foe
from jteam.typing_compat import Sequence

BUNDLE = "janus-screens"  # Every page loads `jteam.play`, but few need the parser.


def parse(line: str, modifier: int = 0) -> list[Foe]:
    """Read a typed list of opponents, and return each one's name, count, attack and defence.

    In the line, "+2/+1" means +2 to attack and +1 to defence. An opponent typed without such a
    number gets `modifier` for both.

    Names are tidied, so "3 rats" gives three opponents called "Rat". To keep a name exactly as it
    is typed, put it in quotation marks.

    Examples:
        >>> show(parse("Guard x2, 3 rats -1; Captain +2/+1", 1))
        'Guard x2 +1, Rat x3 −1, Captain +2/+1'
    """
    limits.modifier(modifier)
    if line == "":
        return []
    from jteam.janus.fighter_lists.parse_foes import read  # slow to import

    return [as_foe(entry, modifier) for entry in read(line)]


def as_foe(entry: FoeEntry, modifier: int = 0) -> Foe:
    """Convert an opponent parsed from text, such as "Guard x2", to a record for saving.

    The opponent's attack and defence each default to `modifier`.
    """
    attack = entry["attack"]
    defence = entry["defence"]
    return {
        "name": entry["name"],
        "count": entry["count"],
        "attack": modifier if attack is None else attack,
        "defence": modifier if defence is None else defence,
    }


def as_entry(foe: Foe) -> FoeEntry:
    """Convert a stored opponent to a `FoeEntry`, as if the reader had just typed it."""
    return {
        "name": foe["name"],
        "count": foe["count"],
        "attack": foe["attack"],
        "defence": foe["defence"],
    }


def show(foes: Sequence[Foe]) -> str:
    """Return stored opponents as a line that `parse` can read, such as "Guard x2 +1, Rat −1"."""
    from jteam.janus.fighter_lists.foes_to_text import write  # slow to import

    return write([as_entry(foe) for foe in foes])
