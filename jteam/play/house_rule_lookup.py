"""Looking up the house rules and the gear that apply to a roll."""

from jteam.caching import cache_latest
from jteam.house_rule_modifiers import Bonus
from jteam.play.data_types_for_both_games import FIRST_NAMES
from jteam.play.records import Campaign, in_order
from jteam.typing_compat import TYPE_CHECKING

if TYPE_CHECKING:
    from jteam.play.crew_data_types import Member
    from jteam.play.house_rule_data_types import HouseRule
    from jteam.play.janus_data_types import Character

_TEXTS = ("text", "when", "strong", "weak", "miss")


@cache_latest
def _in_order(rules: "dict[str, HouseRule]") -> "list[tuple[str, HouseRule]]":
    return in_order(rules)


def table_answers(campaign: Campaign, *topics: str) -> list[str]:
    """Return the group's own answers to the rules questions in `topics`, as "title: answer".

    A topic is the name of a rule that is missing or unclear in the original, such as "tie".
    """
    return [
        f"{rule['name']}: {rule['text']}"
        for _, rule in all_rules(campaign)
        if rule["kind"] == "answer" and rule["about"] in topics
    ]


def all_rules(campaign: Campaign) -> "list[tuple[str, HouseRule]]":
    """Return the id and the record of every house rule, in order."""
    return _in_order(campaign["house"])


def is_written(rule: "HouseRule") -> bool:
    """Whether a house rule has been given a name or any text. A blank rule is ignored in play."""
    if rule["name"] != FIRST_NAMES.get(rule["kind"]):
        return True
    return any(str(rule.get(field, "")).strip() for field in _TEXTS)


def in_play(campaign: Campaign) -> "list[tuple[str, HouseRule]]":
    """Return the id and the record of each house rule, except any that were left blank."""
    return [(key, rule) for key, rule in all_rules(campaign) if is_written(rule)]


def offered_modifiers(campaign: Campaign, game: str) -> list[tuple[str, Bonus]]:
    """Return the id and the `Bonus` of each modifier that the group has made up for a game."""
    return [
        (key, {"name": rule["name"], "amount": rule["amount"], "to": rule["to"]})
        for key, rule in all_rules(campaign)
        if rule["kind"] == "modifier" and rule["game"] == game
    ]


def gear_in_use(sheet: "Character | Member") -> list[Bonus]:
    """Return the pieces of gear on a sheet that have not been put away."""
    if "gear" not in sheet:
        return []
    return [item for _, item in in_order(sheet["gear"]) if item["in_use"]]
