"""The moves and complications that a campaign plays with: the game's, and then its own."""

from jteam import parsing
from jteam.caching import cache_latest
from jteam.hints import TYPE_CHECKING
from jteam.play import house_lookup
from jteam.play.records import Campaign, in_order
from jteam.spacecrew.complications import ALL_COMPLICATIONS, Complication
from jteam.spacecrew.moves import ALL_MOVES, MOVES, NAMES, Move

if TYPE_CHECKING:
    from jteam.play.house_records import HouseRule


@cache_latest
def _own(rules: "dict[str, HouseRule]") -> tuple[list[Move], list[Complication]]:
    if not rules:
        return [], []

    from jteam.play import house_rule_kinds  # loaded on demand

    listed = [(key, rule) for key, rule in in_order(rules) if house_lookup.is_written(rule)]
    made = [house_rule_kinds.move(key, rule) for key, rule in listed if rule["kind"] == "move"]
    taken = [
        house_rule_kinds.complication(k, rule)
        for k, rule in listed
        if rule["kind"] == "complication"
    ]
    return made, taken


def moves(campaign: Campaign) -> list[Move]:
    return list(ALL_MOVES) + _own(campaign["house"])[0]


def complications(campaign: Campaign) -> list[Complication]:
    return list(ALL_COMPLICATIONS) + _own(campaign["house"])[1]


def move(campaign: Campaign, name: str) -> Move:
    """One of the game's by its name, or one of the table's by its id."""
    own = {each.name: each for each in _own(campaign["house"])[0]}
    name = parsing.choice("The move", name, list(NAMES) + sorted(own))
    return own.get(name) or MOVES[name]


def complication(campaign: Campaign, name: str) -> Complication:
    known = complications(campaign)
    names = [each.name for each in known]
    return known[names.index(parsing.choice("A complication", name, names))]
