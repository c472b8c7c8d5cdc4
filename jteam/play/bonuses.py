"""Named modifiers as a table writes them: "Rifle, +1 to attack"."""

from jteam import limits, parsing, words
from jteam.fields import Number, Text
from jteam.janus.stats import POLES
from jteam.play.records import Bonus
from jteam.spacecrew.moves import ALL_MOVES, STATS

NAME = Text("A modifier’s name", limits.BONUS_NAME, required=True)
AMOUNT = Number("A named modifier", -limits.BONUS, limits.BONUS)
KINDS = {
    "janus": ("attack", "defence", "checks") + POLES,
    "spacecrew": STATS + tuple([each.title for each in ALL_MOVES]),
}
"""In each game, the kinds of roll that a modifier can be kept for."""

_SIGNS = "+-−–"
_FILLERS = ("to", "on", "for", "when", "roll", "rolls", "all", "any", "every")
_SPELLINGS = {"defense": "defence", "defend": "defence", "defending": "defence", "hit": "attack"}
_SPELLINGS |= {"attacks": "attack", "attacking": "attack", "check": "checks"}
_EXAMPLE = "Write a name and then a plus or a minus, such as “Darkness, −2”."


def _kind(game: str, written: str) -> str:
    said = [word.strip(".,()") for word in parsing.plain("The modifier", written).split()]
    kept = " ".join([word for word in said if word and word not in _FILLERS])
    for kind in ("",) + KINDS[game]:
        if kind.lower() == _SPELLINGS.get(kept, kept):
            return kind
    options = parsing.listed(KINDS[game])
    raise ValueError(f"It can count for every roll, or for {options}: not {parsing.quoted(kept)}.")


def parse(game: str, line: str) -> Bonus:
    """A name, its last signed number, and perhaps the kind of roll that it is for.

    Examples:
        >>> show(parse("janus", "AK-47 +2 on attacks"))
        'AK-47, +2 to attack'
    """
    parsing.plain("The modifier", line)  # for its refusals
    for start in range(len(line) - 1, 0, -1):
        rest = line[start + 1 :].lstrip(" ")
        if line[start] in _SIGNS and parsing.is_digits(rest[:1]):
            after = rest.lstrip("0123456789")
            amount = AMOUNT.parse(line[start] + rest[: len(rest) - len(after)])
            name = NAME.check(line[:start].rstrip(" ,:(").replace("\n", " "))
            return {"name": name, "amount": amount, "to": _kind(game, after)}
    raise ValueError(_EXAMPLE)


def show(bonus: Bonus) -> str:
    return f"{bonus['name']}, {words.signed(bonus['amount'])}{bonus['to'] and ' to '}{bonus['to']}"
