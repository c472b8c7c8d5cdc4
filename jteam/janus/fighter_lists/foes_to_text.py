"""Writing fighters as a line of text that `parse_foes` parses back to the same fighters."""

from jteam import words
from jteam.caching import cached
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.fighter_lists.parse_foes import read_with_wounds
from jteam.typed_list_parser_base import in_quotes
from jteam.typing_compat import Sequence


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


@cached
def _parse_two_copies(text: str) -> list[FoeEntry]:
    """Parse one fighter's `text` written twice, as in "Guard +1, Guard +1".

    Return [] if that list is invalid.
    """
    try:
        return read_with_wounds("The list", f"{text}, {text}")
    except ValueError:
        return []


def _written(entry: FoeEntry) -> str:
    """Return a fighter as text, such as "Guard x2 +1", quoting a name that would be misread."""
    details = _numbers(entry)
    if "wounds" in entry:
        details += f" ({words.count(entry['wounds'], 'wound')})"
    plain = entry["name"] + details
    # Two copies show whether the text is read correctly both before and after another fighter.
    if _parse_two_copies(plain) == [entry, entry]:
        return plain
    return in_quotes(entry["name"]) + details


def write(entries: Sequence[FoeEntry]) -> str:
    """Return opponents as a line that parses back to them, such as "Guard x2 +1, Captain +2/+1"."""
    return ", ".join(map(_written, entries))
