"""Reading and writing lists of opponents who have no sheet, such as "Guard x2, Captain +2"."""

from jteam import limits, words
from jteam.hints import Mapping, Sequence
from jteam.play.janus_records import Encounter, Foe
from jteam.play.typed_lines.foe_entry import FoeEntry


def parse(line: str, modifier: int = 0) -> list[Foe]:
    """Read a typed list of opponents, and return each one's name, count, attack and defence.

    "+2/+1" gives an attack and a defence. An opponent with no modifier in the line gets `modifier`.

    A name in quotation marks is kept exactly. Any other name is given a capital, and is made
    singular if its count is above 1.

    Examples:
        >>> show(parse("Guard x2, 3 rats -1; Captain +2/+1", 1))
        'Guard x2 +1, Rat x3 −1, Captain +2/+1'
    """
    limits.modifier(modifier)
    if line == "":
        return []
    from jteam.play.typed_lines.foe_reader import read  # slow to import

    return [as_foe(entry, modifier) for entry in read(line)]


def as_foe(entry: FoeEntry, modifier: int = 0) -> Foe:
    """Return a typed opponent ready to store, with `modifier` for a missing attack or defence."""
    attack = entry["attack"]
    defence = entry["defence"]
    return {
        "name": entry["name"],
        "count": entry["count"],
        "attack": modifier if attack is None else attack,
        "defence": modifier if defence is None else defence,
    }


def as_entry(foe: Foe) -> FoeEntry:
    """Convert a stored opponent to a `FoeEntry`, the type that parsing a typed list returns."""
    return {
        "name": foe["name"],
        "count": foe["count"],
        "attack": foe["attack"],
        "defence": foe["defence"],
    }


def _numbers(entry: FoeEntry) -> str:
    """Return the count and the modifiers to write after an opponent's name, such as " x2 +1"."""
    count = f" x{entry['count']}" if entry["count"] > 1 else ""
    attack = entry["attack"]
    defence = entry["defence"]
    if attack is None:
        return count if defence is None else f"{count} {words.signed(defence)} defence"
    if defence is None:
        return f"{count} {words.signed(attack)} attack"
    if attack == defence:
        return f"{count} {words.signed(attack)}"
    return f"{count} {words.signed(attack)}/{words.signed(defence)}"


def _written(entry: FoeEntry) -> str:
    """Return an opponent as text, such as "Guard x2 +1", quoting a name that would be misread."""
    from jteam.play.typed_lines.foe_reader import read  # slow to import
    from jteam.play.typed_lines.line_reader import in_quotes

    plain = entry["name"] + _numbers(entry)
    try:
        # The entry is tried twice in a row, because a name can also run into its neighbour.
        if read(f"{plain}, {plain}") == [entry, entry]:
            return plain
    except ValueError:
        pass
    return in_quotes(entry["name"]) + _numbers(entry)


def write(entries: Sequence[FoeEntry]) -> str:
    """Return opponents as a line that parses back to them, such as "Guard x2 +1, Captain +2/+1"."""
    return ", ".join(map(_written, entries))


def show(foes: Sequence[Foe]) -> str:
    """Return stored opponents as a line that `parse` can read, such as "Guard x2 +1, Rat −1"."""
    return write([as_entry(foe) for foe in foes])


def describe_encounter(encounter: Encounter, names_by_id: Mapping[str, str]) -> str:
    """Return who is in a saved encounter, such as "Ann, Guard x2 +1", skipping deleted sheets."""
    sheets = [names_by_id[key] for key in encounter["sheets"] if key in names_by_id]
    others = [foe["name"] + _numbers(as_entry(foe)) for foe in encounter["foes"]]
    return ", ".join(sheets + others) or "nobody"
