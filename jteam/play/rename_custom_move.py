"""Updates gear and house-rule modifiers when a group renames a move that it made up.

A Space Crew modifier refers to its move by name. So when "Fix" is renamed "Repair", "Kit, +1 to
Fix" must become "Kit, +1 to Repair".
"""

from jteam.house_rule_modifiers import Bonus
from jteam.play import bonuses, display_names, house_rule_lookup
from jteam.play.records import Campaign, in_order
from jteam.typing_compat import Mapping

_GAME = "spacecrew"


def _modifiers(campaign: Campaign) -> list[tuple[str, str]]:
    """List the crew's gear and house-rule modifiers, each with the stat or move it affects.

    Mara's rifle, which adds to Cool, is listed as ("Mara’s Rifle", "Cool").
    """
    gear = []
    for key, whose in display_names.of_crew(campaign):
        for _, item in in_order(campaign["crew"][key].get("gear", {})):
            gear.append((f"{whose}’s {item['name']}", item["to"]))
    return gear + [
        (each["name"], each["to"])
        for _, each in house_rule_lookup.offered_modifiers(campaign, _GAME)
    ]


def modifier_names_for(campaign: Campaign, move_name: str) -> list[str]:
    """Return the names of the gear and house-rule modifiers that apply only to this move.

    An example is ["Mara’s Rifle"]. Return [] if the move is unknown, or shares its name with a stat
    or another move.
    """
    if bonuses.kinds(_GAME, campaign).count(move_name) != 1:
        return []
    return [label for label, target in _modifiers(campaign) if target == move_name]


def lacks_its_move(campaign: Campaign, modifier: Bonus) -> bool:
    """Whether a Space Crew modifier applies only to a move that this campaign lacks.

    For example, gear may give +1 to a move that the players made up and later deleted.
    """
    return bool(modifier["to"]) and modifier["to"] not in bonuses.kinds(_GAME, campaign)


def _retargeted(campaign: Campaign, new_names: Mapping[str, str]) -> Campaign:
    """Return the campaign with its gear and house modifiers updated to use moves' new names.

    `new_names` maps old names to new names. With {"Fix": "Repair"}, "Kit, +1 to Fix" becomes "Kit,
    +1 to Repair".
    """
    crew = dict(campaign["crew"])
    rules = dict(campaign["house"])
    for key, member in campaign["crew"].items():
        for item_key, item in member.get("gear", {}).items():
            if item["to"] in new_names:
                changed = item | {"to": new_names[item["to"]]}
                crew[key] = crew[key] | {"gear": crew[key]["gear"] | {item_key: changed}}
    for key, rule in campaign["house"].items():
        if rule["kind"] == "modifier" and rule["game"] == _GAME and rule["to"] in new_names:
            rules[key] = rule | {"to": new_names[rule["to"]]}
    return campaign | {"crew": crew, "house": rules}


def _new_names(before: Campaign, after: Campaign) -> dict[str, str]:
    """Return {old name: new name} for each house-rule move renamed between `before` and `after`."""
    renamed = {}
    for key, rule in house_rule_lookup.in_play(before):
        now = after["house"].get(key, rule)
        if rule["kind"] == "move" and now["name"] != rule["name"]:
            renamed[rule["name"]] = now["name"]
    return renamed


def follow_renames(campaign: Campaign, source: Campaign) -> tuple[Campaign, list[str]]:
    """Update the gear and modifiers in `campaign` for any moves that `source` has renamed.

    Return the updated campaign, and a sentence about each update, such as "Mara’s Kit now counts
    for Repair."
    """
    new_names = {}
    lines = []
    for old, new in sorted(_new_names(campaign, source).items()):
        for label in modifier_names_for(campaign, old):
            new_names[old] = new
            lines.append(f"{label} now counts for {new}.")
    if new_names:
        campaign = _retargeted(campaign, new_names)
    return campaign, lines


def check_no_clash(before: Campaign, after: Campaign) -> None:
    """Raise `ValueError` if a move that has modifiers was renamed to a name that is already taken.

    `before` and `after` are the campaign before and after the renaming.
    """
    for old, new in sorted(_new_names(before, after).items()):
        # Modifiers find their roll by name. If the move Fix took the name of the stat Cool,
        # "+1 to Fix" would become "+1 to Cool", and would apply to both.
        if modifier_names_for(before, old) and bonuses.kinds(_GAME, after).count(new) > 1:
            raise ValueError(
                f"A stat or another move is called {new} already, so the modifiers for {old}"
                " would count for both. Give one of the two a different name."
            )


def after_merge(merged: Campaign, *copies: Campaign) -> Campaign:
    """Update the modifiers in a `merged` campaign that still use a move's old name.

    For example, one of the `copies` renamed Fix to Repair, while another added "Kit, +1 to Fix". In
    the campaign that is returned, the kit is "+1 to Repair".
    """
    new_names = {}
    for copy in copies:
        for old, new in _new_names(copy, merged).items():
            if old not in bonuses.kinds(_GAME, merged):
                new_names[old] = new
    return _retargeted(merged, new_names) if new_names else merged
