"""What a campaign's house rules mean for a roll. With none, all of this costs next to nothing."""

from jteam.caching import cache_latest
from jteam.hints import TYPE_CHECKING
from jteam.house_modifiers import Bonus
from jteam.play.common_records import FIRST_NAMES
from jteam.play.records import Campaign, in_order

if TYPE_CHECKING:
    from jteam.play.crew_records import Member
    from jteam.play.house_records import HouseRule
    from jteam.play.janus_records import Character

_TEXTS = ("text", "when", "strong", "weak", "miss")


@cache_latest
def _in_order(rules: "dict[str, HouseRule]") -> "list[tuple[str, HouseRule]]":
    return in_order(rules)


def table_answers(campaign: Campaign, *topics: str) -> list[str]:
    """The table's answers to these gaps and rulings."""
    return [
        f"{rule['name']}: {rule['text']}"
        for _, rule in all_rules(campaign)
        if rule["kind"] == "answer" and rule["about"] in topics
    ]


def all_rules(campaign: Campaign) -> "list[tuple[str, HouseRule]]":
    return _in_order(campaign["house"])


def is_written(rule: "HouseRule") -> bool:
    """Whether the table has given a rule a name or any text. Until then it is not in play."""
    if rule["name"] != FIRST_NAMES.get(rule["kind"]):
        return True
    return any(str(rule.get(field, "")).strip() for field in _TEXTS)


def in_play(campaign: Campaign) -> "list[tuple[str, HouseRule]]":
    """The house rules in order, without any that were started and never written."""
    return [(key, rule) for key, rule in all_rules(campaign) if is_written(rule)]


def offered_modifiers(campaign: Campaign, game: str) -> list[tuple[str, Bonus]]:
    """The modifiers that can be given to any roll in a game, by id."""
    return [
        (key, {"name": rule["name"], "amount": rule["amount"], "to": rule["to"]})
        for key, rule in all_rules(campaign)
        if rule["kind"] == "modifier" and rule["game"] == game
    ]


def gear_in_use(sheet: "Character | Member") -> list[Bonus]:
    """What someone has in use."""
    return (
        [each for _, each in in_order(sheet["gear"]) if each["in_use"]] if "gear" in sheet else []
    )
