"""Opponents with no sheet, as a referee jots them down: "Guard x2, Captain +2"."""

from jteam import limits, words
from jteam.hints import Mapping, Sequence
from jteam.play.janus_records import Encounter, Foe
from jteam.play.typed_lines.foe_entry import FoeEntry


def parse(line: str, modifier: int = 0) -> list[Foe]:
    """Each kind of opponent. "+2/+1" is an attack and a defence, and one with none has `modifier`.

    A name in quotation marks is kept exactly. Any other name is given a capital, and is
    made singular if its count is above 1.

    Examples:
        >>> show(parse("Guard x2, 3 rats -1; Captain +2/+1", 1))
        'Guard x2 +1, Rat x3 −1, Captain +2/+1'
    """
    limits.modifier(modifier)
    if line == "":
        return []
    from jteam.play.typed_lines.foe_reader import read  # loaded on demand

    return [as_foe(entry, modifier) for entry in read(line)]


def as_foe(entry: FoeEntry, modifier: int = 0) -> Foe:
    """The opponent that an entry describes, with `modifier` wherever it gives none."""
    attack, defence = entry["attack"], entry["defence"]
    return {
        "name": entry["name"],
        "count": entry["count"],
        "attack": modifier if attack is None else attack,
        "defence": modifier if defence is None else defence,
    }


def as_entry(foe: Foe) -> FoeEntry:
    return {
        "name": foe["name"],
        "count": foe["count"],
        "attack": foe["attack"],
        "defence": foe["defence"],
    }


def _numbers(entry: FoeEntry) -> str:
    """All that follows the name."""
    count = f" x{entry['count']}" if entry["count"] > 1 else ""
    attack, defence = entry["attack"], entry["defence"]
    if attack is None:
        return count if defence is None else f"{count} {words.signed(defence)} defence"
    if defence is None:
        return f"{count} {words.signed(attack)} attack"
    if attack == defence:
        return f"{count} {words.signed(attack)}"
    return f"{count} {words.signed(attack)}/{words.signed(defence)}"


def _written(entry: FoeEntry) -> str:
    """An entry as it would be typed, with its name in quotation marks if it needs them."""
    from jteam.play.typed_lines.foe_reader import read  # loaded on demand
    from jteam.play.typed_lines.line_reader import in_quotes

    plain = entry["name"] + _numbers(entry)
    try:
        # Twice, as a name can also be misread for what stands beside it.
        if read(f"{plain}, {plain}") == [entry, entry]:
            return plain
    except ValueError:
        pass
    return in_quotes(entry["name"]) + _numbers(entry)


def write(entries: Sequence[FoeEntry]) -> str:
    """A line that is read as exactly these entries."""
    return ", ".join(map(_written, entries))


def show(foes: Sequence[Foe]) -> str:
    """A line that `parse` reads as exactly these opponents."""
    return write([as_entry(foe) for foe in foes])


def describe_encounter(encounter: Encounter, called: Mapping[str, str]) -> str:
    """Everyone in an encounter. A sheet that has since been deleted is left out."""
    sheets = [called[key] for key in encounter["sheets"] if key in called]
    others = [foe["name"] + _numbers(as_entry(foe)) for foe in encounter["foes"]]
    return ", ".join(sheets + others) or "nobody"
