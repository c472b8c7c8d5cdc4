"""Commands that set up a fight: who is in it, on which side, and with which modifiers."""

from jteam import janus, limits, parsing, words
from jteam.house_rule_modifiers import house_terms, with_house_modifiers, with_terms
from jteam.janus.input_fields import CALL
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import condition, display_names, house_rule_lookup, party, records
from jteam.play.data_types_for_both_games import NAME, PlayedBy, Role
from jteam.play.facts import Fact, Played
from jteam.play.janus_data_types import GIVING_UP_PENALTY, Fighter, Pairing, Stance, Usual
from jteam.play.records import Campaign, in_order, require
from jteam.typing_compat import Callable, Literal, Sequence
from jteam.working import Term, Working

Use = Literal["attack", "defence", "both"]
ROLES: tuple[Role, Role] = ("attack", "defence")
_USES: tuple[Use, ...] = ("attack", "defence", "both")
# Until a fighter chooses otherwise, they roll on the stats for a knife fight, with no skill.
_DEFAULT_CALL: Usual = {"call": CALL.show(KNIFE_FIGHT), "skill": ""}


def with_fighter(campaign: Campaign, key: str, fighter: Fighter) -> Campaign:
    """Return the campaign with this fighter added or replaced."""
    return campaign | {"fighters": campaign["fighters"] | {key: fighter}}


def with_pairing(campaign: Campaign, key: str, pairing: Pairing) -> Campaign:
    """Return the campaign with `pairing`, two fighters who face each other, stored as `key`."""
    return campaign | {"pairings": campaign["pairings"] | {key: pairing}}


def _new_fighter(
    campaign: Campaign, usual: dict[Role, Usual], attack: int = 0, defence: int = 0
) -> Fighter:
    """Return the record to store for someone who is joining the fight.

    `usual` has the stats and skill that they normally attack and defend with. `attack` and
    `defence` are modifiers to those two rolls.
    """
    return {
        "order": records.next_order(campaign["fighters"]),
        "attack": _new_stance(usual.get("attack", _DEFAULT_CALL), attack),
        "defence": _new_stance(usual.get("defence", _DEFAULT_CALL), defence),
    }


def _new_stance(usual: Usual, modifier: int) -> Stance:
    return {"call": usual["call"], "skill": usual["skill"], "modifier": modifier}


def join(campaign: Campaign, *keys: str) -> Played:
    """Bring the saved characters with these ids into the fight.

    Each uses the stats and skill that they last fought with, or else the stats for a knife fight.
    """
    for key in keys:
        usual = party.sheet_of(campaign, key).get("usual", {})
        if key in campaign["fighters"]:
            raise ValueError(f"{display_names.janus(campaign)[key]} is in the fight already.")
        campaign = with_fighter(campaign, key, _new_fighter(campaign, usual))
    facts = [
        Fact(f"{display_names.janus(campaign)[key]} joins the fight", who=[key]) for key in keys
    ]
    return Played(campaign, *facts, label="Everyone joins the fight" if len(keys) > 1 else "")


