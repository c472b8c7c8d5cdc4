"""Named modifiers that are kept on a sheet, in either game."""

from jteam import limits, parsing
from jteam.hints import Sequence
from jteam.house_modifiers import Bonus
from jteam.play import bonuses, names, records
from jteam.play.common_records import Game, Gear
from jteam.play.facts import Fact, Played
from jteam.play.records import Campaign, require, without


def game_of(campaign: Campaign, key: str) -> Game:
    """The game that someone's sheet is in."""
    if parsing.as_text("An id", key) in campaign["crew"]:
        return "spacecrew"
    require(campaign["characters"], key)
    return "janus"


def of(campaign: Campaign, key: str) -> dict[str, Gear]:
    if game_of(campaign, key) == "janus":
        return campaign["characters"][key].get("gear", {})
    return campaign["crew"][key].get("gear", {})


def _geared(
    campaign: Campaign, key: str, gear: dict[str, Gear], what: str, new: str = ""
) -> Played:
    in_crew = game_of(campaign, key) == "spacecrew"
    collection = "crew" if in_crew else "characters"
    sheets = campaign["crew"] if in_crew else campaign["characters"]
    sheet = without(sheets[key], "gear") | ({"gear": gear} if gear else {})
    after: Campaign = campaign | {collection: sheets | {key: sheet}}  # type: ignore[assignment]
    name = (names.crew if in_crew else names.janus)(campaign)[key]
    return Played(after, Fact(f"{name} {what}"), key=new)


def _with_more(
    gear: dict[str, Gear], more: Sequence[Bonus], in_use: bool = True
) -> dict[str, Gear]:
    limits.within("The gear on one sheet", len(gear) + len(more), 0, limits.BONUSES)
    for bonus in more:
        item: Gear = {
            "name": bonus["name"],
            "amount": bonus["amount"],
            "to": bonus["to"],
            "order": records.next_order(gear),
            "in_use": in_use,
        }
        gear = gear | {records.free_id(bonus["name"], gear): item}
    return gear


def _has(given: Sequence[Bonus]) -> str:
    return "has " + "; ".join(map(bonuses.show, given))


def add(campaign: Campaign, key: str, line: str) -> Played:
    """Give someone in either game a named modifier, written as "Rifle, +1 to attack".

    A line with several amounts or kinds of roll adds a piece for each. `key` is the first one's.
    """
    gear, given = of(campaign, key), bonuses.parse_all(game_of(campaign, key), line, campaign)
    first = records.free_id(given[0]["name"], gear)
    return _geared(campaign, key, _with_more(gear, given), _has(given), first)


def rewrite(campaign: Campaign, key: str, item: str, line: str) -> Played:
    """Write a piece of gear afresh. Any further modifiers in the line become pieces too."""
    return replace(campaign, key, item, bonuses.parse_all(game_of(campaign, key), line, campaign))


def replace(campaign: Campaign, key: str, item: str, given: Sequence[Bonus]) -> Played:
    """Put these modifiers in the place of one piece. Those the sheet already has are not added."""
    gear, first = of(campaign, key), given[0]
    old = require(gear, item)
    gear = gear | {
        item: old | {"name": first["name"], "amount": first["amount"], "to": first["to"]}
    }
    held = [bonuses.show(each) for each in gear.values()]
    more = [each for each in given[1:] if bonuses.show(each) not in held]
    return _geared(campaign, key, _with_more(gear, more, old["in_use"]), _has(given))


def use(campaign: Campaign, key: str, item: str, in_use: bool) -> Played:
    """Take up a piece of gear, so that it counts, or put it away."""
    gear = of(campaign, key)
    changed = require(gear, item) | {"in_use": parsing.of_kind("in_use", in_use, bool)}
    what = f"{'takes up' if in_use else 'puts away'} {changed['name']}"
    return _geared(campaign, key, gear | {item: changed}, what)


def drop(campaign: Campaign, key: str, item: str) -> Played:
    """Take a piece of gear off a sheet."""
    gear = of(campaign, key)
    return _geared(
        campaign, key, without(gear, item), f"no longer has {require(gear, item)['name']}"
    )
