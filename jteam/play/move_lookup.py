"""Looking up Space Crew's moves and complications, including those that a group has made up."""

from jteam import parsing
from jteam.caching import cache_latest
from jteam.play import house_rule_lookup
from jteam.play.records import Campaign, in_order
from jteam.spacecrew.complications import ALL_COMPLICATIONS, Complication
from jteam.spacecrew.moves import ALL_MOVES, MOVES, NAMES, Move
from jteam.typing_compat import TYPE_CHECKING

if TYPE_CHECKING:
    from jteam.play.house_rule_data_types import HouseRule


@cache_latest
def _from_house_rules(rules: "dict[str, HouseRule]") -> tuple[list[Move], list[Complication]]:
    """Return the moves and the complications that these house rules define."""
    if not rules:
        return [], []
    from jteam.play import house_rule_kinds  # most campaigns have no house rules

    house_moves = []
    house_complications = []
    for key, rule in in_order(rules):
        if rule["kind"] == "move" and house_rule_lookup.is_written(rule):
            house_moves.append(house_rule_kinds.move(key, rule))
        elif rule["kind"] == "complication" and house_rule_lookup.is_written(rule):
            house_complications.append(house_rule_kinds.complication(key, rule))
    return house_moves, house_complications


def moves(campaign: Campaign) -> list[Move]:
    """Return the game's moves, and then the campaign's house moves."""
    house_moves, _ = _from_house_rules(campaign["house"])
    return list(ALL_MOVES) + house_moves


def complications(campaign: Campaign) -> list[Complication]:
    """Return the game's complications, and then the campaign's house complications."""
    _, house_complications = _from_house_rules(campaign["house"])
    return list(ALL_COMPLICATIONS) + house_complications


def move(campaign: Campaign, name: str) -> Move:
    """Return one of the game's moves by its name, or a house move by its id."""
    house_moves, _ = _from_house_rules(campaign["house"])
    by_id = {each.name: each for each in house_moves}
    name = parsing.choice("The move", name, list(NAMES) + sorted(by_id))
    return by_id.get(name) or MOVES[name]


def complication(campaign: Campaign, name: str) -> Complication:
    """Return one of the game's complications by its name, or a house complication by its id."""
    known = complications(campaign)
    names = [each.name for each in known]
    return known[names.index(parsing.choice("A complication", name, names))]