def add_fighter(
    campaign: Campaign, name: str, modifier: int, seed: str = "", defence: int | None = None
) -> Played:
    """Add an opponent who has no character sheet to the fight.

    They attack with `modifier`, and defend with it too unless `defence` is given.
    """
    attack = limits.modifier(modifier)
    defence = attack if defence is None else limits.modifier(defence)
    fighter = _new_fighter(campaign, usual={}, attack=attack, defence=defence)
    name = NAME.check(name)
    key = records.free_id(seed, campaign["fighters"], campaign["characters"], name=name)
    after = with_fighter(campaign, key, fighter | {"name": name, "wounds": 0})
    return Played(
        after, Fact(f"{display_names.janus(after)[key]} joins the fight", who=[key]), key=key
    )


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Rename a fighter, and their character sheet if they have one."""
    fighter = require(campaign["fighters"], key)
    names_by_id = display_names.janus(campaign)
    if key in campaign["characters"]:
        return party.rename(campaign, key, name)
    fighter = fighter | {"name": display_names.for_rename(name, key, names_by_id)}
    fact = Fact(display_names.renamed(names_by_id[key], fighter["name"]))
    return Played(with_fighter(campaign, key, fighter), fact)


def leave(campaign: Campaign, key: str) -> Played:
    """Take a fighter out of the fight, so that nobody is paired against them any more."""
    require(campaign["fighters"], key)
    fact = Fact(f"{display_names.janus(campaign)[key]} leaves the fight")
    return Played(party.out_of_fight(campaign, key), fact)


def end(campaign: Campaign) -> Played:
    """End the fight. Wounds stay on the sheets."""
    return Played(campaign | {"fighters": {}, "pairings": {}}, Fact("End the fight"))


def _change_stance(
    campaign: Campaign, key: str, use: Use, change: Callable[[Stance], Stance], what: str
) -> Played:
    """Change a fighter's stance: the stats, skill and modifier that they attack or defend with.

    `use` is "attack", "defence" or "both". `change` takes the old stance and returns the new one.
    `what` describes the change for the log.
    """
    fighter = require(campaign["fighters"], key).copy()
    sheet = campaign["characters"].get(key)
    use = parsing.choice("The role", use, _USES)
    roles = [role for role in ROLES if use in (role, "both")]
    before = _usual(fighter)
    for role in roles:
        fighter[role] = change(fighter[role])
    # New stats or a new skill are also saved on the fighter's sheet, for the next fight.
    if sheet and _usual(fighter) != before:
        campaign = party.with_sheet(campaign, key, sheet | {"usual": _usual(fighter)})
    fact = Fact(f"{display_names.janus(campaign)[key]}’s {' and '.join(roles)}: {what}")
    return Played(with_fighter(campaign, key, fighter), fact)


def _usual(fighter: Fighter) -> dict[Role, Usual]:
    """Return the stats and skill that a fighter attacks and defends with, to save on a sheet."""
    return {
        role: {"call": fighter[role]["call"], "skill": fighter[role]["skill"]} for role in ROLES
    }


def set_call(campaign: Campaign, key: str, use: Use, call: str | Sequence[str]) -> Played:
    """Set the stats (`call`) that a fighter rolls for "attack", "defence" or "both".

    The choice is also saved on their sheet, for their next fight.
    """
    poles = CALL.show(janus.parse_call(call))
    return _change_stance(campaign, key, use, lambda stance: stance | {"call": poles}, poles)


def set_skill(campaign: Campaign, key: str, use: Use, skill: str) -> Played:
    """Set the skill that a fighter uses for "attack", "defence" or "both".

    `skill` is the skill's id, or "" for no skill.
    """
    sheet = party.sheet_of(campaign, key)
    what = "no skill" if skill == "" else party.skill_of(sheet, skill)["name"]
    return _change_stance(campaign, key, use, lambda stance: stance | {"skill": skill}, what)


def set_modifier(campaign: Campaign, key: str, use: Use, modifier: int) -> Played:
    """Set a fighter's extra modifier for "attack", "defence" or "both", in this fight only."""
    what = "modifier " + words.signed(limits.modifier(modifier))
    return _change_stance(campaign, key, use, lambda stance: stance | {"modifier": modifier}, what)


def defend_alike(campaign: Campaign, key: str) -> Played:
    """Have a fighter defend with the same stats, skill and modifier that they attack with."""
    attack = require(campaign["fighters"], key)["attack"]
    return _change_stance(campaign, key, "defence", lambda _: attack, "as their attack")


def give_named(campaign: Campaign, key: str, modifier: str, given: bool) -> Played:
    """Turn a house-rule modifier, such as "Cover +1", on or off for one fighter in this fight.

    `modifier` is the house rule's id, and `given` is True to turn it on.
    """
    fighter = require(campaign["fighters"], key)
    offered = dict(house_rule_lookup.offered_modifiers(campaign, "janus"))
    name = require(offered, modifier)["name"]
    named = [each for each in fighter.get("named", []) if each in offered and each != modifier]
    if parsing.of_kind("given", given, bool):
        named.append(modifier)
    fact = Fact(
        f"{display_names.janus(campaign)[key]} fights {'with' if given else 'without'} {name}"
    )
    return Played(with_fighter(campaign, key, fighter | {"named": named}), fact)


def _how_long(penalty: int) -> str:
    return f"will give up at {words.signed(penalty)}" if penalty else "will fight to the end"


def with_giving_up(campaign: Campaign, keys: Sequence[str], penalty: int) -> Campaign:
    """Return the campaign with the fighters in `keys` set to give up when they are badly hurt.

    They flee or surrender once their wound penalty reaches `penalty`, such as -2. With 0, they
    fight to the end.
    """
    GIVING_UP_PENALTY.check(penalty)
    fighters = dict(campaign["fighters"])
    for key in keys:
        fighters[key] = require(fighters, key) | {"gives_up": penalty}
        if not penalty:
            del fighters[key]["gives_up"]
    return campaign | {"fighters": fighters}


