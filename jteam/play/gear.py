"""Commands for gear: the named modifiers that a character of either game has on their sheet."""

from jteam import limits, parsing
from jteam.house_rule_modifiers import Bonus
from jteam.play import bonuses, display_names, records
from jteam.play.data_types_for_both_games import Game, Gear
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, require, without
from jteam.typing_compat import Sequence


def game_of(campaign: Campaign, key: str) -> Game:
    """Return which game someone's sheet belongs to: "janus" or "spacecrew"."""
    if parsing.as_text("An id", key) in campaign["crew"]:
        return "spacecrew"
    require(campaign["characters"], key)
    return "janus"


def of(campaign: Campaign, key: str) -> dict[str, Gear]:
    """Return all the gear on someone's sheet, by id."""
    if game_of(campaign, key) == "janus":
        return campaign["characters"][key].get("gear", {})
    return campaign["crew"][key].get("gear", {})


def _store_gear(
    campaign: Campaign, key: str, gear: dict[str, Gear], what: str, new_key: str = ""
) -> Played:
    """Replace all the gear on the sheet `key`, and describe the change for the log.

    The log shows the owner's name and then `what`. If a piece was added, pass its id as `new_key`.
    """
    in_crew = game_of(campaign, key) == "spacecrew"
    collection = "crew" if in_crew else "characters"
    sheets = campaign["crew"] if in_crew else campaign["characters"]
    sheet = without(sheets[key], "gear")
    if gear:
        sheet["gear"] = gear
    after: Campaign = campaign | {collection: sheets | {key: sheet}}  # type: ignore[assignment]
    names_by_id = display_names.crew(campaign) if in_crew else display_names.janus(campaign)
    return Played(after, Fact(f"{names_by_id[key]} {what}"), key=new_key)


def _with_gear_added(
    gear: dict[str, Gear], modifiers: Sequence[Bonus], in_use: bool = True
) -> dict[str, Gear]:
    """Return `gear` plus a new piece of gear for each named modifier, such as "Axe +1"."""
    limits.within("The gear on one sheet", len(gear) + len(modifiers), 0, limits.BONUSES)
    for bonus in modifiers:
        item: Gear = {
            "name": bonus["name"],
            "amount": bonus["amount"],
            "to": bonus["to"],
            "order": records.next_order(gear),
            "in_use": in_use,
        }
        gear = gear | {records.free_id(bonus["name"], gear): item}
    return gear


def _describe_gain(given: Sequence[Bonus]) -> str:
    return "has " + "; ".join(map(bonuses.show, given))


def add(campaign: Campaign, key: str, line: str) -> Played:
    """Give the character `key` the gear in a typed `line`, such as "Rifle, +1 to attack".

    A piece of gear holds one modifier, so "Sword +2/-1" adds a piece for attack and a piece for
    defence. The returned `Played.key` is the id of the first new piece.
    """
    gear = of(campaign, key)
    given = bonuses.parse_all(game_of(campaign, key), line, campaign)
    first = records.free_id(given[0]["name"], gear)
    return _store_gear(
        campaign, key, _with_gear_added(gear, given), _describe_gain(given), new_key=first
    )


def rewrite(campaign: Campaign, key: str, item: str, line: str) -> Played:
    """Replace a piece of gear with the gear in a typed `line`, such as "Axe +2".

    `key` is the character's id, and `item` is the old piece's id. A line can describe several
    pieces: "Sword +2/-1" is one for attack and one for defence. The extra pieces are added, unless
    the character already has them.
    """
    return replace(campaign, key, item, bonuses.parse_all(game_of(campaign, key), line, campaign))


def replace(campaign: Campaign, key: str, item: str, given: Sequence[Bonus]) -> Played:
    """Replace one piece of a character's gear with the gear in `given`, such as "Axe +2".

    `key` is the character's id, and `item` is the old piece's id. If `given` lists several pieces,
    the first is the replacement. The rest are added, unless the character already has them.
    """
    gear = of(campaign, key)
    first = given[0]
    old = require(gear, item)
    gear = gear | {
        item: old | {"name": first["name"], "amount": first["amount"], "to": first["to"]}
    }
    held = [bonuses.show(each) for each in gear.values()]
    more = [each for each in given[1:] if bonuses.show(each) not in held]
    return _store_gear(
        campaign, key, _with_gear_added(gear, more, old["in_use"]), _describe_gain(given)
    )


def use(campaign: Campaign, key: str, item: str, in_use: bool) -> Played:
    """Mark a piece of gear as in use, so that its modifier applies to rolls, or as put away."""
    gear = of(campaign, key)
    changed = require(gear, item) | {"in_use": parsing.of_kind("in_use", in_use, bool)}
    what = f"{'takes up' if in_use else 'puts away'} {changed['name']}"
    return _store_gear(campaign, key, gear | {item: changed}, what)


def drop(campaign: Campaign, key: str, item: str) -> Played:
    """Take a piece of gear off a sheet."""
    gear = of(campaign, key)
    return _store_gear(
        campaign, key, without(gear, item), f"no longer has {require(gear, item)['name']}"
    )
