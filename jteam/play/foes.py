"""Opponents with no sheet, as a referee jots them down: "Guard x2, Captain +2"."""

from jteam import limits, parsing, words
from jteam.hints import Mapping, Sequence
from jteam.play.janus_fields import ALIKE, MODIFIER
from jteam.play.records import NAME, Encounter, Foe

_SIGNS = "+-−–"
_TIMES = "xX×*"
_SPELT = {words.spelt(count): str(count) for count in range(2, 11)}


def _words(item: str) -> list[str]:
    """Its words. A number has its sign or its "x" joined to it, and nothing else."""
    for mark in "+×*":
        item = item.replace(mark, " " + mark)
    found: list[str] = []
    for word in item.replace("\u00a0", " ").replace("/ +", "/+").split():
        bare = word.strip("()")
        if found and found[-1] in _SIGNS + _TIMES and parsing.is_digits(bare[:1]):
            found[-1] += bare
        elif word != "(":
            found.append(bare if _count(bare) or _is_modifier(bare) else word)
    return found


def _count(word: str) -> str:
    number = word.strip(_TIMES)
    return number if len(number) == len(word) - 1 and parsing.is_digits(number) else ""


def _is_modifier(word: str) -> bool:
    return parsing.is_digits(word[1:2]) and word[0] in _SIGNS


def _foe(item: str, modifier: int) -> Foe:
    written = _words(item) or [""]
    written[0] = _SPELT.get(written[0], written[0])
    if len(written) > 1 and parsing.is_digits(written[0]):
        written[:2] = [written[0] + "x"] + [word for word in written[1:2] if word not in _TIMES]
    counts = [_count(word) for word in written if _count(word)]
    modifiers = [word for word in written if _is_modifier(word)]
    places = [n for n, word in enumerate(written) if not (_count(word) or _is_modifier(word))]
    name, is_split = (
        " ".join([written[n] for n in places]),
        places and places[-1] - places[0] >= len(places),
    )
    if not name or is_split or len(counts) > 1 or len(modifiers) > 1:
        raise ValueError(
            f"{parsing.quoted(item.strip())} should be one name, with perhaps how many and a"
            " modifier. Put a comma before the next."
        )
    attack, _, defence = (modifiers[0] if modifiers else str(modifier)).partition("/")
    return {"name": NAME.check(name), "count": ALIKE.parse(counts[0]) if counts else 1,
        "attack": MODIFIER.parse(attack), "defence": MODIFIER.parse(defence or attack)}  # fmt: skip


def parse(line: str, modifier: int = 0) -> list[Foe]:
    """Each kind of opponent. "+2/+1" is an attack and a defence, and one with none has `modifier`.

    Examples:
        >>> show(parse("Guard x2, 3 Rat -1; Captain +2/+1", 1))
        'Guard x2 +1, Rat x3 −1, Captain +2/+1'
    """
    parsing.plain("The list of opponents", line)  # for its refusals
    limits.modifier(modifier)
    items = line.replace(";", ",").replace("\n", ",").replace(" and ", ",").split(",")
    return [_foe(item, modifier) for item in items if item.strip()]


def _shown(foe: Foe) -> str:
    count = f" x{foe['count']}" * (foe["count"] > 1)
    defence = ("/" + words.signed(foe["defence"])) * (foe["defence"] != foe["attack"])
    return f"{foe['name']}{count} {words.signed(foe['attack'])}{defence}"


def show(foes: Sequence[Foe]) -> str:
    return ", ".join(map(_shown, foes))


def holds(encounter: Encounter, called: Mapping[str, str]) -> str:
    """Everyone in an encounter. A sheet that has since been deleted is left out."""
    sheets = [called[key] for key in encounter["sheets"] if key in called]
    return ", ".join(sheets + [_shown(foe) for foe in encounter["foes"]]) or "nobody"
