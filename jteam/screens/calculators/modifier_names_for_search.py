"""Lists the names of a campaign's modifiers, such as "Sword", for search to recognise."""

from jteam.book.question_patterns import SavedName
from jteam.house_rule_modifiers import Bonus
from jteam.play import house_rule_lookup
from jteam.play.records import Campaign, in_order
from jteam.typing_compat import Sequence


def of_house_rules(campaign: Campaign, game: str) -> list[SavedName]:
    """Return the names of the modifiers that the campaign's house rules offer for this game."""
    offered = house_rule_lookup.offered_modifiers(campaign, game)
    return _saved_names(game, [bonus for _, bonus in offered], owner_id="")


def of_gear(campaign: Campaign, game: str, owner_id: str) -> list[SavedName]:
    """Return the names of the gear on one character's sheet."""
    sheet = campaign["characters"].get(owner_id) or campaign["crew"][owner_id]
    gear = [item for _, item in in_order(sheet["gear"])] if "gear" in sheet else []
    return _saved_names(game, gear, owner_id)


def _saved_names(game: str, modifiers: Sequence[Bonus], owner_id: str) -> list[SavedName]:
    """Return one `SavedName` for each name among `modifiers`.

    `owner_id` is the id of the character who owns the gear, or "" for house rules.
    """
    names = []
    # Group by name, so that "Sword" covers both a sword's attack and defence bonuses.
    for name in sorted({each["name"] for each in modifiers}):
        same_name = [each for each in modifiers if each["name"] == name]
        # Gear that is in use is already counted, so it adds no text.
        text = "; ".join([_as_text(game, each) for each in same_name if not each.get("in_use")])
        amounts = [each["amount"] for each in same_name]
        names.append(SavedName("@modifier", name, text, owner_id, amounts))
    return names


def _as_text(game: str, modifier: Bonus) -> str:
    from jteam.play import bonuses  # its parser is slow to import

    # Semicolons separate modifiers, so a name cannot contain one.
    return bonuses.write(game, modifier | {"name": modifier["name"].replace(";", ",")})
