"""Named modifiers as a table writes them: "Rifle, +1 to attack"."""

from jteam import limits, parsing, words
from jteam.fields import Number, Text
from jteam.janus.stats import POLES
from jteam.play import house
from jteam.play.records import Bonus, Campaign
from jteam.spacecrew.moves import ALL_MOVES, STATS

NAME = Text("A modifier’s name", limits.BONUS_NAME, required=True)
AMOUNT = Number("A named modifier", -limits.BONUS, limits.BONUS)
_KINDS = {
    "janus": ("attack", "defence", "checks") + POLES,
    "spacecrew": STATS + tuple([each.title for each in ALL_MOVES]),
}
"""In each game, the kinds of roll that a modifier can be kept for."""

_SIGNS = "+-−–"
_FILLERS = ("to", "on", "for", "when", "roll", "rolls", "all", "any", "every")
_SPELLINGS = {"defense": "defence", "defend": "defence", "defending": "defence", "hit": "attack"}
_SPELLINGS |= {"attacks": "attack", "attacking": "attack", "check": "checks"}
_EXAMPLE = "Write a name and then a plus or a minus, such as “Darkness, −2”."


def kinds(game: str, campaign: Campaign | None = None) -> list[str]:
    """The game's kinds of roll, and then a campaign's own moves."""
    rules = [rule for _, rule in house.listed(campaign)] if campaign else []
    own = [rule["name"] for rule in rules if (rule["game"], rule["kind"]) == (game, "move")]
    return list(_KINDS[game]) + own


def _told(written: str) -> str:
    said = [word.strip(".,()") for word in parsing.plain("The modifier", written).split()]
    return " ".join([word for word in said if word and word not in _FILLERS])


def _kind(known: list[str], written: str) -> str:
    """The one that is written in full, or else the only one that has those words."""
    kept = _told(written)
    whole = [k for k in [""] + known if _told(k) == _SPELLINGS.get(kept, kept)]
    partly = [kind for kind in known if f" {kept} " in f" {_told(kind)} "]
    if whole or len(partly) == 1:
        return (whole or partly)[0]
    options = parsing.listed(known)
    raise ValueError(f"It can count for every roll, or for {options}: not {parsing.quoted(kept)}.")


def parse(game: str, line: str, campaign: Campaign | None = None) -> Bonus:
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
            return {"name": name, "amount": amount, "to": _kind(kinds(game, campaign), after)}
    raise ValueError(_EXAMPLE)


def show(bonus: Bonus) -> str:
    return f"{bonus['name']}, {words.signed(bonus['amount'])}{bonus['to'] and ' to '}{bonus['to']}"
