"""Reading and writing named modifiers, such as "Rifle, +1 to attack"."""

from jteam import parsing, words
from jteam.caching import cached
from jteam.house_rule_modifiers import Bonus
from jteam.janus.stats import PAIRS, POLES
from jteam.play import house_rule_lookup
from jteam.play.data_types_for_both_games import BONUS_AMOUNT, BONUS_NAME
from jteam.play.records import Campaign
from jteam.play.typed_lines import parse_modifiers
from jteam.spacecrew.moves import ALL_MOVES, STATS
from jteam.typed_list_parser_base import in_quotes
from jteam.typing_compat import Sequence

_STATS = {"janus": ("attack", "defence", "checks") + POLES, "spacecrew": STATS}
"""In each game, the kinds of roll that a modifier can be limited to, apart from moves."""


def _move_names(game: str, campaign: Campaign | None) -> list[str]:
    """Return the names of a game's moves, followed by any that the group has made up."""
    printed = [each.title for each in ALL_MOVES] if game == "spacecrew" else []
    rules = [rule for _, rule in house_rule_lookup.in_play(campaign)] if campaign else []
    return printed + [
        rule["name"] for rule in rules if (rule["game"], rule["kind"]) == (game, "move")
    ]


def kinds(game: str, campaign: Campaign | None = None) -> list[str]:
    """Return the names of the rolls that a modifier can be limited to, such as "attack" or "Cool".

    The list includes the game's moves and the campaign's house moves.
    """
    return list(_STATS[game]) + _move_names(game, campaign)


def parse_all(game: str, line: str, campaign: Campaign | None = None) -> list[Bonus]:
    """Read all the modifiers in a typed line. One name may give several, as "Sword +2/-1" does.

    Examples:
        >>> [show(each) for each in parse_all("janus", "Sword +2/-1, Flu -1")]
        ['Sword, +2 to attack', 'Sword, −1 to defence', 'Flu, −1']
    """
    return [
        {
            "name": BONUS_NAME.check(each["name"]),
            "amount": BONUS_AMOUNT.check(each["amount"]),
            "to": each["to"],
        }
        for each in parse_modifiers.read(line, _STATS[game], _move_names(game, campaign))
    ]


def parse(game: str, line: str, campaign: Campaign | None = None) -> Bonus:
    """Read one modifier: a name, a signed number, and perhaps the kind of roll that it is for.

    Examples:
        >>> show(parse("janus", "AK-47 +2 on attacks"))
        'AK-47, +2 to attack'
    """
    modifiers = parse_all(game, line, campaign)
    if len(modifiers) > 1:
        raise ValueError(f"{parsing.quoted(line)} holds {len(modifiers)} modifiers. Use parse_all.")
    return modifiers[0]


def show(bonus: Bonus) -> str:
    """Return a modifier's label, such as "Rifle, +1 to attack"."""
    kind = f" to {bonus['to']}" if bonus["to"] else ""
    return f"{bonus['name']}, {words.signed(bonus['amount'])}{kind}"


@cached
def _needs_quotes(game: str, name: str) -> bool:
    """Whether a name would be misread if it were typed without quotation marks."""
    try:
        return parse_all(game, name + ", +1") != [{"name": name, "amount": 1, "to": ""}]
    except ValueError:
        return True


def write(game: str, bonus: Bonus) -> str:
    """Return a modifier as it would be typed, such as "Rifle, +1 to attack".

    The name is put in quotation marks if it would otherwise be misread.
    """
    if _needs_quotes(game, bonus["name"]):
        return show(bonus | {"name": in_quotes(bonus["name"])})
    return show(bonus)


def _describe_kind(kind: str) -> str:
    """Describe which rolls a modifier applies to, so that "Cool" gives "rolls that add Cool"."""
    if not kind:
        return "every roll"
    if kind in POLES:
        return f"rolls that call for {kind}"
    if kind in STATS:
        return f"rolls that add {kind}"
    usual = {"attack": "attack and initiative rolls", "defence": "defence rolls", "checks": kind}
    return usual.get(kind, f"the move {kind}")


def _can_overlap(named: set[str]) -> bool:
    """Whether a single roll could belong to two of the `named` kinds of roll.

    For example, a roll can be both "attack" and "Ranged", but never both "attack" and "defence".
    """
    moves = [kind for kind in named if kind and kind not in _STATS["janus"] + STATS]
    exclusive = (("attack", "defence", "checks"), STATS, moves) + PAIRS
    return len(named) > 1 and not any(named <= set(group) for group in exclusive)


def in_words(modifiers: Sequence[Bonus]) -> str:
    """Describe a list of modifiers in English, with a sentence for each named item.

    Examples:
        >>> in_words(parse_all("janus", "Shield +2 def, -1 checks"))
        'Shield gives +2 to defence rolls and −1 to checks.'
    """
    sentences = []
    names = [each["name"] for each in modifiers]
    for place, name in enumerate(names):
        if name in names[:place]:
            continue
        same_name = [each for each in modifiers if each["name"] == name]
        effects = [
            f"{words.signed(each['amount'])} to {_describe_kind(each['to'])}" for each in same_name
        ]
        sentences.append(f"{name} gives {parsing.listed(effects, 'and')}.")
        if _can_overlap({each["to"] for each in same_name}):
            sentences.append("A roll that fits more than one of these gets each amount.")
    return " ".join(sentences)