def set_giving_up(campaign: Campaign, key: str, penalty: int) -> Played:
    """Have an opponent flee or surrender once their wound penalty reaches `penalty`, such as -2.

    With 0, they fight to the end. Someone who gives up does so at once, and makes no counterattack.
    Giving up is this site's own addition, and is not in the game's rules.
    """
    after = with_giving_up(campaign, [key], penalty)
    name = display_names.janus(campaign)[key]
    if penalty and side_of(campaign, key) == "player":
        raise ValueError(f"{name} is on the players’ side, and only opponents are set to give up.")
    return Played(after, Fact(f"{name} {_how_long(penalty)}"))


def set_all_giving_up(campaign: Campaign, penalty: int) -> Played:
    """Have every opponent flee or surrender once their wound penalty reaches `penalty`.

    The penalty is a number such as -2. With 0, the opponents fight to the end.
    """
    _, opponents = sides(campaign)
    after = with_giving_up(campaign, opponents, penalty)
    return Played(after, Fact(f"The opponents {_how_long(penalty)}"))


def stance(campaign: Campaign, key: str, role: Role) -> Working:
    """Return a fighter's modifier for "attack" or "defence", without the penalty for wounds."""
    fighter = require(campaign["fighters"], key)
    chosen = fighter[role]
    named = []
    if fighter.get("named"):
        offered = house_rule_lookup.offered_modifiers(campaign, "janus")
        named = [bonus for bonus_key, bonus in offered if bonus_key in fighter["named"]]

    sheet = campaign["characters"].get(key)
    if not sheet:
        return with_house_modifiers(chosen["modifier"], named, role)
    poles = CALL.parse(chosen["call"])
    xp = party.xp_in(sheet, chosen["skill"])
    working = party.modifier(campaign, key, poles, xp, count_wounds=False)
    terms = [Term("By hand", chosen["modifier"])] if chosen["modifier"] else []
    terms += house_terms(house_rule_lookup.gear_in_use(sheet) + named, role, *poles)
    return with_terms(working, terms)


def as_rules_fighter(campaign: Campaign, key: str) -> janus.Fighter:
    """Convert the stored fighter `key` to the `janus.Fighter` that the combat rules work with.

    Its attack and defence include every modifier except the wound penalty, which the rules add.
    """
    boxes, levels = condition.wounds_and_fatigue(campaign, key)
    attack, defence = [stance(campaign, key, role).total for role in ROLES]
    gives_up = campaign["fighters"][key].get("gives_up", 0)
    return janus.Fighter(attack, defence, boxes, janus.fatigue.unconscious(levels), gives_up)


def title(campaign: Campaign, pairing: Pairing) -> str:
    """Return a pairing's title, such as "Ann v Guard", or "Ann attacks Guard" for one attack."""
    names_by_id = display_names.janus(campaign)
    verb = "attacks" if pairing["single"] else "v"
    return f"{names_by_id[pairing['a']]} {verb} {names_by_id[pairing['b']]}"


def side_of(campaign: Campaign, key: str) -> PlayedBy:
    """Return the side that a fighter is on: "player" or "opponent"."""
    sheet = campaign["characters"].get(key)
    return campaign["fighters"][key].get("side") or (sheet["side"] if sheet else "opponent")


def sides(campaign: Campaign) -> tuple[list[str], list[str]]:
    """Return the ids of the fighters on the players' side, and the ids of the opponents."""
    everyone = [(key, side_of(campaign, key)) for key, _ in in_order(campaign["fighters"])]
    players = [key for key, side in everyone if side == "player"]
    return players, [key for key, side in everyone if side != "player"]


def change_sides(campaign: Campaign, key: str) -> Played:
    """Move a fighter from the players' side to the opponents', or back, and unpair them."""
    fighter = require(campaign["fighters"], key)
    side: PlayedBy = "opponent" if side_of(campaign, key) == "player" else "player"
    after = with_fighter(party.out_of_fight(campaign, key), key, fighter | {"side": side})
    after = with_giving_up(after, [key], 0)
    return Played(after, Fact(f"{display_names.janus(campaign)[key]} changes sides"))
